#include "formats/intake.hpp"

#include "formats/scores.hpp"
#include "formats/words.hpp"
#include "support/text.hpp"

#include <unordered_set>

namespace kcf {
namespace {

std::string describe_cut(const InputOptions &options) {
    std::string kept = options.keep ? "the best " + std::to_string(*options.keep) : "";
    if (options.cutoff) {
        kept += (options.keep ? " of " : "") + std::string("the values as good as ") +
                format_number(*options.cutoff);
    }
    return kept.empty() ? "" : "; each ranking keeps " + kept + ", and has the rest in its scope";
}

} // namespace

Intake::Intake(const Destination &destination, std::string_view source, const InputOptions &options)
    : destination_(destination), options_(options), source_(source),
      first_item_(profile().item_count()), first_ranking_(profile().ranking_count()),
      kept_problems_(destination.problems.names.size()),
      target_(&targets_.try_emplace(-1, destination.profile, source).first->second),
      holds_labels_back_(cuts() || !options.by.empty() || options.format == Format::trec) {}

Intake::~Intake() {
    targets_.clear();
    Problems &problems = destination_.problems;
    problems.names.truncate(kept_problems_);
    while (count_of(problems.profiles) > kept_problems_) {
        problems.profiles.pop_back();
    }
}

void Intake::enter_problem(std::string_view name) {
    Problems &problems = destination_.problems;
    const int problem = problems.names.intern(name);
    problems.profiles.resize(problems.names.size());
    target_ = &targets_.try_emplace(problem, problems.profiles[problem], source_).first->second;
}

int Intake::rankings_in(std::string_view problem) const {
    const std::optional<Item> found = destination_.problems.names.find(problem);
    return found             ? destination_.problems.profiles[*found].ranking_count()
           : problem.empty() ? profile().ranking_count()
                             : 0;
}

// Text from a web page has no-break spaces where typed text has plain ones.
Item Intake::item(std::string_view label) {
    const auto intern = [&](std::string_view text) {
        return holds_labels_back_ ? held_.intern(text) : target_->profile.add_item(text);
    };
    const bool plain = std::find(label.begin(), label.end(), no_break_space[0]) == label.end();
    return plain ? intern(label) : intern(with_plain_spaces(label));
}

RankingInfo Intake::info_of(const RankingHead &head) const {
    RankingInfo info{head.weight, head.counts_voters, target_->source, head.line};
    if (!weights_.empty()) {
        if (const auto found =
                weights_.of(head.name, head.column, target_->profile.ranking_count())) {
            info.weight = found->value * (found->for_whole_source ? head.weight : 1);
        }
    }
    return info;
}

void Intake::drop_worse_than(double key) {
    const auto dropped = std::stable_partition(
        entries_.begin(), entries_.end(), [&](const Entry &entry) { return entry.key <= key; });
    std::transform(dropped, entries_.end(), std::back_inserter(unlisted_),
                   [](const Entry &entry) { return entry.item; });
    entries_.erase(dropped, entries_.end());
}

// Items that tie with the last one stay too, and a repeated item counts once.
void Intake::keep_best() {
    std::stable_sort(entries_.begin(), entries_.end(),
                     [](const Entry &one, const Entry &other) { return one.key < other.key; });
    std::unordered_set<Item> best;
    for (const Entry &entry : entries_) {
        best.insert(entry.item);
        if (count_of(best) == *options_.keep) {
            return drop_worse_than(entry.key);
        }
    }
}

void Intake::set_scope() {
    std::vector<std::string_view> scope;
    scope.reserve(unlisted_.size());
    for (const Item item : unlisted_) {
        scope.push_back(labels()[item]);
    }
    target_->profile.set_scope(target_->profile.ranking_count() - 1, scope);
}

void Intake::close(const RankingHead &head) {
    if (options_.keep) {
        keep_best();
    }
    if (holds_labels_back_) {
        for (Entry &entry : entries_) {
            entry.item = own_id(entry.item);
        }
        for (const std::vector<Item> *left_out : {&unlisted_, &absent_}) {
            for (int at = 0; at < count_of(*left_out) && !cuts(); ++at) {
                own_id((*left_out)[at]);
            }
        }
    }
    Profile &profile = target_->profile;
    profile.add_ranking(entries_, info_of(head), options_.duplicates);
    if (!head.name.empty() && find_invalid_utf8(head.name) == std::string_view::npos) {
        profile.set_name(profile.ranking_count() - 1, head.name);
    }
    if (cuts() || !options_.unlisted.empty()) {
        set_scope();
    }
    entries_.clear();
    unlisted_.clear();
    absent_.clear();
}

void Intake::close_scored(const RankingHead &head, bool lower_is_better) {
    if (options_.cutoff) {
        const double sign = lower_is_better ? 1 : -1;
        const auto flip = [&] {
            for (Entry &entry : entries_) {
                entry.key *= sign;
            }
        };
        flip();
        drop_worse_than(sign * *options_.cutoff);
        flip();
    }
    scores_to_keys(entries_, lower_is_better, options_);
    close(head);
}

void Intake::compare(Item first, Item second, double margin, const RankingHead &head) {
    first = own_id(first);
    second = own_id(second);
    target_->profile.add_comparison(margin < 0 ? second : first, margin < 0 ? first : second,
                                    margin == 0, info_of(head));
}

void Intake::add_matrix(std::vector<Item> items, const double *weights) {
    target_->profile.add_matrix(std::move(items), weights);
}

void Intake::commit(const std::string &how) {
    log_.readings.push_back({how + describe_cut(options_), source_});
    destination_.log.append(std::move(log_));
    for (auto &[problem, target] : targets_) {
        target.transaction.commit();
    }
    kept_problems_ = destination_.problems.names.size();
}

std::string Intake::place(int line) const {
    const std::string where = line > 0 ? line_name(line) : "";
    if (source_.empty()) {
        return where.empty() ? "the input" : where;
    }
    return where.empty() ? source_ : source_ + ", " + where;
}

std::string not_utf8(std::string_view byte) {
    return "the text is not UTF-8 at " + quoted(byte) +
           "; name its `encoding`, such as windows-1252, macintosh or utf-16";
}

} // namespace kcf
