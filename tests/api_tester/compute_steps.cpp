// The computing calls, stopped at a random poll, with what they claim checked by brute force.
#include "claims.hpp"
#include "trial.hpp"

#include <cmath>

namespace tester {
namespace {

constexpr int most_for_brute_force = 6;
constexpr int most_for_subsets = 10;

struct Countdown {
    kcf_ctx *ctx;
    int polls_left; // stops the call on reaching 0
    bool by_flag;
    bool nested_call_ran = false;
    bool traced_nothing = false;
};

std::int32_t count_down(void *user, double /*score*/, double /*bound*/, double /*seconds*/) {
    auto &countdown = *static_cast<Countdown *>(user);
    countdown.nested_call_ran |= kcf_add_items(countdown.ctx, nullptr, 1) != KCF_ERROR_ARGUMENT;
    if (--countdown.polls_left != 0) {
        return 0;
    }
    if (countdown.by_flag) {
        kcf_cancel(countdown.ctx);
    }
    return countdown.by_flag ? 0 : 1;
}

void check_trace(void *user, const char *line) {
    auto &countdown = *static_cast<Countdown *>(user);
    countdown.nested_call_ran |= kcf_add_items(countdown.ctx, nullptr, 1) != KCF_ERROR_ARGUMENT;
    countdown.traced_nothing |= line[0] == '\0';
}

// One computing call, and the case that it should be working on.
class Computation {
public:
    explicit Computation(Trial &trial)
        : trial_(trial), profile_(trial.model.profile()), expected_(trial.model.readiness()) {
        if (expected_ != KCF_ERROR_OPTION) {
            scheme_ = trial.model.scheme();
            constraints_ = trial.model.constraints();
        }
    }

    void solve() {
        const auto score_consensus = [](kcf_ctx *ctx, kcf_result **result) {
            return kcf_score(ctx, nullptr, nullptr, 0, result);
        };
        mind_constraints();
        if (trial_.dice.chance(0.2) ? run("kcf_score of the consensus", score_consensus, false)
                                    : run("kcf_solve", kcf_solve, false)) {
            check_solution();
            const std::string method = trial_.model.option("method", "auto");
            const bool undisturbed = !stoppable_ && !tight_memory();
            require(result_.text("method") == method, "the method differs");
            require(!undisturbed || (method != "auto" && method != "exact") || !small() ||
                        result_.number("optimal") == 1,
                    "a small problem is left without a proof");
            require(stoppable_ || result_.text("stop_reason") != "cancelled",
                    "nothing cancelled it");
        }
    }

    void score() {
        const naive::Order order =
            naive::random_order(trial_.dice, profile_.item_count, scheme_.strict ? 0 : 0.3);
        const auto call = [&](kcf_ctx *ctx, kcf_result **result) {
            return kcf_score(ctx, nullptr, order.data(), profile_.item_count, result);
        };
        if (run("kcf_score", call, true)) {
            require_near(result_.number("score"), naive::score(profile_, scheme_, order), "score");
        }
    }

    void partition() {
        if (is_constrained()) {
            also_fine_ = {KCF_ERROR_OPTION, KCF_ERROR_INPUT};
        }
        if (run("kcf_partition", kcf_partition, true) && small() && trial_.model.tiers() == 0) {
            require(constraints_.has_value(), "impossible requirements were not refused");
            require_none(naive::false_claim_of_partition(result_, all_medians()));
        }
    }

    void medians() {
        mind_constraints();
        accept_methods({"auto", "exact"});
        if (run("kcf_medians", kcf_medians, false)) {
            check_solution();
            require_none(small() ? naive::false_claim_of_medians(result_, all_medians()) : "");
        }
    }

    void describe_scheme() {
        const auto compare = [](kcf_ctx *ctx, kcf_result **result) {
            return kcf_compare_schemes(ctx, ctx, result);
        };
        if (trial_.dice.chance(0.5)) {
            const bool scheme_only = trial_.model.empty() && expected_ != KCF_ERROR_OPTION;
            expected_ = scheme_only ? KCF_OK : expected_;
            run("kcf_describe_scheme", kcf_describe_scheme, true);
        } else if (trial_.model.choice.chosen()) {
            expected_ = expected_ == KCF_ERROR_OPTION ? expected_ : KCF_OK;
            if (run("kcf_compare_schemes", compare, true)) {
                require(result_.text("equivalent") == "yes", "a scheme differs from itself");
            }
        }
    }

