// Inequalities that hold for every ranking, over b(x, y): 1 when x is strictly before y, else 0.
// There is no way to make a Row but by a rule that keeps it valid. A misuse throws.
#pragma once

#include "model/ranking.hpp"

#include <functional>
#include <memory>

namespace kcf::kernel {

// Unlike an assertion, these are never compiled out.
[[noreturn]] void refuse(const char *what);
inline void refuse_if(bool wrong, const char *what) {
    wrong ? refuse(what) : void();
}

// coefficient * b(x, y)
struct Term {
    Item x;
    Item y;
    int coefficient;
};

// b(x, z) <= b(x, y) + b(y, z), which holds for any three items and so needs no Row. Without ties
// it forbids the cycle x, z, y.
struct Triangle {
    Item x;
    Item y;
    Item z;
};

// The sum of `terms` is at most `limit`. Copies are cheap, and threads may share them.
class Row {
public:
    enum class Rule { path, cycle, family, half_sum };
    struct Facts {
        Rule rule;
        std::vector<Term> terms{};
        int limit = 0;
        std::vector<Item> items{};  // what the rule was applied to
        std::vector<Row> parents{}; // of a half sum
        bool needs_strict = false;  // it holds only without ties
    };
    const Facts *operator->() const { return facts_.get(); }
    std::ptrdiff_t place_of(Item item) const {
        return std::find(facts_->items.begin(), facts_->items.end(), item) - facts_->items.begin();
    }

    // b(first, last) <= the sum of b over the steps from each item to the next.
    static Row path(std::vector<Item> items);
    // Not every item is before the next, and the last before the first. Two items will do.
    static Row cycle(std::vector<Item> items);
    // An inequality on the items 0 .. size - 1, checked against all their rankings.
    static Row family(int size, std::vector<Term> terms, int limit);
    // A family's row on other items, which take the places of its own.
    static Row of(const Row &family, std::vector<Item> items);

    // Half the sum of `rows`, rounded down. An odd coefficient is first made even by b <= 1 where
    // is_high(x, y), and else by b >= 0. If `strict`, b(y, x) becomes 1 - b(x, y) for x < y.
    static Row half_sum(std::vector<Row> rows, bool strict,
                        const std::function<bool(Item, Item)> &is_high);

private:
    explicit Row(Facts facts) : facts_(std::make_shared<const Facts>(std::move(facts))) {}
    std::shared_ptr<const Facts> facts_;
};

} // namespace kcf::kernel
