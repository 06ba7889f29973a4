#include "api/range_fields.hpp"

#include "medians/fingerprints.hpp"

#include <cmath>

namespace kcf {
namespace {

// The field `block` holds for the numbers as given, so such an item's rank does too.
std::vector<double> alone_in_block(const std::vector<double> &blocks) {
    std::vector<int> sizes(blocks.size() + 1);
    std::vector<double> alone(blocks.size());
    if (!std::isnan(blocks.front())) {
        for (const double block : blocks) {
            ++sizes[static_cast<std::size_t>(block)];
        }
        std::transform(blocks.begin(), blocks.end(), alone.begin(), [&](double block) {
            return sizes[static_cast<std::size_t>(block)] == 1 ? 1 : 0;
        });
    }
    return alone;
}

void add_range_fields(Computation &call, const Instance &instance, const Consensus &consensus) {
    if (call.solve_options.top > 0) {
        call.fields.add_number("top", call.solve_options.top);
    }
    if (!consensus.findings) {
        return;
    }
    std::vector<double> ends(2 * static_cast<std::size_t>(instance.item_count));
    std::vector<double> limits(ends.size());
    std::vector<double> exact = instance.rounded()
                                    ? alone_in_block(call.fields.find("block")->numbers)
                                    : std::vector<double>(instance.item_count);
    for (Item item = 0; item < instance.item_count; ++item) {
        const std::size_t at = instance.profile_item[item];
        ends[2 * at] = consensus.findings->seen[item].best + 1;
        ends[2 * at + 1] = consensus.findings->seen[item].worst + 1;
        RankRange limit = consensus.findings->limit[item];
        exact[at] =
            consensus.is_exact(item) || (exact[at] == 1 && limit.best == limit.worst) ? 1 : 0;
        limit =
            instance.rounded() && exact[at] == 0 ? RankRange{0, instance.item_count - 1} : limit;
        limits[2 * at] = limit.best + 1;
        limits[2 * at + 1] = limit.worst + 1;
    }
    call.fields.add_numbers("rank_range", std::move(ends));
    call.fields.add_numbers("rank_limit", std::move(limits));
    call.fields.add_number("rank_range_exact", std::count(exact.begin(), exact.end(), 0) == 0);
    call.fields.add_numbers("range_exact", std::move(exact));
}

} // namespace

Witnessing witnessing_for(const Computation &call, const Instance &instance) {
    if (!instance.rounded() || !call.solve_options.rank_ranges) {
        return {};
    }
    return {with_fingerprints(call.profile, call.scheme, instance), {}};
}

Outcome add_consensus_fields(Computation &call, const Instance &instance,
                             const Consensus &consensus) {
    const Outcome outcome = add_solution_fields(call, instance, consensus.solution);
    add_range_fields(call, instance, consensus);
    return outcome;
}

} // namespace kcf
