#include "medians/block_study.hpp"

#include "medians/probe.hpp"
#include "medians/walk.hpp"
#include "reduce/partition.hpp"

namespace kcf {
namespace {

// Up to so many items, a strict table's sets are searched faster than a relaxation is solved.
constexpr int most_plain_items = 12; // tune 8 .. 16

// The same, for a table with ties.
constexpr int most_plain_tied_items = 8; // tune 7 .. 10

// A relaxation that has less work than this for each pair ends before it is of use.
constexpr Work least_proof_work_per_pair = 200; // tune 50 .. 2000

// The work for each pair that the graph of medians gets in a small segment, and in one where it
// can only improve the choice.
constexpr Work brief_graph_work_per_pair = 300; // tune 50 .. 2000

// Freeing more sets than fit in this many bytes would delay the return after a cancel.
constexpr double most_graph_bytes = 100e6; // tune 10e6 .. 500e6

bool is_plain(const CostTable &table, int size) {
    return size <= (table.strict() ? most_plain_items : most_plain_tied_items);
}

Work for_pairs(Work each, int size) {
    return each * size * size;
}

// A part of a budget, whose spending is passed on when it ends.
class Share : public Budget {
public:
    Share(Budget &whole, Work most) : Budget(whole.slice(most)), whole_(&whole) {}
    explicit Share(Budget &whole) : Share(whole, whole.left() / 2) {}
    Share(const Share &) = delete;
    Share &operator=(const Share &) = delete;
    ~Share() { whole_->spend(spent()); }

private:
    Budget *whole_;
};

} // namespace

BlockStudy::BlockStudy(const CostTable &table, Stretch &stretch, double memory_limit, Budget &basic,
                       Allowance allowance)
    : table_(&table), stretch_(&stretch), memory_limit_(memory_limit / 2), basic_(&basic),
      allowance_(allowance), components_(find_components(table, basic)),
      choices_(table, stretch.order(), components_, basic),
      completions_(table, choices_, components_, std::min(most_graph_bytes, memory_limit_), basic) {
    apply_limits();
    std::vector<int> large;
    for (int index = 0; index < count_of(components_); ++index) {
        if (!is_plain(table, count_of(components_[index]))) {
            large.push_back(index);
        }
    }
    std::sort(large.begin(), large.end(),
              [&](int one, int other) { return components_[one][0] < components_[other][0]; });
    bool has_bounds = false;
    for (const int index : large) {
        has_bounds = bound_component(index) || has_bounds;
    }
    if (has_bounds) {
        apply_limits();
    }
}

void BlockStudy::apply_limits() {
    choices_.close_transitively(*basic_);
    const std::vector<RankRange> limits = choices_.limits(*basic_);
    for (Item item = 0; item < table_->size(); ++item) {
        stretch_->narrow(item, limits[item]);
    }
}

bool BlockStudy::bound_component(int index) {
    const std::vector<Item> &items = components_[index];
    Budget &budget = allowance_.of(std::any_of(
        items.begin(), items.end(), [&](Item item) { return stretch_->is_urgent(item); }));
    if (budget.left() < for_pairs(least_proof_work_per_pair, count_of(items))) {
        return false;
    }
    Share own(budget, budget.left() / 3 * 2);
    const double memory = memory_limit_ * count_of(items) / table_->size();
    std::unique_ptr<RootBounds> bounds =
        RootBounds::make(*table_, items, choices_.median(), memory, own);
    if (!bounds) {
        return false;
    }
    bounds->close_choices(choices_, own);
    completions_.use_bounds(index, std::move(bounds));
    return true;
}

std::vector<BlockStudy::Segment> BlockStudy::segments() const {
    const int size = table_->size();
    std::vector<int> best_from(size + 1, size);
    for (Item item = size - 1; item >= 0; --item) {
        best_from[item] = std::min(best_from[item + 1], stretch_->limit(item).best);
    }
    std::vector<Segment> segments;
    for (int first = 0, end = 1, worst = 0; end <= size; ++end) {
        worst = std::max(worst, stretch_->limit(end - 1).worst);
        if (end == size || (worst < end && best_from[end] >= end)) {
            if (end - first > 1) {
                segments.push_back({first, stretch_->part(first, end)});
            }
            first = end;
        }
    }
    return segments;
}

bool BlockStudy::follow_graph(Segment &segment, Allowance allowance) {
    MedianGraph graph(completions_, segment.stretch, segment.first, false);
    while (!graph.is_finished()) {
        if (!graph.advance(allowance.of(segment.stretch.is_urgent()))) {
            return false;
        }
    }
    return true;
}

// The user's cut goes first, and then the top.
void BlockStudy::probe(const CostTable &table, Stretch &stretch) {
    const std::vector<Item> items = items_in_order(stretch.order());
    const Work least_work = for_pairs(least_proof_work_per_pair, table.size());
    for (const int turn : {0, 1, 2}) {
        Budget &budget = allowance_.of(turn < 2);
        for (const Item item : items) {
            for (const End end : {End::best, End::worst}) {
                const int due = stretch.may_cross_top(item, end) ? 0
                                : stretch.is_urgent(item, end)   ? 1
                                                                 : 2;
                if (due == turn && !stretch.is_settled(item, end) && !budget.exhausted() &&
                    budget.left() >= least_work) {
                    Share own(budget);
                    probe_end(table, stretch, item, end, memory_limit_, own);
                }
            }
        }
    }
}

void BlockStudy::settle(Segment &segment, bool tries_graph) {
    Stretch &stretch = segment.stretch;
    std::vector<Item> items(stretch.size());
    std::iota(items.begin(), items.end(), segment.first);
    std::optional<CostTable> table = table_->restricted(items, *basic_);
    if (!table) {
        return;
    }
    Walk walk(*table, stretch);
    walk.explore(*basic_);
    if (tries_graph) {
        const Work most = stretch.is_settled()
                              ? for_pairs(brief_graph_work_per_pair, stretch.size())
                              : unlimited_work;
        Share urgent(*allowance_.urgent);
        Share spare(*allowance_.spare, std::min(most, allowance_.spare->left() / 2));
        follow_graph(segment, {&urgent, &spare});
    }
    if (!stretch.is_settled()) {
        Share own(allowance_.of(stretch.is_urgent()));
        Random random(segment.first);
        walk.wander(random, own);
    }
    if (!stretch.is_settled()) {
        // If no tie pays, an item has the rank of its bucket in a median that splits the bucket.
        if (bucket_count(stretch.order()) == stretch.size() && table->has_strict_median()) {
            table->drop_ties();
        }
        probe(*table, stretch);
    }
}

void BlockStudy::settle() {
    for (Segment &segment : segments()) {
        const int size = segment.stretch.size();
        if (is_plain(*table_, size)) {
            Share brief(*basic_, for_pairs(brief_graph_work_per_pair, size + 2));
            if (follow_graph(segment, {&brief, &brief})) {
                continue;
            }
        }
        settle(segment, true);
    }
}

std::vector<Enumeration> BlockStudy::enumerate(int limit) {
    std::vector<Segment> all = segments();
    std::stable_sort(all.begin(), all.end(), [](const Segment &one, const Segment &other) {
        return one.stretch.size() < other.stretch.size();
    });
    std::vector<Enumeration> found;
    for (Segment &segment : all) {
        Enumeration &medians = found.emplace_back();
        medians.items = segment.stretch.items();
        {
            Budget &budget = *allowance_.spare;
            const bool takes_all = &segment == &all.back() && segment.stretch.is_settled();
            Share own(budget, takes_all ? budget.left() : budget.left() / 2);
            MedianGraph graph(completions_, segment.stretch, segment.first, true);
            medians.listed = graph.list(limit, own);
            while (!graph.is_finished() && graph.advance(own)) {
            }
            medians.count = std::max(graph.count(), BigCount(count_of(medians.listed)));
            if (!graph.is_finished()) {
                medians.stop_reason =
                    completions_.out_of_memory() ? StopReason::memory_limit : own.reason();
            }
        }
        limit = (limit + count_of(medians.listed) - 1) / count_of(medians.listed);
        if (!segment.stretch.is_settled()) {
            settle(segment, false);
        }
    }
    return found;
}

} // namespace kcf
