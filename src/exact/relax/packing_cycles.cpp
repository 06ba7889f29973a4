#include "exact/relax/packing_cycles.hpp"

#include "exact/relax/packing_search.hpp"
#include "support/tuning.hpp"

#include <utility>

namespace kcf {
namespace {

using namespace tuning::packing_cycles;

constexpr int tasks_per_batch = 8;

using kernel::Cycle;

KCF_KERNEL inline Item head_of(const Cycle &cycle, int arc) {
    return cycle.items[arc + 1 == cycle.length ? 0 : arc + 1];
}

// Other cycles that could use the arcs of a packed one, each starting with that arc.
struct Swap {
    std::size_t old = 0;
    int count = 0;
    std::array<Cycle, 4> cycles{};
};

class Packer {
public:
    Packer(PackingGraph &graph, Random &random, Budget &budget)
        : graph_(&graph), random_(&random), budget_(&budget), search_(graph, random.next()) {}

    std::vector<Cycle> run(int sweeps) {
        close_backward_arcs([&](Item x, Item y) KCF_KERNEL { return search_.between(x, y); });
        close_by_squares();
        close_backward_arcs([&](Item x, Item y) KCF_KERNEL { return search_.triangle(x, y); });
        for (int done = 0; done < sweeps && !budget_->exhausted(); ++done) {
            sweep();
        }
        return std::move(cycles_);
    }

private:
    void close_by_squares() {
        // Old searches count less, since what succeeds changes with the arcs' length.
        constexpr int memory = 64;
        double found = 1;
        Work passed = 0;
        close_backward_arcs([&](Item x, Item y) KCF_KERNEL {
            if (found < least_square_share && ++passed % (4 * memory) != 0) {
                return Cycle{};
            }
            const Cycle cycle = search_.square(x, y, square_tries);
            found += ((cycle.length > 0 ? 1 : 0) - found) / memory;
            return cycle;
        });
    }

    template <class Search>
    void close_backward_arcs(const Search &search) {
        const int size = graph_->size();
        for (int least = 1, end = 4; least < size; least = end, end += end / 3) {
            vectorised(budget_->vector_path(), [&]() KCF_KERNEL {
                for (Item y = 0; y + least < size && pay(4); ++y) {
                    close_arcs_into(y, {y + least, std::min(y + end, size)}, search);
                }
            });
        }
    }

    template <class Search>
    KCF_KERNEL void close_arcs_into(Item y, ItemRange tails, const Search &search) {
        for (Item first = tails.first / 64 * 64; first < tails.end; first += 64) {
            CommonItems::Word arcs = graph_->in(y)[first / 64] &
                                     CommonItems::bits_below(tails.end - first) &
                                     ~CommonItems::bits_below(tails.first - first);
            for (; arcs != 0; arcs &= arcs - 1) {
                const Item x = first + __builtin_ctzll(arcs);
                while (graph_->has_arc(x, y) && add(search(x, y)) > 0) {
                }
            }
        }
    }

    // Returns the amount that fitted.
    KCF_KERNEL int add(Cycle cycle) {
        if (cycle.length > 0) {
            search_.work += 24 + graph_->size() / 200;
            graph_->take(cycle);
        }
        if (cycle.amount > 0) {
            cycles_.push_back(cycle);
        }
        return cycle.amount;
    }

    void sweep() {
        const std::size_t end = cycles_.size();
        std::array<std::vector<Swap>, tasks_per_batch> swaps;
        for (std::size_t first = 0; first < end && !budget_->exhausted();
             first += std::size_t{tasks_per_batch} * cycles_per_task) {
            const std::uint64_t seed = random_->next();
            share_work(*budget_, tasks_per_batch, [&](int task, Budget &own) {
                const std::size_t from = first + static_cast<std::size_t>(task) * cycles_per_task;
                swaps[task] =
                    find_swaps(from, std::min(end, from + cycles_per_task), seed + task, own);
            });
            vectorised(budget_->vector_path(), [&]() KCF_KERNEL {
                for (const std::vector<Swap> &some : swaps) {
                    for (const Swap &swap : some) {
                        make(swap);
                    }
                }
            });
            pay(0);
        }
        const auto is_empty = [](const Cycle &cycle) { return cycle.amount == 0; };
        cycles_.erase(std::remove_if(cycles_.begin(), cycles_.end(), is_empty), cycles_.end());
    }

