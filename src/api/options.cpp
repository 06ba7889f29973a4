#include "api/options.hpp"

#include "model/limits.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

#include <cmath>

namespace kcf {
namespace {

using Type = OptionType;

constexpr double infinity = std::numeric_limits<double>::infinity();
constexpr double above_0 = std::numeric_limits<double>::min();
constexpr double below_1 = 1 - 0x1p-53;
constexpr std::string_view seconds = "a number of seconds, 0 or more";

constexpr int max_threads = 1024;
constexpr int max_resamples = 1'000'000;
constexpr int max_listed_medians = 100'000'000;
constexpr std::int64_t max_seed = (std::int64_t{1} << 53U) - 1; // results hold it as a double

// In the order of the enumeration Method.
constexpr const char *method_names =
    "auto,exact,search,ilp,parcons,bioconsert,kwiksort,copeland,borda,medrank,pickaperm";

void store_unranked(Options &options, const OptionValue &value) {
    constexpr std::array<std::string_view, 4> presets{"gpdp", "uksp", "igks", "igks"};
    options.scheme.unranked_anywhere = value.given() && value.choice() == 3;
    options.scheme.unranked = value.given() ? presets[value.choice()] : "";
}

void store_preset(Options &options, const OptionValue &value) {
    options.scheme.preset = value.given() ? preset_names()[value.choice()] : "";
}

void store_before(Options &options, const OptionValue &value) {
    options.scheme.before = value.given() ? std::optional(value.penalties()) : std::nullopt;
    options.scheme.tied_declined = false;
}

void store_tied(Options &options, const OptionValue &value) {
    options.scheme.tied = value.given() ? std::optional(value.penalties()) : std::nullopt;
    options.scheme.tied_declined = false;
}

void store_tie_penalty(Options &options, const OptionValue &value) {
    options.scheme.tie_penalty = value.number(above_0, 1, "a number above 0 and at most 1");
}

void store_time_limit(Options &options, const OptionValue &value) {
    options.time_limit = value.given() ? value.number(0, infinity, seconds) : infinity;
}

void store_work_limit(Options &options, const OptionValue &value) {
    options.solve.work_limit.reset();
    if (value.given()) {
        const double work = value.number(0, infinity, seconds) * work_per_second;
        options.solve.work_limit = std::llround(std::min(work, double{unlimited_work}));
    }
}

void store_require(Options &options, const OptionValue &value) {
    options.require = value.given() ? value.text() : "";
}

void store_vector(Options &options, const OptionValue &value) {
    const VectorPath widest = widest_vector_path();
    const int choice = value.choice();
    options.vector_path = choice == 0 ? widest : static_cast<VectorPath>(choice - 1);
    if (options.vector_path > widest) {
        value.refuse("an instruction set that this processor has");
    }
}

constexpr std::array general_rows{
    OptionRow{"unranked", "scheme", Type::choice, "", "last,tied-last,unknown,anywhere",
              "What it means that a ranking leaves an item out: it comes last, it comes last and "
              "ties with the others left out, nothing is known of it, or it could be anywhere",
              store_unranked},
    OptionRow{"unranked_weight", "scheme", Type::number, "0.25", "",
              "Where unranked items could be anywhere, the share of a vote that a ranking gives "
              "on a pair of which it holds one item",
              [](Options &to, const OptionValue &value) {
                  to.scheme.unranked_weight = value.number(0, 1, "a number from 0 to 1");
              }},
    OptionRow{"scheme", "scheme", Type::choice, "", "gpdp,uksp,igks,eks,iks,ks,ksp,kse",
              "A preset scheme, by name", store_preset},
    OptionRow{"before", "scheme", Type::text, "", "",
              "Six penalties for putting x before y, when a ranking has x before y, y before x, "
              "both tied, only x, only y, or neither",
              store_before},
    OptionRow{"tied", "scheme", Type::text, "", "",
              "Six penalties for tying x and y, in the same six cases", store_tied},
    OptionRow{"tie_penalty", "scheme", Type::number, "1", "",
              "What a preset charges for making or breaking a tie, above 0 and at most 1",
              store_tie_penalty},
    OptionRow{"no_ties", "scheme", Type::on_off, "0", "", "Allow no ties in the consensus",
              [](Options &to, const OptionValue &value) { to.scheme.no_ties = value.on(); }},

    OptionRow{
        "method", "solve", Type::choice, "auto", method_names,
        "How to look for the consensus: auto proves what it can within the work limit, "
        "exact goes on until it has a proof, search tries for no proof",
        [](Options &to, const OptionValue &value) { to.solve.method = value.choice<Method>(); }},
    OptionRow{"rank_ranges", "solve", Type::on_off, "1", "",
              "Choose fairly among equally good rankings, and give each item's best and worst "
              "rank among them",
              [](Options &to, const OptionValue &value) { to.solve.rank_ranges = value.on(); }},
    OptionRow{"top", "solve", Type::integer, "", "",
              "How many places matter: the result says who is surely among them, and who contends",
              [](Options &to, const OptionValue &value) {
                  to.solve.top = value.given() ? static_cast<int>(value.integer(1, max_items)) : 0;
              }},
    OptionRow{"require", "solve", Type::text, "", "",
              "What the consensus must do, such as A > B = C, a chain a line; * is all other items",
              store_require},
    OptionRow{
        "tiers", "solve", Type::integer, "", "", "The most buckets that the consensus may have",
        [](Options &to, const OptionValue &value) {
            to.solve.tiers = value.given() ? static_cast<int>(value.integer(1, max_items)) : 0;
        }},
    OptionRow{"proof", "solve", Type::on_off, "0", "",
              "Write out the proof of the bound, in the VIPR format",
              [](Options &to, const OptionValue &value) { to.solve.proof = value.on(); }},
    OptionRow{"time_limit", "solve", Type::number, "", "",
              "Stop after this many seconds; it replaces the default work limit", store_time_limit},
    OptionRow{"work_limit", "solve", Type::number, "", "",
              "Stop after about this many seconds' worth of counted work, at the same point on "
              "every run; without any limit, auto and search take 10",
              store_work_limit},
    OptionRow{"threads", "solve", Type::integer, "1", "", "How many threads to use; 0 is all cores",
              [](Options &to, const OptionValue &value) {
                  to.threads = static_cast<int>(value.integer(0, max_threads));
              }},
    OptionRow{
        "seed", "solve", Type::integer, "1", "", "The seed of all random choices",
        [](Options &to, const OptionValue &value) { to.solve.seed = value.integer(0, max_seed); }},
    OptionRow{"memory_limit", "solve", Type::text, "2G", "",
              "The most memory for tables of pairs, in bytes or with K, M or G",
              [](Options &to, const OptionValue &value) { to.solve.memory_limit = value.bytes(); }},
    OptionRow{"vector", "solve", Type::choice, "auto", "auto,baseline,avx2,avx512",
              "The instruction set of the hot loops; all give the same result", store_vector},
    OptionRow{"use_components", "solve", Type::on_off, "1", "",
              "Whether the method ilp solves each component alone",
              [](Options &to, const OptionValue &value) { to.solve.use_components = value.on(); }},
    OptionRow{
        "use_strict_median", "solve", Type::on_off, "1", "",
        "Whether the method ilp leaves ties out where some median is sure to have none",
        [](Options &to, const OptionValue &value) { to.solve.use_strict_median = value.on(); }},
    OptionRow{"use_lp_solve", "solve", Type::on_off, "1", "",
              "Whether a proof hands its stalled nodes to lp_solve; the method ilp always uses it",
              [](Options &to, const OptionValue &value) { to.solve.use_lp_solve = value.on(); }},
    OptionRow{"parcons_size", "solve", Type::integer, "80", "",
              "The largest component that the method parcons solves exactly",
              [](Options &to, const OptionValue &value) {
                  to.solve.parcons_size = static_cast<int>(value.integer(0, max_items));
              }},
    OptionRow{"medrank_share", "solve", Type::number, "0.5", "",
              "The method medrank places an item once more than this share of the rankings has "
              "shown it",
              [](Options &to, const OptionValue &value) {
                  to.solve.medrank_share = value.number(0, below_1, "a share from 0 to below 1");
              }},
    OptionRow{"progress_interval", "solve", Type::number, "0.05", "",
              "Seconds between progress reports; 0 reports at every chance",
              [](Options &to, const OptionValue &value) {
                  to.progress_interval = value.number(0, infinity, seconds);
              }},
    OptionRow{"weights_are_counts", "solve", Type::on_off, "0", "",
              "Take each weight as a number of voters, for support and resampling, as in PrefLib",
              [](Options &to, const OptionValue &value) { to.weights_are_counts = value.on(); }},

    OptionRow{"limit", "medians", Type::integer, "100", "", "The most medians to list",
              [](Options &to, const OptionValue &value) {
                  to.median_limit = static_cast<int>(value.integer(0, max_listed_medians));
              }},

    OptionRow{
        "resampling", "stability", Type::choice, "bootstrap", "bootstrap,leave-one-out",
        "How to resample the rankings",
        [](Options &to, const OptionValue &value) { to.leave_one_out = value.choice() == 1; }},
    OptionRow{"resamples", "stability", Type::integer, "1000", "",
              "How many bootstrap resamples to solve",
              [](Options &to, const OptionValue &value) {
                  to.resamples = static_cast<int>(value.integer(1, max_resamples));
              }},
    OptionRow{"level", "stability", Type::number, "0.95", "",
              "The share of resamples that a rank interval covers",
              [](Options &to, const OptionValue &value) {
                  to.level = value.number(above_0, 1, "a share above 0 and at most 1");
              }},
};

} // namespace

const OptionRow *option_row(int index) {
    if (index < count_of(general_rows)) {
        return index < 0 ? nullptr : &general_rows[index];
    }
    const Span<OptionRow> input_rows = input_option_rows();
    index -= count_of(general_rows);
    return index < count_of(input_rows) ? &input_rows[index] : nullptr;
}

const OptionRow &find_option(std::string_view name) {
    for (int index = 0; const OptionRow *row = option_row(index); ++index) {
        if (name == row->name) {
            return *row;
        }
    }
    std::string message = "there is no option " + quoted(name) + "; the options are ";
    for (int index = 0; const OptionRow *row = option_row(index); ++index) {
        message.append(index == 0 ? "`" : ", `").append(row->name).append("`");
    }
    throw Error(Fault::option, message);
}

const Options &default_options() {
    static const Options defaults = [] {
        Options options;
        for (int index = 0; const OptionRow *row = option_row(index); ++index) {
            row->store(options, OptionValue(*row, std::nullopt));
        }
        return options;
    }();
    return defaults;
}

void set_option(Options &options, const OptionRow &row, std::optional<std::string_view> text) {
    Options changed = options;
    row.store(changed, OptionValue(row, text));
    check_choice(changed.scheme);
    options = std::move(changed);
}

std::string_view method_name(Method method) {
    static const auto names = comma_separated(method_names);
    return names[static_cast<int>(method)];
}

} // namespace kcf
