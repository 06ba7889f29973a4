#include "model/merging.hpp"

#include "support/random.hpp"

namespace kcf {
namespace {

// Depends on what a ranking says, and not on the order in which tied items are listed.
std::uint64_t content_hash(RankingView ranking, const std::vector<Item> *gaps,
                           const std::vector<Item> &new_id) {
    const auto entry_hash = [](Item item, Bucket bucket) {
        return mix_bits((static_cast<std::uint64_t>(bucket + 2) << 32U) + item);
    };
    std::uint64_t hash = gaps != nullptr ? 1 : 0;
    for (int at = 0; at < ranking.size(); ++at) {
        hash += entry_hash(new_id[ranking.items[at]], ranking.buckets[at]);
    }
    for (const Item item : gaps != nullptr ? Span<Item>(*gaps) : Span<Item>()) {
        hash += entry_hash(new_id[item], -1);
    }
    return mix_bits(hash);
}

std::uint64_t profile_hash(const Profile &profile, const ScopeGaps &gaps, Span<Cost> weights,
                           const std::vector<Item> &label_place) {
    __extension__ using Wide = unsigned __int128;
    Wide sum = 0;
    std::uint64_t total = 0;
    for (int index = 0; index < profile.ranking_count(); ++index) {
        const auto weight = static_cast<std::uint64_t>(weights[index]);
        sum += Wide{weight} *
               content_hash(profile.ranking(index), find_gaps(gaps, index), label_place);
        total += weight;
    }
    auto hash = static_cast<std::uint64_t>(total > 0 ? sum / total : 0);
    for (const auto &[items, cells] : profile.matrices()) {
        for (int row = 0; row < count_of(items); ++row) {
            hash += mix_bits(cells->row_hash(row) + mix_bits(label_place[items[row]] + 1));
        }
    }
    return hash;
}

// A ranking's place in the instance. That of two items without a scope spells the ranking out, so
// that comparisons are merged without looking them up again, and come out sorted by their items.
// Any other has its hash, with the top bit set.
class Key {
public:
    Key() = default;
    Key(RankingView ranking, const std::vector<Item> *gaps, const std::vector<Item> &new_id,
        int index)
        : index_(index) {
        if (ranking.size() != 2 || gaps != nullptr) {
            code_ = content_hash(ranking, gaps, new_id) | hashed;
            return;
        }
        auto first = static_cast<std::uint64_t>(new_id[ranking.items[0]]);
        auto second = static_cast<std::uint64_t>(new_id[ranking.items[1]]);
        if (ranking.has_ties() && second < first) {
            std::swap(first, second);
        }
        code_ = first << 32U | second << 1U | static_cast<std::uint64_t>(ranking.buckets[1]);
    }

    std::uint64_t code() const { return code_; }
    int index() const { return index_; }
    bool is_pair() const { return (code_ & hashed) == 0; }

    void push_pair(RankingList &rankings) const {
        rankings.push(static_cast<Item>(code_ >> 32U), 0);
        rankings.push(static_cast<Item>(static_cast<std::uint32_t>(code_) >> 1U),
                      static_cast<Bucket>(code_ & 1U));
        rankings.close();
    }

    bool operator<(const Key &other) const { return code_ < other.code_; }

private:
    static constexpr std::uint64_t hashed = std::uint64_t{1} << 63U;

    std::uint64_t code_ = 0;
    int index_ = 0;
};

// Codes are spread evenly, so many keys are first dealt by their top bits into piles that fit the
// cache, and those into piles of a few.
void sort_keys(Key *keys, std::size_t count, std::vector<Key> &spare) {
    constexpr std::size_t few = 64;
    constexpr std::size_t most_piles = 2048;
    if (count <= few) {
        std::sort(keys, keys + count);
        return;
    }
    const auto [least, greatest] = std::minmax_element(keys, keys + count);
    const std::uint64_t base = least->code();
    const std::uint64_t range = greatest->code() - base;
    if (range == 0) {
        return;
    }
    unsigned shift = 0;
    while (range >> shift >= std::min(most_piles, count / 2)) {
        ++shift;
    }
    std::vector<std::size_t> starts((range >> shift) + 3);
    spare.assign(keys, keys + count);
    for (const Key &key : spare) {
        ++starts[((key.code() - base) >> shift) + 2];
    }
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    for (const Key &key : spare) {
        keys[starts[((key.code() - base) >> shift) + 1]++] = key;
    }
    for (std::size_t pile = 0; pile + 2 < starts.size(); ++pile) {
        sort_keys(keys + starts[pile], starts[pile + 1] - starts[pile], spare);
    }
}

// A ranking in the instance's ids, with each bucket and its gaps sorted.
class Renumbered {
public:
    void set(RankingView ranking, const std::vector<Item> *gaps, const std::vector<Item> &new_id) {
        buckets_ = ranking.buckets;
        items_.resize(ranking.size());
        for (int at = 0, bucket_start = 0; at < ranking.size(); ++at) {
            items_[at] = new_id[ranking.items[at]];
            if (at + 1 == ranking.size() || buckets_[at + 1] != buckets_[at]) {
                if (at > bucket_start) {
                    std::sort(items_.begin() + bucket_start, items_.begin() + at + 1);
                }
                bucket_start = at + 1;
            }
        }
        scoped_ = gaps != nullptr;
        if (scoped_) {
            gaps_.resize(gaps->size());
            std::transform(gaps->begin(), gaps->end(), gaps_.begin(),
                           [&](Item item) { return new_id[item]; });
            std::sort(gaps_.begin(), gaps_.end());
        }
    }

