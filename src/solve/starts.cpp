#include "solve/starts.hpp"

#include "heuristic/borda.hpp"

namespace kcf {
namespace {

BucketOrder allowed(const Instance &instance, const BucketOrder &order) {
    BucketOrder mended = instance.requirements.repaired(order);
    return instance.penalties.strict ? without_ties(mended) : mended;
}

} // namespace

BucketOrder allowed_borda(const Instance &instance) {
    Control unstoppable;
    Budget budget(unstoppable);
    return allowed(instance, borda(instance, budget));
}

BucketOrder first_guess(const Instance &instance, const SolveOptions &options) {
    const BucketOrder &start = options.start;
    if (start.empty()) {
        return allowed_borda(instance);
    }
    if (*std::min_element(start.begin(), start.end()) >= 0) {
        return allowed(instance, start);
    }
    const BucketOrder by_borda = allowed_borda(instance);
    std::vector<std::pair<Bucket, Bucket>> keys(start.size());
    Bucket last_known = -1;
    for (const Item item : items_in_order(by_borda)) {
        last_known = start[item] < 0 ? last_known : start[item];
        keys[item] = {last_known, start[item] < 0 ? by_borda[item] : -1};
    }
    return allowed(instance, order_by_key(keys));
}

} // namespace kcf
