#include "medians/fingerprints.hpp"

#include "support/random.hpp"

#include <cstring>

namespace kcf {
namespace {

constexpr Cost largest_entry = Cost{1} << 43U;
constexpr Cost largest_penalty = Cost{1} << 18U;

// From 1 to `most`, except that 0 stays 0.
Cost fingerprint(double number, Cost most, std::uint64_t stream) {
    std::uint64_t bits = 0;
    std::memcpy(&bits, &number, sizeof bits);
    return number == 0 ? 0 : 1 + static_cast<Cost>(Random(bits, stream).next() % most);
}

} // namespace

std::optional<Instance> with_fingerprints(const Profile &profile, const Scheme &scheme,
                                          Instance instance) {
    if (profile.has_matrix() || (scheme.unranked_weight > 0 && instance.penalty_unit.rounded)) {
        return std::nullopt;
    }
    Penalties &penalties = instance.penalties;
    Cost steepest = 1;
    for (int stance = 0; stance < stance_count; ++stance) {
        if (instance.penalty_unit.rounded) {
            penalties.before[stance] = fingerprint(scheme.before[stance], largest_penalty, 1);
            penalties.tied[stance] = fingerprint(scheme.tied[stance], largest_penalty, 1);
        }
        steepest = std::max({steepest, 2 * penalties.before[stance], penalties.tied[stance]});
    }
    const Cost heaviest = largest_entry / steepest / profile.ranking_count();
    if (!instance.weight_unit.rounded) {
        return instance.total_weight() <= largest_entry / steepest ? std::optional(instance)
                                                                   : std::nullopt;
    }
    if (heaviest < largest_penalty) {
        return std::nullopt;
    }
    std::fill(instance.weights.begin(), instance.weights.end(), 0);
    for (int index = 0; index < profile.ranking_count(); ++index) {
        instance.weights[instance.merged_into[index]] +=
            fingerprint(profile.info(index).weight, heaviest, 0);
    }
    return instance;
}

} // namespace kcf