    bool equals_last(const Instance &instance) const {
        const int last = instance.rankings.size() - 1;
        const RankingView kept = instance.rankings[last];
        const std::vector<Item> *kept_gaps = instance.scope_gaps(last);
        return std::equal(items_.begin(), items_.end(), kept.items.begin(), kept.items.end()) &&
               std::equal(buckets_.begin(), buckets_.end(), kept.buckets.begin()) &&
               (kept_gaps != nullptr ? scoped_ && gaps_ == *kept_gaps : !scoped_);
    }

    void append_to(Instance &instance) const {
        if (scoped_) {
            instance.missing_in_scope.emplace_hint(instance.missing_in_scope.end(),
                                                   instance.rankings.size(), gaps_);
        }
        for (std::size_t at = 0; at < items_.size(); ++at) {
            instance.rankings.push(items_[at], buckets_[at]);
        }
        instance.rankings.close();
    }

private:
    std::vector<Item> items_;
    Span<Bucket> buckets_;
    bool scoped_ = false;
    std::vector<Item> gaps_;
};

// The order of the keys is no order in memory.
void prefetch(const Profile &profile, const Instance &instance, const Key &key) {
    __builtin_prefetch(&instance.merged_into[key.index()], 1);
    __builtin_prefetch(&instance.input_weights[key.index()]);
    if (!key.is_pair()) {
        __builtin_prefetch(profile.ranking(key.index()).items.begin());
        __builtin_prefetch(profile.ranking(key.index()).buckets.begin());
    }
}

} // namespace

void number_items(const Profile &profile, const ScopeGaps &gaps, std::optional<std::uint64_t> seed,
                  Instance &instance) {
    const std::vector<Item> sorted = profile.labels().sorted();
    instance.by_label = all_items(instance.item_count);
    if (seed) {
        Random(*seed, profile_hash(profile, gaps, instance.input_weights, strict_order(sorted)))
            .shuffle(instance.by_label);
    }
    instance.profile_item.resize(sorted.size());
    for (std::size_t at = 0; at < sorted.size(); ++at) {
        instance.profile_item[instance.by_label[at]] = sorted[at];
    }
}

void merge_rankings(const Profile &profile, const ScopeGaps &gaps, Instance &instance) {
    const std::vector<Item> new_id = strict_order(instance.profile_item);
    std::vector<Key> keys(profile.ranking_count());
    std::size_t entries = 0;
    for (int index = 0; index < count_of(keys); ++index) {
        keys[index] = Key(profile.ranking(index), find_gaps(gaps, index), new_id, index);
        entries += profile.ranking(index).size();
    }
    {
        std::vector<Key> spare;
        sort_keys(keys.data(), keys.size(), spare);
    }

    instance.rankings.reserve(keys.size(), entries);
    instance.weights.reserve(keys.size());
    instance.merged_into.resize(keys.size());
    Renumbered ranking;
    for (std::size_t at = 0; at < keys.size(); ++at) {
        constexpr std::size_t lookahead = 12;
        prefetch(profile, instance, keys[std::min(at + lookahead, keys.size() - 1)]);
        const Key &key = keys[at];
        const bool same_code = at > 0 && keys[at - 1].code() == key.code();
        if (!key.is_pair()) {
            ranking.set(profile.ranking(key.index()), find_gaps(gaps, key.index()), new_id);
            if (!same_code || !ranking.equals_last(instance)) {
                ranking.append_to(instance);
            }
        } else if (!same_code) {
            key.push_pair(instance.rankings);
        }
        if (count_of(instance.weights) < instance.rankings.size()) {
            instance.weights.push_back(0);
        }
        instance.weights.back() += instance.input_weights[key.index()];
        instance.merged_into[key.index()] = instance.rankings.size() - 1;
    }
}

} // namespace kcf