    std::vector<Swap> find_swaps(std::size_t first, std::size_t end, std::uint64_t seed,
                                 Budget &budget) const {
        ShortCycleSearch search(*graph_, seed);
        std::vector<Swap> swaps;
        vectorised(budget.vector_path(), [&]() KCF_KERNEL {
            for (std::size_t at = first; at < end; ++at) {
                Swap swap{at};
                // Unless a forward arc is wanted elsewhere, no swap is of use.
                find_others(swap, true, search);
                if (swap.count > 0) {
                    find_others(swap, false, search);
                    swaps.push_back(swap);
                }
            }
        });
        budget.spend(search.work);
        return swaps;
    }

    // Any cycle through an arc that has room would have been packed already.
    KCF_KERNEL void find_others(Swap &swap, bool forward, ShortCycleSearch &search) const {
        const Cycle &old = cycles_[swap.old];
        for (int arc = 0; arc < old.length; ++arc) {
            const Item x = old.items[arc];
            const Item y = head_of(old, arc);
            if ((x < y) == forward && !graph_->has_arc(x, y)) {
                const Cycle other = another(x, y, old.length, search);
                swap.cycles[swap.count] = other;
                swap.count += other.length > 0 ? 1 : 0;
            }
        }
    }

    KCF_KERNEL static Cycle another(Item x, Item y, int length, ShortCycleSearch &search) {
        const Cycle cycle = search.triangle(x, y);
        return cycle.length == 0 && length == 4 ? search.square(x, y, swap_square_tries) : cycle;
    }

    KCF_KERNEL void make(Swap swap) {
        const Cycle old = cycles_[swap.old];
        // An earlier swap of the batch may have taken the room.
        int count = 0;
        for (int at = 0; at < swap.count; ++at) {
            Cycle cycle = swap.cycles[at];
            if (!graph_->has_arcs_past_first(cycle)) {
                cycle = another(cycle.items[0], cycle.items[1], old.length, search_);
            }
            swap.cycles[count] = cycle;
            count += cycle.length > 0 ? 1 : 0;
        }
        const int amount =
            count == 0 ? 0 : std::min<int>(old.amount, graph_->room_past_first(swap.cycles[0]));
        if (count <= 1 && amount < old.amount) {
            return; // at best it would split the cycle
        }
        search_.work += 24;
        graph_->give(old, amount);
        cycles_[swap.old].amount = static_cast<std::uint16_t>(old.amount - amount);
        const std::size_t before = cycles_.size();
        int gain = -amount;
        for (int at = 0; at < count; ++at) {
            gain += add(swap.cycles[at]);
        }
        if (gain < 0) {
            add(old); // the room to tie a pair was short
        }
        // The old place keeps cycles on the same items close together.
        if (amount == old.amount && cycles_.size() > before) {
            cycles_[swap.old] = cycles_.back();
            cycles_.pop_back();
        }
    }

    KCF_KERNEL bool pay(Work work) { return budget_->spend(std::exchange(search_.work, 0) + work); }

    PackingGraph *graph_;
    Random *random_;
    Budget *budget_;
    ShortCycleSearch search_;
    std::vector<Cycle> cycles_;
};

} // namespace

kernel::Row row_of(const Cycle &cycle) {
    std::vector<Item> items(cycle.items.begin(), cycle.items.begin() + cycle.length);
    std::reverse(items.begin() + 1, items.end());
    return kernel::Row::path(std::move(items));
}

CyclePacking pack_cycles(const CostTable &table, const Piece &piece, int sweeps, Random &random,
                         Budget &budget) {
    PackingGraph graph(table, piece, random, budget);
    CyclePacking packing{Packer(graph, random, budget).run(sweeps), graph.unit()};
    for (Cycle &cycle : packing.cycles) {
        for (int at = 0; at < cycle.length; ++at) {
            cycle.items[at] = static_cast<std::uint16_t>(piece.items[cycle.items[at]]);
        }
    }
    return packing;
}

} // namespace kcf
