#include "medians/equal_moves.hpp"

namespace kcf {
namespace {

// Each item moves this often. Items that are free to go anywhere are close to uniform after two.
constexpr int sweeps = 2;
constexpr Work work_per_cell = 3;

template <class Cell>
class Walk {
public:
    Walk(const CostTable &table, BucketOrder &order, Random &random)
        : table_(&table), order_(&order), random_(&random), sizes_(bucket_count(order)) {
        for (const Bucket bucket : order) {
            ++sizes_[bucket];
        }
    }

    // Moves the item, or now and then its bucket first. Returns how many rows it read.
    int step(Item item) {
        const Bucket home = (*order_)[item];
        int rows = 1;
        if (sizes_[home] > 1 && random_->below(sizes_[home]) == 0) {
            movers_.clear();
            for (Item other = 0; other < table_->size(); ++other) {
                if ((*order_)[other] == home) {
                    movers_.push_back(other);
                }
            }
            rows += count_of(movers_);
            move();
        }
        movers_.assign(1, item);
        move();
        return rows;
    }

private:
    // What the movers pay for being behind each bucket, and in it, rather than ahead of it.
    void sum_by_bucket(Bucket home, bool leaves_home_empty) {
        behind_.assign(sizes_.size(), 0);
        within_.assign(sizes_.size(), 0);
        const auto add = [&](const Cell *row, std::vector<Cost> &sums) {
            for (Item other = 0; other < table_->size(); ++other) {
                sums[(*order_)[other]] += row[other];
            }
        };
        for (const Item mover : movers_) {
            add(table_->lead_row<Cell>(mover), behind_);
            if (!leaves_home_empty) {
                add(table_->tie_row<Cell>(mover), within_);
            }
        }
        if (leaves_home_empty) {
            behind_[home] = 0;
        }
    }

    void move() {
        const Bucket home = (*order_)[movers_[0]];
        const bool leaves_home_empty = sizes_[home] == count_of(movers_);
        sum_by_bucket(home, leaves_home_empty);
        const Cost now = std::accumulate(behind_.begin(), behind_.begin() + home, within_[home]);

        gaps_.clear();
        buckets_.clear();
        Cost cost = 0;
        for (Bucket next = 0; next <= count_of(sizes_); cost += behind_[next++]) {
            if (cost == now && !(leaves_home_empty && next == home + 1)) {
                gaps_.push_back(next);
            }
            if (next == count_of(sizes_)) {
                break;
            }
            if (!leaves_home_empty && cost + within_[next] == now) {
                buckets_.push_back(next);
            }
        }
        const std::vector<Bucket> &choices = gaps_.empty() ? buckets_ : gaps_;
        const Bucket target = choices[random_->below(count_of(choices))];
        if (target != home || (!gaps_.empty() && !leaves_home_empty)) {
            place(target, !gaps_.empty());
        }
    }

    void shift_from(Bucket first, int by) {
        for (Bucket &bucket : *order_) {
            bucket += bucket >= first ? by : 0;
        }
    }

    void place(Bucket target, bool in_new_bucket) {
        if (in_new_bucket) {
            shift_from(target, 1);
            sizes_.insert(sizes_.begin() + target, 0);
        }
        const Bucket home = (*order_)[movers_[0]];
        for (const Item mover : movers_) {
            (*order_)[mover] = target;
        }
        sizes_[target] += count_of(movers_);
        sizes_[home] -= count_of(movers_);
        if (sizes_[home] == 0) {
            shift_from(home, -1);
            sizes_.erase(sizes_.begin() + home);
        }
    }

    const CostTable *table_;
    BucketOrder *order_;
    Random *random_;
    std::vector<int> sizes_;

    std::vector<Item> movers_; // one item, or a whole bucket
    std::vector<Cost> behind_;
    std::vector<Cost> within_;
    std::vector<Bucket> gaps_; // each named by the bucket after it
    std::vector<Bucket> buckets_;
};

} // namespace

BucketOrder after_equal_moves(const CostTable &table, BucketOrder order, Random &random,
                              Budget &budget) {
    table.visit([&](auto cell) {
        Walk<decltype(cell)> walk(table, order, random);
        std::vector<Item> items = all_items(table.size());
        for (int sweep = 0; sweep < sweeps; ++sweep) {
            random.shuffle(items);
            for (const Item item : items) {
                if (!budget.spend(work_per_cell * walk.step(item) * table.size())) {
                    return;
                }
            }
        }
    });
    return order;
}

} // namespace kcf
