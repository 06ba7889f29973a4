// What is left of the regrets among some items, as a graph. The arc x -> y has as much room
// as putting y before x would still cost. Rows of bits mark the arcs with room, so one vector
// instruction tries hundreds of items as the third corner of a triangle.
#pragma once

#include "exact/proof/packings.hpp"
#include "exact/relax/packing_bits.hpp"
#include "support/random.hpp"

namespace kcf {

// Some of a table's items, best first. Pairs within one group are left out, unless `groups` is
// empty.
struct Piece {
    std::vector<Item> items;
    std::vector<int> groups;
};

class PackingGraph {
public:
    using Word = CommonItems::Word;

    static double bytes_needed(int size, bool strict);

    // Has no arcs if the budget runs out.
    PackingGraph(const CostTable &table, const Piece &piece, Random &random, Budget &budget);

    int size() const { return size_; }
    kernel::Multiplier unit() const { return kernel::one << shift_; }

    KCF_KERNEL const Word *out(Item x) const { return row(0, x); }
    KCF_KERNEL const Word *in(Item x) const { return row(1, x); }
    KCF_KERNEL bool has_arc(Item x, Item y) const { return has_bit(out(x), y); }

    // Whether tying the pair would still cost something. Each cycle needs one such pair.
    KCF_KERNEL bool is_firm(Item x, Item y) const { return !has_ties_ || has_bit(row(2, x), y); }

    // The items k in `range` with x -> k -> y. Unless `firm`, one of the two pairs must be.
    KCF_KERNEL CommonItems middles(Item x, Item y, bool firm, ItemRange range) const {
        return {out(x), in(y), range, firm ? nullptr : row(2, x), firm ? nullptr : row(2, y)};
    }

    KCF_KERNEL bool has_arcs_past_first(const kernel::Cycle &cycle) const {
        return has_arc(cycle.items[1], cycle.items[2]) &&
               has_arc(cycle.items[cycle.length - 1], cycle.items[0]) &&
               (cycle.length == 3 || has_arc(cycle.items[2], cycle.items[3]));
    }

    // The least room on the cycle's arcs but the first.
    KCF_KERNEL int room_past_first(const kernel::Cycle &cycle) const {
        int least = room(cycle.items[cycle.length - 1], cycle.items[0]);
        for (int at = 2; at < cycle.length; ++at) {
            least = std::min<int>(least, room(cycle.items[at - 1], cycle.items[at]));
        }
        return least;
    }

    // Sets the cycle's amount to what fits, and takes that room. Turns the cycle so
    // that its firmest pair comes first.
    KCF_KERNEL void take(kernel::Cycle &cycle) {
        int most = std::min<int>(room_past_first(cycle), room(cycle.items[0], cycle.items[1]));
        if (has_ties_) {
            kernel::Cycle turned = cycle;
            for (int turns = 1; turns < cycle.length; ++turns) {
                std::rotate(turned.items.begin(), turned.items.begin() + 1,
                            turned.items.begin() + cycle.length);
                cycle = tie_room(turned) > tie_room(cycle) ? turned : cycle;
            }
            most = std::min<int>(most, tie_room(cycle));
        }
        cycle.amount = static_cast<std::uint16_t>(most);
        give(cycle, -most);
    }

    KCF_KERNEL void give(const kernel::Cycle &cycle, int amount) {
        for (int at = 0, x = cycle.items[cycle.length - 1]; at < cycle.length;
             x = cycle.items[at++]) {
            change(room(x, cycle.items[at]), amount, {0, 1}, x, cycle.items[at]);
        }
        if (has_ties_) {
            change(tie_room(cycle), amount, {2, 2}, cycle.items[0], cycle.items[1]);
        }
    }

private:
    using Room = std::uint16_t;

    KCF_KERNEL static bool has_bit(const Word *bits, Item y) {
        return (bits[y / 64] >> y % 64 & 1U) != 0;
    }
    // Matrix 0 has the arcs out of x, 1 those into x, and 2 its firm pairs.
    KCF_KERNEL Word *row(int matrix, Item x) const {
        return bits_.as<Word>() + (static_cast<std::size_t>(x) * matrices_ + matrix) * words_;
    }
    KCF_KERNEL Room &room(Item x, Item y) const {
        return rooms_.as<Room>()[static_cast<std::size_t>(x) * stride_ + y];
    }
    KCF_KERNEL Room &tie_room(const kernel::Cycle &cycle) const {
        const auto [x, y] = std::minmax(cycle.items[0], cycle.items[1]);
        return room(size_ + x, y);
    }
    KCF_KERNEL void change(Room &left, int amount, std::array<int, 2> matrices, Item x, Item y) {
        const Word flips = (left == 0) != (left + amount == 0) ? 1 : 0;
        left = static_cast<Room>(left + amount);
        row(matrices[0], x)[y / 64] ^= flips << y % 64;
        row(matrices[1], y)[x / 64] ^= flips << x % 64;
    }

    void choose_form(const CostTable &table, const Piece &piece, Random &random);
    template <class Cell>
    void fill(const CostTable &table, const Piece &piece, Budget &budget);

    int size_;
    int words_; // of a row: whole vectors
    int stride_;
    int matrices_ = 2;
    bool has_ties_ = false;
    unsigned shift_ = 0; // room is regret >> shift_
    Cells bits_;
    Cells rooms_; // by arc, and then with ties by pair
};

} // namespace kcf
