// A relaxation's values as dense 16-bit matrices, on which a search for rows tries all third items
// at once.
//
// Where many pairs cost nothing either way, as when unranked means unknown, a strict problem is a
// feedback arc set problem on the other pairs. The matrix is then sparse: a free pair shows no
// order at all, so no row ever mentions it.
#pragma once

#include "exact/relax/relaxation.hpp"
#include "support/random.hpp"

namespace kcf {

using Level = std::int16_t;

// The level that stands for the value 1.
constexpr Level full_level = 1 << 14;

class ValueMatrix {
public:
    static constexpr int lanes = 32;

    // Starts at the reference ranking.
    ValueMatrix(const CostTable &table, const BucketOrder &reference, Budget &budget);

    static double bytes_needed(int item_count);

    void update(const RelaxationState &relaxation, Span<float> values, Budget &budget);

    // Returns to the reference. Call it before the relaxation's pairs get new numbers.
    void reset(const RelaxationState &relaxation);

    int size() const { return size_; }
    int stride() const { return stride_; }
    bool sparse() const { return sparse_; }

    // b(x, y), and 1 - b(y, x), by y.
    Level *before(Item x) const {
        return before_.as<Level>() + static_cast<std::size_t>(x) * stride_;
    }
    Level *not_after(Item x) const {
        return (not_after_.empty() ? before_ : not_after_).as<Level>() +
               static_cast<std::size_t>(x) * stride_;
    }

    // Items below lowest(x) are before x, and those above highest(x) after it, or free.
    Item lowest(Item x) const { return ranges_[x].first; }
    Item highest(Item x) const { return ranges_[x].second; }

    // Each (x, y) whose b(x, y) has left its reference value; without ties, only those that fell.
    // The reference satisfies every row, so a violated row has one of them.
    const std::vector<Pair> &moved() const { return moved_; }

    // The least violation worth a row, and the most that widest_gap() can misjudge a gap by.
    static int tolerance(Precision precision);
    static int noise(Precision precision) { return precision == Precision::coarse ? 62 : 2; }

    // The item in `range` at which plus - minus is greatest, or -1 if that is not above `floor`.
    KCF_KERNEL Item widest_gap(const Level *plus, const Level *minus, Pair range, int floor,
                               Precision precision, std::uint64_t dice) const {
        const Level *noise = noise_[precision == Precision::coarse ? 0 : 1].as<Level>();
        std::array<Level, lanes> widest{};
        std::array<std::uint16_t, lanes> start{};
        const Level *jitter = noise + (dice % (noise_offsets / lanes)) * lanes;
        for (int first = range.first & -lanes; first <= range.second; first += lanes) {
            for (int lane = 0; lane < lanes; ++lane) {
                const auto gap = static_cast<Level>(plus[first + lane] - minus[first + lane] -
                                                    jitter[first + lane]);
                start[lane] = gap > widest[lane] ? static_cast<std::uint16_t>(first) : start[lane];
                widest[lane] = gap > widest[lane] ? gap : widest[lane];
            }
        }
        jitter = noise + (dice >> 32U) % noise_offsets;
        constexpr int item_range = 1 << 16;
        std::int32_t best = 0;
        for (int lane = 0; lane < lanes; ++lane) {
            const std::int32_t key =
                (widest[lane] - jitter[lane]) * item_range + start[lane] + lane;
            best = key > best ? key : best;
        }
        return best / item_range > floor ? best % item_range : -1;
    }

    // The items in the order that the values suggest.
    std::vector<Item> rounded_order(Budget &budget) const;

    // Cuts a sequence of all items wherever one is mostly before the next.
    BucketOrder rounded_buckets(const std::vector<Item> &items) const;

private:
    static constexpr int noise_offsets = 1024;

    void set(Pair pair, Level forward, Level backward) const;
    void send_home(const RelaxationState &relaxation, int pair) const;

    int size_;
    int stride_;
    bool sparse_;
    Cells before_;
    Cells not_after_; // empty where it equals before_
    std::array<Cells, 2> noise_;
    std::vector<Pair> reference_ranges_;
    std::vector<Pair> ranges_;
    std::vector<Pair> moved_;
    std::vector<int> away_; // the relaxation's pairs that are not as the reference has them
};

} // namespace kcf
