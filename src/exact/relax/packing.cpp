#include "exact/relax/packing.hpp"

#include "exact/proof/bound.hpp"
#include "support/tuning.hpp"

namespace kcf {
namespace {

using namespace tuning::packing;

// A triangle needs three of a line's q points, so the smaller planes lose too many.
constexpr int least_plane = 5;

// A cycle, its charges in the kernel and the slack of a vector; or a recorded row and its pairs.
constexpr double bytes_per_cycle = 45;
constexpr double bytes_per_recorded_cycle = 600;

int prime_from(int number) {
    for (int divisor = 2; divisor * divisor <= number; ++divisor) {
        if (number % divisor == 0) {
            return prime_from(number + 1);
        }
    }
    return number;
}

// Point p is (p / q, p % q). Line slope * q + offset has the points (a, slope * a + offset), and
// line q * q + a those with that first coordinate, as well as the pairs within each of them.
class Plane {
public:
    explicit Plane(int order) : order_(order) {}

    int point_count() const { return order_ * order_; }
    int line_count() const { return order_ == 1 ? 1 : point_count() + order_; }
    bool is_upright(int line) const { return order_ == 1 || line >= point_count(); }

    bool holds(int line, int point) const {
        const int across = point / order_;
        return is_upright(line) ? across == line % order_
                                : (line / order_ * across + line) % order_ == point % order_;
    }

    std::vector<std::vector<int>> lines_through_pairs() const {
        std::vector<std::vector<int>> lines(point_count(), std::vector<int>(point_count()));
        for (int line = 0; line < line_count(); ++line) {
            std::vector<int> points = all_items(point_count());
            points.erase(std::remove_if(points.begin(), points.end(),
                                        [&](int point) { return !holds(line, point); }),
                         points.end());
            // The upright lines come last, and so keep the pairs within a point.
            for (const int one : points) {
                for (const int other : points) {
                    lines[one][other] = line;
                }
            }
        }
        return lines;
    }

    Piece piece(int line, const std::vector<Item> &ranked, const std::vector<int> &point_of) const {
        Piece piece;
        for (const Item item : ranked) {
            if (holds(line, point_of[item])) {
                piece.items.push_back(item);
                if (!is_upright(line)) {
                    piece.groups.push_back(point_of[item]);
                }
            }
        }
        return piece;
    }

private:
    int order_;
};

// Each run of q * q items is dealt in a new order, or a line would only ever see the same offsets.
std::vector<int> deal(const std::vector<Item> &ranked, int point_count, Random &random) {
    std::vector<int> point_of(ranked.size());
    std::vector<int> points = all_items(point_count);
    for (int at = 0; at < count_of(ranked); ++at) {
        if (at % point_count == 0) {
            random.shuffle(points);
        }
        point_of[ranked[at]] = points[at % point_count];
    }
    return point_of;
}

// The slower way into the kernel, which keeps each row for the writer of proofs.
void record(const std::vector<CyclePacking> &packings, kernel::Proof &proof, Budget &budget) {
    kernel::Bound sum(proof);
    for (const auto &[cycles, unit] : packings) {
        for_each_counted(count_of(cycles), 100, budget, [&, &all = cycles, worth = unit](int at) {
            const kernel::Cycle &cycle = all[at];
            if (cycle.length == 3) {
                sum.add({cycle.items[0], cycle.items[2], cycle.items[1]}, cycle.amount * worth);
            } else {
                sum.add(row_of(cycle), cycle.amount * worth);
            }
        });
    }
    if (!budget.control().interrupted()) {
        sum.finish();
    }
}

} // namespace

double estimate_paid_pairs(const CostTable &table, const BucketOrder &order, Budget &budget) {
    const int size = table.size();
    const double pairs = 0.5 * size * (size - 1);
    const int samples = static_cast<int>(std::min<double>(paid_pair_samples, pairs / 8 + 1));
    Random random(0);
    int paid = 0;
    for (int sample = 0; sample < samples; ++sample) {
        const Item x = random.below(size);
        const Item y = (x + 1 + random.below(size - 1)) % size;
        const PairRegret pair = table.regret(x, y);
        const Cost ordered = order[x] < order[y] ? pair.before : pair.after;
        paid += (order[x] == order[y] ? pair.tied : ordered) > 0 ? 1 : 0;
    }
    budget.spend(Work{10} * samples);
    return pairs * (paid + 0.5) / samples;
}

std::vector<PackingPass> packing_passes(const CostTable &table, double paid_pairs,
                                        double memory_limit, bool recording) {
    const int size = table.size();
    const double room = memory_limit - (recording ? bytes_per_recorded_cycle * paid_pairs : 0);
    // Larger margins take more cycles to use up.
    const double cycles = paid_pairs * (table.largest() > 50 ? 2 : 1);
    const auto pieces_in_room = [&](int plane) {
        return room / (PackingGraph::bytes_needed(size / plane + plane, table.strict()) +
                       bytes_per_cycle * cycles / plane / plane);
    };
    std::vector<PackingPass> passes;
    const auto add = [&](int plane, int sweeps) {
        const double items = static_cast<double>(size) / plane;
        const double work =
            (table.strict() ? 0.5 : 0.75) * size * size +
            1.0 * plane * size * static_cast<double>(table.row_delay()) +
            cycles * ((size > 4000 ? 125 : 85) + items / 150 + sweeps * (35 + items / 300));
        const auto at_once =
            static_cast<int>(std::min<double>(most_pieces_at_once, pieces_in_room(plane)));
        passes.push_back({plane, sweeps, static_cast<Work>(work), at_once});
    };
    int plane = prime_from(std::max(least_plane, size / cached_piece_items + 1));
    while (pieces_in_room(plane) < 1 && plane * plane < size / 4) {
        plane = prime_from(plane + 1);
    }
    const bool whole = size <= CommonItems::most_items && pieces_in_room(1) >= 1;
    const bool split = (size > 2 * cached_piece_items || !whole) && plane * plane < size &&
                       pieces_in_room(plane) >= 1;
    if (split || whole) {
        for (const int sweeps : {0, 1, 2, 8, 32}) {
            add(split && (sweeps <= 1 || !whole) ? plane : 1, sweeps);
        }
    }
    return passes;
}

void pack(const CostTable &table, const BucketOrder &order, PackingPass pass, kernel::Proof &proof,
          Random &random, Budget &budget) {
    const Plane plane(pass.plane);
    const std::vector<Item> ranked = items_in_order(order);
    const std::vector<int> point_of = deal(ranked, plane.point_count(), random);
    kernel::Packings checked(proof, point_of, plane.lines_through_pairs());
    std::vector<CyclePacking> recorded(proof.recording() ? plane.line_count() : 0);
    const std::uint64_t seed = random.next();
    const Work per_piece = pass.work / plane.line_count() + 1;
    for (int first = 0, count = 0; first < plane.line_count() && !budget.exhausted();
         first += count) {
        // A piece that is cut short is mostly wasted.
        count = static_cast<int>(
            std::clamp<Work>(budget.left() / per_piece, 1,
                             std::min(pass.pieces_at_once, plane.line_count() - first)));
        share_work(budget, count, [&](int index, Budget &own) {
            const int line = first + index;
            Random dice(seed, line);
            CyclePacking packing =
                pack_cycles(table, plane.piece(line, ranked, point_of), pass.sweeps, dice, own);
            if (proof.recording()) {
                recorded[line] = std::move(packing);
            } else {
                checked.check(line, packing.cycles, packing.unit, own);
            }
        });
    }
    if (proof.recording()) {
        record(recorded, proof, budget);
    }
}

} // namespace kcf
