#include "exact/relax/packing_graph.hpp"

#include "support/tuning.hpp"

#include <cstring>

namespace kcf {
namespace {

using namespace tuning::packing_graph;

// Sets the bits of the entries that are not 0. `count` is a multiple of 64.
KCF_KERNEL inline void mark(const std::uint16_t *entries, int count, std::uint64_t *bits) {
    static constexpr auto weights = [] {
        std::array<std::uint8_t, 64> table{};
        for (unsigned at = 0; at < 64; ++at) {
            table[at] = static_cast<std::uint8_t>(1U << at % 8);
        }
        return table;
    }();
    for (int first = 0; first < count; first += 64) {
        std::array<std::uint8_t, 64> flags{};
        for (int at = 0; at < 64; ++at) {
            flags[at] = weights[at] & (entries[first + at] != 0 ? 0xffU : 0U);
        }
        std::uint64_t word = 0;
        for (unsigned at = 0; at < 64; at += 8) {
            std::uint64_t eight = 0;
            std::memcpy(&eight, &flags[at], sizeof eight);
            word |= eight * 0x0101010101010101ULL >> 56U << at; // the sum of its bytes
        }
        bits[first / 64] = word;
    }
}

} // namespace

double PackingGraph::bytes_needed(int size, bool strict) {
    return (strict ? 2.25 : 4.375) * size * (size + 255.0);
}

PackingGraph::PackingGraph(const CostTable &table, const Piece &piece, Random &random,
                           Budget &budget)
    : size_(count_of(piece.items)), words_((size_ + 255) / 256 * 4),
      stride_(CostTable::stride_for(size_)) {
    choose_form(table, piece, random);
    const std::size_t words = static_cast<std::size_t>(matrices_) * size_ * words_;
    bits_ = Cells(sizeof(Word) * words);
    std::fill_n(bits_.as<Word>(), words, 0);
    rooms_ = Cells(sizeof(Room) * (matrices_ - 1) * size_ * stride_);
    table.visit([&](auto cell) { fill<decltype(cell)>(table, piece, budget); });
}

// Where a tie seldom costs less than a reversal, an arc gets the lesser of the two as its room,
// and any pair may then be the firm one.
void PackingGraph::choose_form(const CostTable &table, const Piece &piece, Random &random) {
    std::vector<Cost> margins{0};
    double all = 0;
    double lost = 0;
    for (int sample = 0; sample < packing_samples; ++sample) {
        // Near pairs are the ones that cycles use.
        const int first = random.below(size_);
        const int second = (first + 1 + random.below(1 + random.below(size_))) % size_;
        const PairRegret pair = table.regret(piece.items[first], piece.items[second]);
        const Cost margin = pair.before + pair.after;
        if (margin > 0) {
            margins.push_back(margin);
        }
        all += static_cast<double>(margin);
        lost += static_cast<double>(margin - std::min(margin, pair.tied));
    }
    has_ties_ = lost > least_tie_share * all;
    matrices_ = has_ties_ ? 3 : 2;
    const auto large = margins.end() - 1 - count_of(margins) / 20;
    std::nth_element(margins.begin(), large, margins.end());
    while (*large >> shift_ > UINT16_MAX / 2) {
        ++shift_;
    }
}

template <class Cell>
void PackingGraph::fill(const CostTable &table, const Piece &piece, Budget &budget) {
    using Wider = std::conditional_t<sizeof(Cell) <= 2, std::int32_t, Cost>;
    std::vector<Cell> leads(stride_);
    std::vector<Cell> ties(stride_);
    std::vector<Room> inward(2 * stride_);
    for (Item x = 0;
         x < size_ && budget.spend(stride_ * (table.strict() ? 2 : 3) / 4 + table.row_delay());
         ++x) {
        gather_row(table.lead_row<Cell>(piece.items[x]), piece.items, leads.data(), stride_);
        if (!table.strict()) {
            gather_row(table.tie_row<Cell>(piece.items[x]), piece.items, ties.data(), stride_);
        }
        vectorised(budget.vector_path(), [&]() KCF_KERNEL {
            const int count = stride_;
            const unsigned shift = shift_;
            Cell *__restrict lead = leads.data();
            Cell *__restrict tie = ties.data();
            const int *groups = piece.groups.data();
            for (int y = 0, end = count_of(piece.groups), own = end == 0 ? 0 : groups[x]; y < end;
                 ++y) {
                lead[y] = groups[y] == own ? Cell{0} : lead[y];
                tie[y] = groups[y] == own ? Cell{0} : tie[y];
            }
            Room *__restrict outward = &room(x, 0);
            Room *__restrict back = inward.data();
            Room *__restrict firm = has_ties_ ? &room(size_ + x, 0) : back + count;
            const Wider unclipped = has_ties_ || table.strict() ? UINT16_MAX : 0;
            const auto scaled = [shift](Wider regret) {
                return std::min<Wider>(regret >> shift, UINT16_MAX);
            };
            for (int y = 0; y < count; ++y) {
                const Wider least = std::min<Wider>(std::min(lead[y], tie[y]), 0);
                const Wider tied = scaled(tie[y] - least);
                outward[y] = static_cast<Room>(std::min(scaled(lead[y] - least), tied | unclipped));
                back[y] = static_cast<Room>(std::min(scaled(-least), tied | unclipped));
                firm[y] = static_cast<Room>(tied);
            }
            mark(outward, count, row(0, x));
            mark(back, count, row(1, x));
            if (has_ties_) {
                mark(firm, count, row(2, x));
            }
        });
    }
    if (budget.exhausted()) {
        std::fill_n(bits_.as<Word>(), static_cast<std::size_t>(matrices_) * size_ * words_, 0);
    }
}

} // namespace kcf