    void explain() {
        if (profile_.item_count < 2) {
            return;
        }
        const naive::Order pair = naive::random_order(trial_.dice, profile_.item_count, 0);
        const auto call = [&](kcf_ctx *ctx, kcf_result **result) {
            const std::vector<std::string> &labels = trial_.model.labels;
            return kcf_explain(ctx, labels[pair[0]].c_str(), labels[pair[1]].c_str(), result);
        };
        mind_constraints();
        accept_methods({"auto", "exact", "search"});
        if (run("kcf_explain", call, true)) {
            check_solution();
            const naive::Six counts = naive::counts(profile_, pair[0], pair[1]);
            for (std::size_t at = 0; at < counts.size(); ++at) {
                require_near(result_.numbers("counts")[at], counts[at] * scheme_.denominator,
                             "count");
            }
            check_other_consensus(pair[0], pair[1]);
        }
    }

    void stability() {
        mind_constraints();
        also_fine_.insert(KCF_ERROR_INPUT); // too few rankings to resample
        if (run("kcf_stability", kcf_stability, true)) {
            check_solution();
            for (int item = 0; item < profile_.item_count; ++item) {
                require(std::isnan(result_.numbers("rank_low")[item]) ||
                            result_.numbers("rank_low")[item] <= result_.numbers("rank_high")[item],
                        "a rank interval is empty");
            }
        }
    }

private:
    static void require(bool holds, const std::string &fault) { require_none(holds ? "" : fault); }

    void require_near(double found, naive::Cost cost, const std::string &what) const {
        const double expected = naive::value(profile_, scheme_, cost);
        require(std::abs(found - expected) <= 1e-9 * (1 + expected),
                "the " + what + " is " + std::to_string(expected) + ", not " +
                    std::to_string(found));
    }

    void accept_methods(const std::set<std::string> &methods) {
        if (methods.count(trial_.model.option("method", "auto")) == 0) {
            if (expected_ != KCF_OK) {
                also_fine_.insert(expected_); // either fault may be found first
            }
            expected_ = KCF_ERROR_OPTION;
        }
    }

    bool is_constrained() const {
        const Model &model = trial_.model;
        return !model.requirement.labels.empty() || model.tiers() > 0 || !model.start.empty();
    }

    // What no consensus can keep to must be refused. A method may refuse what it cannot do.
    void mind_constraints() {
        const Model &model = trial_.model;
        const std::string method = model.option("method", "auto");
        const auto is_item = [&](const std::string &label) { return model.id_of(label) >= 0; };
        if (expected_ != KCF_OK) {
            return;
        }
        if (!model.start.empty() && std::none_of(model.start.begin(), model.start.end(), is_item)) {
            expected_ = KCF_ERROR_INPUT;
            also_fine_.insert(KCF_ERROR_OPTION);
        } else if (!constraints_) {
            expected_ = KCF_ERROR_OPTION;
            also_fine_.insert(KCF_ERROR_INPUT); // for an unknown label
        } else if ((is_constrained() || model.option("proof", "0") == "1") && method != "auto" &&
                   method != "exact") {
            also_fine_.insert(KCF_ERROR_OPTION);
        }
    }

    bool small() const { return profile_.item_count <= most_for_brute_force; }
    naive::Constraints allowed() const { return constraints_.value_or(naive::Constraints{}); }
    bool tight_memory() const { return trial_.model.option("memory_limit", "1G") != "1G"; }
    naive::Medians all_medians() const {
        return naive::brute_force(naive::costs(profile_, scheme_), allowed());
    }

