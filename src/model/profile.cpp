#include "model/profile.hpp"

#include "model/limits.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

#include <cmath>

namespace kcf {
namespace {

void check_weight(double weight) {
    if (!std::isfinite(weight) || weight < 0) {
        throw Error(Fault::input, "the weight is " +
                                      (std::isnan(weight) ? "NaN" : format_number(weight)) +
                                      "; a weight is a finite number, at least 0");
    }
    if (weight > max_weight) {
        throw Error(Fault::limit, "the weight " + format_number(weight) +
                                      " is above the limit of " + format_number(max_weight));
    }
}

} // namespace

Profile::Transaction::Transaction(Profile &profile)
    : profile_(&profile), item_count_(profile.item_count()),
      ranking_count_(profile.ranking_count()), source_count_(profile.sources_.size()) {}

Profile::Transaction::~Transaction() {
    if (profile_ == nullptr) {
        return;
    }
    Profile &profile = *profile_;
    profile.labels_.truncate(item_count_);
    profile.rankings_.truncate(ranking_count_);
    profile.infos_.erase(profile.infos_.begin() + ranking_count_, profile.infos_.end());
    profile.sources_.erase(profile.sources_.begin() + static_cast<std::ptrdiff_t>(source_count_),
                           profile.sources_.end());
    profile.names_.erase(profile.names_.lower_bound(ranking_count_), profile.names_.end());
    profile.scopes_.erase(profile.scopes_.lower_bound(ranking_count_), profile.scopes_.end());
}

const std::string &Profile::name(int index) const {
    static const std::string unnamed;
    const auto found = names_.find(index);
    return found == names_.end() ? unnamed : found->second;
}

std::string Profile::place(int index) const {
    const RankingInfo &about = infos_[index];
    std::string details = name(index).empty() ? "" : quoted(name(index));
    const auto add = [&](const std::string &detail) {
        details += (details.empty() ? "" : ", ") + detail;
    };
    if (about.source >= 0 && !sources_[about.source].empty()) {
        add(sources_[about.source]);
    }
    if (about.line > 0) {
        add("line " + std::to_string(about.line));
    }
    return "ranking " + std::to_string(index + 1) + (details.empty() ? "" : " (" + details + ")");
}

int Profile::add_source(std::string_view name) {
    sources_.emplace_back(name);
    return count_of(sources_) - 1;
}

void Profile::add_ranking(std::vector<Entry> &entries, const RankingInfo &info,
                          Duplicates duplicates) {
    check_weight(info.weight);
    if (ranking_count() >= max_rankings) {
        throw Error(Fault::limit,
                    "there are more rankings than the limit of " + std::to_string(max_rankings));
    }
    if (rankings_.entry_count() + entries.size() > max_entries) {
        throw Error(Fault::limit, "the rankings' total length is above the limit of " +
                                      std::to_string(max_entries));
    }
    const auto better = [](const Entry &one, const Entry &other) { return one.key < other.key; };
    if (!std::is_sorted(entries.begin(), entries.end(), better)) {
        std::sort(entries.begin(), entries.end(), better);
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
    infos_.push_back(info);
    rankings_.close();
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
    return totals;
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
    return kept;
}

} // namespace kcf
