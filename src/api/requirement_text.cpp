#include "api/requirement_text.hpp"

#include "api/guard.hpp"
#include "formats/read.hpp"
#include "model/tier_chains.hpp"
#include "support/text.hpp"

namespace kcf {
namespace {

using Chain = std::vector<std::vector<Item>>; // its buckets, best first

constexpr Item all_others = -1;

Chain chain_of(RankingView ranking, const Labels &labels, const Profile &profile,
               const std::vector<Item> &instance_item) {
    if (ranking.size() == 1) {
        throw Error(Fault::option, quoted(labels[ranking.items[0]]) +
                                       " alone requires nothing; write a chain such as A > B, or "
                                       "A > * for first place");
    }
    Chain chain(ranking.bucket_count());
    for (int at = 0; at < ranking.size(); ++at) {
        const std::string_view label = labels[ranking.items[at]];
        chain[ranking.buckets[at]].push_back(
            label == "*" ? all_others : instance_item[known_item(profile, label)]);
    }
    return chain;
}

void add_pairs(const Chain &chain, int item_count, std::vector<RequiredPair> &pairs) {
    std::vector<bool> named(item_count);
    for (const std::vector<Item> &bucket : chain) {
        for (const Item item : bucket) {
            if (item != all_others) {
                named[item] = true;
            } else if (bucket.size() > 1) {
                throw Error(Fault::option, "* stands for all other items, and ties with none");
            }
        }
    }
    std::vector<Item> ahead;
    for (const std::vector<Item> &bucket : chain) {
        std::vector<Item> here;
        for (Item item = 0; bucket.front() == all_others && item < item_count; ++item) {
            here.insert(here.end(), named[item] ? 0 : 1, item);
        }
        if (bucket.front() != all_others) {
            here = {bucket.front()};
        }
        for (int at = 1; at < count_of(bucket); ++at) {
            pairs.push_back({bucket.front(), bucket[at], true});
        }
        for (const Item first : ahead) {
            for (const Item second : here) {
                pairs.push_back({first, second, false});
            }
        }
        ahead = here.empty() ? ahead : here;
    }
}

std::string chain_text(const std::vector<RequiredPair> &pairs, const Profile &profile,
                       const Instance &instance) {
    const auto label = [&](Item item) {
        return quoted(profile.labels()[instance.profile_item[item]]);
    };
    std::string text = label(pairs.front().first);
    for (const RequiredPair &pair : pairs) {
        text += (pair.tied ? " = " : " > ") + label(pair.second);
    }
    return text;
}

} // namespace

Requirements read_requirements(std::string_view text, const Profile &profile,
                               const Instance &instance, int tiers) {
    if (text.empty()) {
        return {};
    }
    const Profile chains = parse_orders(text, "`require`");
    const std::vector<Item> instance_item = strict_order(instance.profile_item);
    std::vector<RequiredPair> pairs;
    for (int index = 0; index < chains.ranking_count(); ++index) {
        with_place([&] { return "`require`, chain " + std::to_string(index + 1); },
                   [&] {
                       add_pairs(
                           chain_of(chains.ranking(index), chains.labels(), profile, instance_item),
                           instance.item_count, pairs);
                   });
    }
    for (const RequiredPair &pair : pairs) {
        if (pair.tied && instance.penalties.strict) {
            throw Error(Fault::option, "`require` asks for " +
                                           chain_text({pair}, profile, instance) +
                                           ", but the scheme allows no ties in a consensus");
        }
    }
    const std::vector<RequiredPair> cycle = find_contradiction(instance.item_count, pairs);
    if (!cycle.empty()) {
        throw Error(Fault::option,
                    "`require` contradicts itself: " + chain_text(cycle, profile, instance));
    }
    Requirements closed = closed_requirements(instance.item_count, pairs);
    if (tiers > 0 && closed.least_buckets() > tiers) {
        throw Error(Fault::option,
                    "`tiers` is " + std::to_string(tiers) + ", but `require` needs " +
                        std::to_string(closed.least_buckets()) + ": " +
                        chain_text(longest_chain(closed, instance.item_count), profile, instance));
    }
    return closed;
}

} // namespace kcf