    // `may_give_up` is for calls that can be stopped before they have an answer.
    bool run(const std::string &name,
             const std::function<kcf_status(kcf_ctx *, kcf_result **)> &call, bool may_give_up) {
        naive::Dice &dice = trial_.dice;
        const int poll = dice.chance(0.4) ? dice.between(0, dice.pick(std::array{2, 5, 25})) : -1;
        Countdown countdown{trial_.ctx, poll, dice.chance(0.5)};
        stoppable_ = poll >= 0 || trial_.model.option("time_limit", "inf") != "inf";
        if (stoppable_ && may_give_up) {
            also_fine_.insert(KCF_ERROR_STOPPED);
        }
        if (tight_memory()) {
            also_fine_.insert(KCF_ERROR_LIMIT);
        }
        if (poll == 0) {
            kcf_cancel(trial_.ctx);
        }
        trial_.ctx.require(kcf_set_progress(trial_.ctx, count_down, &countdown));
        trial_.ctx.require(
            kcf_set_trace(trial_.ctx, dice.chance(0.2) ? check_trace : nullptr, &countdown));
        kcf_result *result = nullptr;
        const bool worked = trial_.attempt(
            name + (poll >= 0 ? ", stopping at poll " + std::to_string(poll) : ""), expected_,
            [&] { return call(trial_.ctx, &result); }, also_fine_);
        result_ = naive::Result(result);
        trial_.ctx.require(kcf_set_progress(trial_.ctx, nullptr, nullptr));
        trial_.ctx.require(kcf_set_trace(trial_.ctx, nullptr, nullptr));
        require(!countdown.traced_nothing, "a line of the trace is empty");
        require(worked == (result != nullptr), "the status and the result disagree");
        require(!countdown.nested_call_ran, "a call from the callback was not refused");
        trial_.totals.forced_stops += poll > 0 && countdown.polls_left <= 0 ? 1 : 0;
        trial_.totals.results += worked ? 1 : 0;
        return worked;
    }

    void check_solution() const {
        std::optional<naive::Cost> least;
        if (small()) {
            const naive::Medians medians = all_medians();
            least = medians.score;
            require_none(naive::false_claim_of_ranges(result_, medians));
        } else if (profile_.item_count <= most_for_subsets && !is_constrained()) {
            least = naive::subset_optimum(naive::costs(profile_, scheme_)).score;
        }
        require_none(naive::false_claim(result_, profile_, scheme_, least));
        require(allowed().allows(result_.consensus()), "a requirement or the tiers are broken");
        require(result_.texts("label") == trial_.model.labels, "the labels differ");
    }

    void check_other_consensus(int x, int y) const {
        const naive::Order first = result_.consensus();
        const naive::Constraints constraints = allowed();
        const auto reverses = [&](const naive::Order &order) {
            return constraints.allows(order) &&
                   (first[x] == first[y] ? order[x] != order[y]
                                         : (order[x] - order[y]) * (first[x] - first[y]) < 0);
        };
        if (!std::isfinite(result_.number("extra_score"))) {
            require(is_constrained(), "there is no other consensus");
            return;
        }
        const naive::Order other = naive::order_of(result_.numbers("other_rank"));
        const naive::Cost extra =
            naive::score(profile_, scheme_, other) - naive::score(profile_, scheme_, first);
        require(reverses(other), "the other consensus leaves the pair as it is");
        require_near(std::abs(result_.number("extra_score")), std::abs(extra), "extra score");
        if (small() && result_.number("extra_optimal") == 1) {
            const naive::Cost claimed = naive::score(profile_, scheme_, other);
            naive::for_each_order(naive::costs(profile_, scheme_),
                                  [&](const naive::Order &order, naive::Cost cost) {
                                      if (reverses(order) && cost < claimed) {
                                          require_none("the extra score is not the least");
                                      }
                                  });
        }
    }

    Trial &trial_;
    naive::Profile profile_;
    naive::Scheme scheme_;
    std::optional<naive::Constraints> constraints_;
    kcf_status expected_;
    std::set<kcf_status> also_fine_;
    bool stoppable_ = false;
    naive::Result result_;
};

} // namespace

void compute_something(Trial &trial) {
    constexpr std::array calls{&Computation::solve,   &Computation::solve,
                               &Computation::solve,   &Computation::solve,
                               &Computation::score,   &Computation::partition,
                               &Computation::medians, &Computation::describe_scheme,
                               &Computation::explain, &Computation::stability};
    Computation computation(trial);
    (computation.*trial.dice.pick(calls))();
}

} // namespace tester
