#include "model/given_matrix.hpp"

#include "model/cost_table.hpp"
#include "model/limits.hpp"

#include <array>
#include <cstring>

namespace kcf {
namespace {

// Numbers of at least 0 are in the order of their bits, and all others have greater bits. Integers
// let the compiler vectorise a search for the extremes.
KCF_KERNEL inline std::uint64_t bits_of(double value) {
    std::uint64_t bits = 0;
    std::memcpy(&bits, &value, sizeof bits);
    return bits == std::uint64_t{1} << 63U ? 0 : bits; // -0
}

double number_of(std::uint64_t bits) {
    double value = 0;
    std::memcpy(&value, &bits, sizeof value);
    return value;
}

struct RowSurvey {
    std::uint64_t greatest = 0;
    std::uint64_t below_least = ~std::uint64_t{0};
    std::uint64_t fractions = 0;
    std::uint64_t hash = 0;
    std::int64_t filled = 0;
};

KCF_KERNEL inline RowSurvey survey_row(const double *__restrict row, int size,
                                       double *__restrict column_totals) {
    constexpr double no_fraction = 0x1p52;
    RowSurvey found;
    for (int column = 0; column < size; ++column) {
        const std::uint64_t bits = bits_of(row[column]);
        found.greatest = bits > found.greatest ? bits : found.greatest;
        found.below_least = bits - 1 < found.below_least ? bits - 1 : found.below_least;
        found.fractions |= bits ^ bits_of(row[column] + no_fraction - no_fraction);
        found.hash += bits ^ (bits >> 40U);
        found.filled += bits != 0 ? 1 : 0;
        column_totals[column] += row[column];
    }
    return found;
}

// Several running sums, since each addition waits for the last.
double sum_of(const std::vector<double> &values) {
    std::array<double, 8> sums{};
    std::size_t at = 0;
    for (; at + sums.size() <= values.size(); at += sums.size()) {
        for (std::size_t lane = 0; lane < sums.size(); ++lane) {
            sums[lane] += values[at + lane];
        }
    }
    return std::accumulate(values.data() + at, values.data() + values.size(),
                           std::accumulate(sums.begin(), sums.end(), 0.0));
}

} // namespace

GivenMatrix::GivenMatrix(int size, const double *weights)
    : size_(size), totals_(size), row_hashes_(size) {
    survey(weights);
    if (bad_cell_ < 0) {
        store(weights);
    }
}

template <class Visitor>
void GivenMatrix::visit(const Visitor &visitor) const {
    if (is_whole()) {
        with_cell_type(cell_bytes_, visitor);
    } else {
        visitor(double{});
    }
}

void GivenMatrix::survey(const double *weights) {
    RowSurvey all;
    std::vector<double> row;
    for (int index = 0; index < size_; ++index) {
        const std::int64_t start = std::int64_t{index} * size_;
        row.assign(weights + start, weights + start + size_);
        row[index] = 0;
        const RowSurvey found = vectorised(widest_vector_path(), [&]() KCF_KERNEL {
            return survey_row(row.data(), size_, totals_.data());
        });
        if (found.greatest > bits_of(max_weight)) {
            const auto is_bad = [](double weight) { return bits_of(weight) > bits_of(max_weight); };
            bad_cell_ = start + (std::find_if(row.begin(), row.end(), is_bad) - row.begin());
            return;
        }
        totals_[index] += sum_of(row);
        row_hashes_[index] = found.hash;
        filled_cells_ += found.filled;
        all.greatest = std::max(all.greatest, found.greatest);
        all.below_least = std::min(all.below_least, found.below_least);
        all.fractions |= found.fractions;
        for (int at = 0; at < size_ && all.fractions == 0 && common_factor_ != 1; ++at) {
            common_factor_ = std::gcd(common_factor_, static_cast<Cost>(row[at]));
        }
    }
    greatest_ = number_of(all.greatest);
    least_positive_ = number_of(all.below_least + 1);
    cell_bytes_ = all.fractions == 0 ? cell_bytes_for(static_cast<Cost>(greatest_)) : 0;
}

void GivenMatrix::store(const double *weights) {
    visit([&](auto cell) {
        using Cell = decltype(cell);
        const auto size = static_cast<std::size_t>(size_);
        cells_ = Cells(sizeof(Cell) * size * size);
        // Between two cells of the diagonal lie `size` others.
        for (std::size_t diagonal = 0; diagonal < size * size; diagonal += size + 1) {
            Cell *to = cells_.as<Cell>() + diagonal;
            const std::size_t count = diagonal + 1 < size * size ? size : 0;
            to[0] = 0;
            vectorised(widest_vector_path(), [to, count, from = weights + diagonal]() KCF_KERNEL {
                for (std::size_t at = 1; at <= count; ++at) {
                    to[at] = static_cast<Cell>(from[at]);
                }
            });
        }
    });
}

double GivenMatrix::total_weight() const {
    return sum_of(totals_) / 2;
}

void GivenMatrix::read_row(int row, std::vector<double> &weights) const {
    weights.resize(size_);
    visit([&](auto cell) {
        const auto *from = cells_.as<decltype(cell)>() + static_cast<std::size_t>(row) * size_;
        std::copy_n(from, size_, weights.data());
    });
}

} // namespace kcf
