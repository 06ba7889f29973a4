#include "medians/block_study.hpp"

#include "medians/probe.hpp"
#include "medians/walk.hpp"
#include "reduce/partition.hpp"
#include "support/trace.hpp"
#include "support/tuning.hpp"

namespace kcf {
namespace {

using namespace tuning::block_study;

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

    Budget &budget() { return *this; }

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
    if (budget.left() < for_pairs(least_work_per_pair, count_of(items))) {
        return false;
    }
    Share own(budget, budget.left() / 3 * 2);
    const double memory = memory_limit_ * count_of(items) / table_->size();
    std::unique_ptr<RootBounds> bounds =
        RootBounds::make(*table_, items, choices_.median(), memory, own);
    if (!bounds) {
        return false;
    }
    trace_step(own, 0, "ranges",
               [&] { return "a relaxation of " + std::to_string(items.size()) + " items"; });
    bounds->close_choices(choices_, own);
    completions_.use_bounds(index, std::move(bounds));
    return true;
}

// From the top down.
bool BlockStudy::bound_components() {
    std::vector<std::pair<Item, int>> large;
    for (int index = 0; index < count_of(components_); ++index) {
        if (!is_plain(*table_, count_of(components_[index]))) {
            large.emplace_back(components_[index].front(), index);
        }
    }
    std::sort(large.begin(), large.end());
    bool has_bounds = false;
    for (const auto &[first, index] : large) {
        has_bounds = bound_component(index) || has_bounds;
    }
    if (has_bounds) {
        apply_limits();
    }
    return has_bounds;
}

std::optional<CostTable> BlockStudy::table_of(const Segment &segment) const {
    std::vector<Item> items(segment.stretch.size());
    std::iota(items.begin(), items.end(), segment.first);
    return table_->restricted(items, *basic_);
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

// The user's cut goes first, and then the top. A proof that fails is the last, since the next would
// be as hard and have less work.
void BlockStudy::probe(const CostTable &table, Stretch &stretch) {
    const std::vector<Item> items = items_in_order(stretch.order());
    const Work least_work = for_pairs(least_probe_work_per_pair, table.size());
    enum class Turn { top, urgent, spare };
    const auto is_due = [&](Turn turn, Item item, End end) {
        return turn == Turn::top      ? stretch.may_cross_top(item, end)
               : turn == Turn::urgent ? stretch.is_urgent(item, end)
                                      : !stretch.is_settled(item, end);
    };
    for (const Turn turn : {Turn::top, Turn::urgent, Turn::spare}) {
        Budget &budget = allowance_.of(turn != Turn::spare);
        for (int at = 0;
             at < 2 * count_of(items) && budget.left() >= least_work && !budget.exhausted(); ++at) {
            const Item item = items[at / 2];
            const End end = at % 2 == 0 ? End::best : End::worst;
            if (!is_due(turn, item, end)) {
                continue;
            }
            Share own(budget, budget.left() / 2);
            probe_end(table, stretch, item, end, turn == Turn::top, memory_limit_, own);
            const bool failed = is_due(turn, item, end);
            trace_step(own, 0, "ranges", [&] {
                return std::string(failed ? "no" : "a") + " proof for one end of place " +
                       std::to_string(at / 2 + 1) + " of " + std::to_string(table.size());
            });
            if (failed) {
                return;
            }
        }
    }
}

void BlockStudy::follow_graph(Segment &segment, Work most) {
    Share urgent(*allowance_.urgent, std::min(most, allowance_.urgent->left() / 2));
    Share spare(*allowance_.spare, std::min(most, allowance_.spare->left() / 2));
    follow_graph(segment, {&urgent, &spare});
}

void BlockStudy::first_look(Segment &segment) {
    const int size = segment.stretch.size();
    if (is_plain(*table_, size)) {
        Share brief(*basic_, for_pairs(brief_graph_work_per_pair, size + 2));
        if (follow_graph(segment, {&brief, &brief})) {
            return;
        }
    }
    if (const std::optional<CostTable> table = table_of(segment)) {
        Walk(*table, segment.stretch).explore(*basic_);
        if (size <= 2 * most_plain_items || segment.stretch.is_urgent()) {
            follow_graph(segment, first_graph_work);
        }
    }
}

void BlockStudy::search_ends(Segment &segment) {
    Stretch &stretch = segment.stretch;
    Budget &budget = allowance_.of(stretch.is_urgent());
    if (stretch.is_settled() || budget.left() < for_pairs(least_work_per_pair, stretch.size())) {
        return;
    }
    if (std::optional<CostTable> table = table_of(segment)) {
        Walk walk(*table, stretch);
        Random random(segment.first);
        if (stretch.may_choose() && stretch.is_urgent() &&
            allowance_.for_choice >= for_pairs(least_annealing_work_per_pair, stretch.size())) {
            Share own(*basic_, allowance_.for_choice);
            walk.anneal(random, own);
            trace_step(own, 0, "choice", [&] {
                return "annealing among " + std::to_string(stretch.size()) + " items";
            });
        }
        walk.wander(random, Share(budget).budget());
        // If no tie pays, an item has the rank of its bucket in a median that splits the bucket.
        if (bucket_count(stretch.order()) == stretch.size() && table->has_strict_median()) {
            table->drop_ties();
        }
        probe(*table, stretch);
    }
}

void BlockStudy::settle() {
    for (Segment &segment : segments()) {
        first_look(segment);
    }
    if (stretch_->is_settled()) {
        return;
    }
    const bool has_bounds = bound_components();
    for (Segment &segment : segments()) {
        if (!segment.stretch.is_settled() &&
            (has_bounds || is_plain(*table_, segment.stretch.size()))) {
            follow_graph(segment, std::max(last_graph_work, for_pairs(brief_graph_work_per_pair,
                                                                      segment.stretch.size())));
        }
        search_ends(segment);
    }
}

std::vector<Enumeration> BlockStudy::enumerate(int limit) {
    bound_components();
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
        search_ends(segment);
    }
    return found;
}

} // namespace kcf
