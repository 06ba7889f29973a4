// The C interface for tests in C++: handles that free themselves, and naive cases as contexts.
#pragma once

#include "kcf.h"
#include "naive.hpp"

#include <memory>

namespace naive {

class Result {
public:
    explicit Result(kcf_result *result = nullptr) : result_(result, kcf_result_free) {}
    operator const kcf_result *() const { return result_.get(); }

    // These throw for a field that does not exist.
    std::vector<double> numbers(const char *field) const;
    std::vector<std::string> texts(const char *field) const;
    double number(const char *field) const { return numbers(field).at(0); }
    std::string text(const char *field) const { return texts(field).at(0); }

    Order consensus() const { return order_of(numbers("rank")); }

private:
    std::shared_ptr<kcf_result> result_;
};

// A call that fails throws the context's message.
class Context {
public:
    Context();
    explicit Context(kcf_ctx *owned) : ctx_(owned, kcf_free) {}

    // Item i has the id i and the label "i", so an Instance without a seed numbers it i as well.
    Context(const Profile &profile, const Scheme &scheme);

    operator kcf_ctx *() const { return ctx_.get(); }

    void require(kcf_status status) const;
    Context &set(const char *option, const std::string &value);
    void set_scheme(const Scheme &scheme);
    void add(const Profile &profile);

    Result run(kcf_status (*call)(kcf_ctx *, kcf_result **)) const;
    Result solve() const { return run(kcf_solve); }
    Result score(const Order &order) const;

private:
    std::unique_ptr<kcf_ctx, void (*)(kcf_ctx *)> ctx_;
};

// The choices of the option `method`.
std::vector<std::string> method_names();

} // namespace naive
