#include "handles.hpp"

#include <algorithm>
#include <sstream>
#include <stdexcept>

namespace naive {

std::vector<double> Result::numbers(const char *field) const {
    const double *first = kcf_result_numbers(*this, field);
    if (first == nullptr) {
        throw std::runtime_error(std::string("no numbers in the field ") + field);
    }
    return {first, first + kcf_result_length(*this, field)};
}

std::vector<std::string> Result::texts(const char *field) const {
    if (kcf_result_length(*this, field) < 0 || kcf_result_numbers(*this, field) != nullptr) {
        throw std::runtime_error(std::string("no texts in the field ") + field);
    }
    std::vector<std::string> all;
    all.reserve(kcf_result_length(*this, field));
    for (std::int64_t at = 0; at < kcf_result_length(*this, field); ++at) {
        all.emplace_back(kcf_result_text(*this, field, at));
    }
    return all;
}

Context::Context() : ctx_(kcf_new(), kcf_free) {}

Context::Context(const Profile &profile, const Scheme &scheme) : Context() {
    add(profile);
    set_scheme(scheme);
}

void Context::require(kcf_status status) const {
    if (status != KCF_OK) {
        throw std::runtime_error(kcf_error(*this));
    }
}

// NOLINTBEGIN(readability-make-member-function-const): these change the context.
Context &Context::set(const char *option, const std::string &value) {
    require(kcf_set_option(*this, option, value.c_str()));
    return *this;
}

void Context::set_scheme(const Scheme &scheme) {
    if (scheme.vote > 0) {
        const std::string over = "/" + std::to_string(scheme.denominator);
        set("unranked", "anywhere").set("unranked_weight", std::to_string(scheme.vote) + over);
        set("tie_penalty", std::to_string(scheme.before[2]) + over);
        set("no_ties", scheme.strict ? "1" : "0");
        return;
    }
    std::array<double, 6> before{};
    std::array<double, 6> tied{};
    for (std::size_t at = 0; at < before.size(); ++at) {
        before[at] = static_cast<double>(scheme.before[at]) / scheme.denominator;
        tied[at] = static_cast<double>(scheme.tied[at]) / scheme.denominator;
    }
    require(kcf_set_penalties(*this, before.data(), scheme.strict ? nullptr : tied.data()));
}

void Context::add(const Profile &profile) {
    require(kcf_add_items(*this, nullptr, profile.item_count - kcf_item_count(*this)));
    for (const Ranking &ranking : profile.rankings) {
        std::vector<std::int32_t> items;
        std::vector<std::int32_t> ranks;
        std::vector<const char *> scope;
        scope.reserve(1); // NULL would mean no scope, not an empty one
        for (int item = 0; item < profile.item_count; ++item) {
            if (ranking.place[item] >= 0) {
                items.push_back(item);
                ranks.push_back(ranking.place[item]);
            } else if (ranking.place[item] == missing) {
                scope.push_back(kcf_item_label(*this, item));
            }
        }
        require(kcf_add_ranking_ids(*this, items.data(), ranks.data(),
                                    static_cast<std::int32_t>(items.size()),
                                    static_cast<double>(ranking.weight) / profile.denominator));
        if (std::count(ranking.place.begin(), ranking.place.end(), out_of_scope) > 0) {
            require(kcf_set_scope(*this, kcf_ranking_count(*this) - 1, scope.data(),
                                  static_cast<std::int32_t>(scope.size())));
        }
    }
}
// NOLINTEND(readability-make-member-function-const)

Result Context::run(kcf_status (*call)(kcf_ctx *, kcf_result **)) const {
    kcf_result *result = nullptr;
    require(call(*this, &result));
    return Result(result);
}

Result Context::score(const Order &order) const {
    kcf_result *result = nullptr;
    require(
        kcf_score(*this, nullptr, order.data(), static_cast<std::int32_t>(order.size()), &result));
    return Result(result);
}

std::vector<std::string> method_names() {
    std::int32_t index = 0;
    while (kcf_describe_option(index, "name") != std::string("method")) {
        ++index;
    }
    std::istringstream choices(kcf_describe_option(index, "choices"));
    std::vector<std::string> names;
    for (std::string name; std::getline(choices, name, ',');) {
        names.push_back(name);
    }
    return names;
}

} // namespace naive
