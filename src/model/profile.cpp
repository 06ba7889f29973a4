#include "model/profile.hpp"

#include "model/limits.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

#include <cmath>

namespace kcf {
namespace {

[[noreturn]] void refuse_weight(double weight, const std::string &place = "") {
    if (std::isfinite(weight) && weight > max_weight) {
        throw Error(Fault::limit, place + "the weight " + format_number(weight) +
                                      " is above the limit of " + format_number(max_weight));
    }
    throw Error(Fault::input, place + "the weight is " +
                                  (std::isnan(weight) ? "NaN" : format_number(weight)) +
                                  "; a weight is a finite number, at least 0");
}

void check_weight(double weight) {
    if (std::isnan(weight) || weight < 0 || weight > max_weight) {
        refuse_weight(weight);
    }
}

const std::string &no_text() {
    static const std::string empty;
    return empty;
}

// The rows and columns of the items that have a new id.
ProfileMatrix restricted_matrix(const ProfileMatrix &matrix, const std::vector<Item> &new_id) {
    std::vector<int> lines;
    std::vector<Item> items;
    for (int line = 0; line < count_of(matrix.items); ++line) {
        if (new_id[matrix.items[line]] >= 0) {
            lines.push_back(line);
            items.push_back(new_id[matrix.items[line]]);
        }
    }
    if (items.size() == matrix.items.size()) {
        return {std::move(items), matrix.cells};
    }
    std::vector<double> weights;
    weights.reserve(lines.size() * lines.size());
    std::vector<double> whole_row;
    for (const int row : lines) {
        matrix.cells->read_row(row, whole_row);
        for (const int column : lines) {
            weights.push_back(whole_row[column]);
        }
    }
    return {std::move(items), std::make_shared<const GivenMatrix>(count_of(lines), weights.data())};
}

// Moves the values after `index` down by one. Allocates nothing.
template <class Value>
void close_gap(std::map<int, Value> &values, int index) {
    values.erase(index);
    for (auto next = values.upper_bound(index); next != values.end();) {
        auto node = values.extract(next++);
        --node.key();
        values.insert(next, std::move(node));
    }
}

} // namespace

Profile::Transaction::Transaction(Profile &profile)
    : profile_(&profile), item_count_(profile.item_count()),
      ranking_count_(profile.ranking_count()), slot_count_(profile.rankings_.size()),
      source_count_(count_of(profile.sources_)), matrix_count_(count_of(profile.matrices_)) {}

Profile::Transaction::~Transaction() {
    if (profile_ == nullptr) {
        return;
    }
    Profile &profile = *profile_;
    profile.labels_.truncate(item_count_);
    profile.rankings_.truncate(slot_count_);
    profile.slots_.erase(profile.slots_.begin() + ranking_count_, profile.slots_.end());
    profile.matrices_.erase(profile.matrices_.begin() + matrix_count_, profile.matrices_.end());
    profile.infos_.erase(profile.infos_.begin() + ranking_count_, profile.infos_.end());
    profile.sources_.erase(profile.sources_.begin() + source_count_, profile.sources_.end());
    profile.names_.erase(profile.names_.lower_bound(ranking_count_), profile.names_.end());
    profile.scopes_.erase(profile.scopes_.lower_bound(ranking_count_), profile.scopes_.end());
}

const std::string &Profile::name(int index) const {
    const auto found = names_.find(index);
    return found == names_.end() ? no_text() : found->second;
}

const std::string &Profile::source(int index) const {
    return infos_[index].source < 0 ? no_text() : sources_[infos_[index].source];
}

bool Profile::is_pairwise() const {
    return !empty() && scopes_.empty() &&
           std::all_of(infos_.begin(), infos_.end(),
                       [](const RankingInfo &about) { return about.comparison; });
}

std::string Profile::place(int index) const {
    const RankingInfo &about = infos_[index];
    std::string details = name(index).empty() ? "" : quoted(name(index));
    const auto add = [&](const std::string &detail) {
        details += (details.empty() ? "" : ", ") + detail;
    };
    if (!source(index).empty()) {
        add(source(index));
    }
    if (about.line > 0) {
        add("line " + std::to_string(about.line));
    }
    return (about.comparison ? "comparison " : "ranking ") + std::to_string(index + 1) +
           (details.empty() ? "" : " (" + details + ")");
}

int Profile::add_source(std::string_view name) {
    sources_.emplace_back(name);
    return count_of(sources_) - 1;
}

void Profile::require_room(std::size_t rankings, std::size_t entries) const {
    if (slots_.size() + rankings > max_rankings) {
        throw Error(Fault::limit,
                    "there are more rankings than the limit of " + std::to_string(max_rankings));
    }
    if (rankings_.entry_count() + entries > max_entries + waste_) {
        throw Error(Fault::limit, "the rankings' total length is above the limit of " +
                                      std::to_string(max_entries));
    }
}

void Profile::append_slot(std::vector<Entry> &entries, Duplicates duplicates) {
    const auto better = [](const Entry &one, const Entry &other) { return one.key < other.key; };
    if (!std::is_sorted(entries.begin(), entries.end(), better)) {
        std::sort(entries.begin(), entries.end(), better);
    }
    if (rankings_.size() == 0) { // a small profile would spend its time growing
        constexpr std::size_t few = 8;
        rankings_.reserve(few, std::min<std::size_t>(few * entries.size(), 1000));
        slots_.reserve(few);
        infos_.reserve(few);
    }
    seen_.resize(item_count());
    ++stamp_;
    Bucket bucket = -1;
    double bucket_key = 0;
    for (const Entry &entry : entries) {
        if (seen_[entry.item] == stamp_) {
            if (duplicates == Duplicates::first) {
                continue;
            }
            throw Error(Fault::input, "the item " + quoted(labels_[entry.item]) +
                                          " is repeated; set `duplicates` to first to keep its "
                                          "best place");
        }
        seen_[entry.item] = stamp_;
        bucket += bucket < 0 || entry.key != bucket_key ? 1 : 0;
        bucket_key = entry.key;
        rankings_.push(entry.item, bucket);
    }
    rankings_.close();
}

void Profile::append_info(const RankingInfo &info) {
    infos_.push_back(info);
    slots_.push_back(rankings_.size() - 1);
}

void Profile::add_ranking(std::vector<Entry> &entries, const RankingInfo &info,
                          Duplicates duplicates) {
    check_weight(info.weight);
    require_room(1, entries.size());
    append_slot(entries, duplicates);
    append_info(info);
}

void Profile::add_comparison(Item first, Item second, bool drawn, RankingInfo info) {
    check_weight(info.weight);
    require_room(1, 2);
    if (first == second) {
        throw Error(Fault::input,
                    "the item " + quoted(labels_[first]) + " is compared with itself");
    }
    rankings_.push(first, 0);
    rankings_.push(second, drawn ? 0 : 1);
    rankings_.close();
    info.comparison = true;
    append_info(info);
}

void Profile::reserve_comparisons(std::size_t count) {
    require_room(count, 2 * count);
    // Reserving for a few at a time would copy all the others each time.
    if (count > slots_.size()) {
        rankings_.reserve(rankings_.size() + count, rankings_.entry_count() + 2 * count);
        slots_.reserve(slots_.size() + count);
        infos_.reserve(infos_.size() + count);
    }
}

void Profile::add_matrix(std::vector<Item> items, const double *weights) {
    const int size = count_of(items);
    auto cells = std::make_shared<const GivenMatrix>(size, weights);
    if (const std::int64_t bad = cells->bad_cell(); bad >= 0) {
        const auto named = [&](const char *line, std::int64_t at) {
            return line + std::to_string(at + 1) + " (" + quoted(labels_[items[at]]) + ")";
        };
        refuse_weight(weights[bad],
                      named("row ", bad / size) + named(", column ", bad % size) + ": ");
    }
    matrices_.push_back({std::move(items), std::move(cells)});
}

void Profile::replace_ranking(int index, std::vector<Entry> &entries, Duplicates duplicates) {
    require_room(0, entries.size());
    append_slot(entries, duplicates);
    waste_ += ranking(index).size() + 1;
    slots_[index] = rankings_.size() - 1;
    infos_[index].comparison = infos_[index].comparison && ranking(index).size() <= 2;
    infos_[index].source = -1;
    infos_[index].line = 0;
}

void Profile::remove_ranking(int index) {
    waste_ += ranking(index).size() + 1;
    slots_.erase(slots_.begin() + index);
    infos_.erase(infos_.begin() + index);
    close_gap(names_, index);
    close_gap(scopes_, index);
}

void Profile::reclaim() {
    if (2 * waste_ <= rankings_.entry_count() + rankings_.size()) {
        return;
    }
    keep_used_texts();
    RankingList kept;
    for (int index = 0; index < ranking_count(); ++index) {
        const RankingView live = ranking(index);
        for (int at = 0; at < live.size(); ++at) {
            kept.push(live.items[at], live.buckets[at]);
        }
        kept.close();
    }
    rankings_ = std::move(kept);
    std::iota(slots_.begin(), slots_.end(), 0);
    waste_ = 0;
}

// Drops the sources and scope labels that no ranking refers to. A failure changes nothing.
void Profile::keep_used_texts() {
    Labels scope_labels;
    std::map<int, std::vector<Item>> scopes = scopes_;
    for (auto &[index, scope] : scopes) {
        for (Item &label : scope) {
            label = scope_labels.intern(scope_labels_[label]);
        }
    }
    std::vector<std::string> sources;
    std::vector<int> new_source(sources_.size(), -1);
    for (const RankingInfo &about : infos_) {
        if (about.source >= 0 && new_source[about.source] < 0) {
            new_source[about.source] = count_of(sources);
            sources.push_back(sources_[about.source]);
        }
    }
    for (RankingInfo &about : infos_) {
        about.source = about.source < 0 ? -1 : new_source[about.source];
    }
    sources_ = std::move(sources);
    scopes_ = std::move(scopes);
    scope_labels_ = std::move(scope_labels);
}

void Profile::set_weight(int index, double weight) {
    check_weight(weight);
    infos_[index].weight = weight;
}

void Profile::set_name(int index, std::string_view name) {
    if (name.size() > max_label_bytes) {
        throw Error(Fault::limit, "the name " + quoted(name) + " is longer than the limit of " +
                                      std::to_string(max_label_bytes) + " bytes");
    }
    if (find_invalid_utf8(name) != std::string_view::npos) {
        throw Error(Fault::input, "the name " + quoted(name) + " is not UTF-8 text");
    }
    names_.insert_or_assign(index, std::string(name));
}

void Profile::set_scope(int index, const std::vector<std::string_view> &labels) {
    std::vector<Item> scope;
    scope.reserve(labels.size());
    for (const std::string_view label : labels) {
        scope.push_back(scope_labels_.intern(label));
    }
    std::sort(scope.begin(), scope.end());
    scope.erase(std::unique(scope.begin(), scope.end()), scope.end());
    scopes_.insert_or_assign(index, std::move(scope));
}

std::vector<Item> Profile::missing_in_scope(int index) const {
    std::vector<Item> held(ranking(index).items.begin(), ranking(index).items.end());
    std::sort(held.begin(), held.end());
    std::vector<Item> missing;
    for (const Item label : scopes_.at(index)) {
        const std::optional<Item> item = labels_.find(scope_labels_[label]);
        if (item && !std::binary_search(held.begin(), held.end(), *item)) {
            missing.push_back(*item);
        }
    }
    return missing;
}

double Profile::voters(int index, bool weights_are_counts) const {
    const RankingInfo &about = infos_[index];
    return about.counts_voters || weights_are_counts || about.weight == 0 ? about.weight : 1;
}

std::vector<double> Profile::support(bool weights_are_counts) const {
    std::vector<double> totals(item_count());
    for (int index = 0; index < ranking_count(); ++index) {
        const double count = voters(index, weights_are_counts);
        for (const Item item : ranking(index).items) {
            totals[item] += count;
        }
    }
    for (const auto &[items, cells] : matrices_) {
        for (int row = 0; row < count_of(items); ++row) {
            totals[items[row]] += cells->weight_of(row);
        }
    }
    return totals;
}

Profile Profile::with_cells_as_comparisons() const {
    Profile plain = *this;
    plain.matrices_.clear();
    std::vector<double> weights;
    for (const auto &[items, cells] : matrices_) {
        plain.reserve_comparisons(cells->filled_cells());
        for (int row = 0; row < count_of(items); ++row) {
            cells->read_row(row, weights);
            for (int column = 0; column < count_of(items); ++column) {
                if (weights[column] > 0) {
                    plain.add_comparison(items[row], items[column], false,
                                         {weights[column], cells->is_whole()});
                }
            }
        }
    }
    return plain;
}

Profile Profile::restricted(const std::vector<bool> &keep) const {
    Profile kept;
    kept.sources_ = sources_;
    kept.names_ = names_;
    kept.scope_labels_ = scope_labels_;
    kept.scopes_ = scopes_;
    std::vector<Item> new_id(item_count());
    for (Item item = 0; item < item_count(); ++item) {
        new_id[item] = keep[item] ? kept.add_item(labels_[item]) : -1;
    }
    std::vector<Entry> entries;
    for (int index = 0; index < ranking_count(); ++index) {
        const RankingView whole = ranking(index);
        entries.clear();
        for (int at = 0; at < whole.size(); ++at) {
            if (keep[whole.items[at]]) {
                entries.push_back(
                    {new_id[whole.items[at]], static_cast<double>(whole.buckets[at])});
            }
        }
        kept.add_ranking(entries, infos_[index], Duplicates::error);
    }
    for (const ProfileMatrix &matrix : matrices_) {
        kept.matrices_.push_back(restricted_matrix(matrix, new_id));
    }
    return kept;
}

} // namespace kcf
