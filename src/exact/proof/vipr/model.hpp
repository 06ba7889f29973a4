// One part's share of the integer programme: the pairs that its ranking pays for or its proof
// mentions, and the rows that the proof uses.
#pragma once

#include "exact/proof/vipr/text.hpp"
#include "exact/proof/vipr/writer.hpp"

#include <unordered_map>

namespace kcf::vipr {

// Variables count from 0 in each part. With ties, b(x, y) and b(y, x) are 2p and 2p + 1.
struct Variable {
    Item x;
    Item y;
    Cost cost;
};

struct Term {
    int variable;
    int coefficient;
};

// The sum of the terms is at most the limit.
struct Inequality {
    std::vector<Term> terms;
    int limit = 0;
    int stated = -1;            // its place among the file's rows, unless it is a cut
    std::vector<int> parents{}; // of a cut
};

// The rows of all parts, as they stand in the file after the variables' bounds.
struct StatedRows {
    Text text;
    int count = 0;
};

// A number for each key, by open addressing: there are millions, and most are looked up once.
class Numbers {
public:
    static constexpr int unset = -1;

    // Valid until the next call.
    int &operator[](std::uint64_t key);
    int at(std::uint64_t key) const { return slots_[place_of(key)].second; }

private:
    std::size_t place_of(std::uint64_t key) const;

    using Slots = std::vector<std::pair<std::uint64_t, int>>;
    Slots slots_ = Slots(16, {0, unset});
    std::size_t count_ = 0;
};

class Model {
public:
    using Weighted = std::vector<std::pair<int, kernel::Multiplier>>; // inequalities

    // `first` is the file's index of this part's first variable. Stops once the rows' text and the
    // pairs have used up `room`.
    Model(const Part &part, int first, StatedRows &rows, double room);
    bool is_complete() const { return room_ > static_cast<double>(rows_->text.all.size()); }

    const Part &part() const { return *part_; }
    bool strict() const { return part_->proof->strict(); }
    const kernel::Reason &reason() const { return *reason_; }
    int index_of(int variable) const { return first + variable; }

    // Over this part's variables, merged, with what is constant moved to the limit.
    Inequality translate(const std::vector<kernel::Term> &terms, int limit) const;
    const Weighted &rows_of(const kernel::Reason &reason) const {
        return sums_.at(reason.sum.get());
    }

    // The part's regret is `constant` plus the variables' costs.
    int first;
    Cost constant = 0;
    std::vector<Variable> variables;
    std::vector<Inequality> inequalities;
    std::vector<int> pair_rows;     // by pair, with ties: b(x, y) + b(y, x) <= 1
    std::vector<int> required_rows; // the forced choices

private:
    std::uint64_t key_of(Item x, Item y) const;
    void add_pair(Item x, Item y);
    void add_reason(const kernel::Reason &reason);
    int add_triangle(kernel::Triangle row);
    int add_row(const kernel::Row &row);
    int state(std::string_view kind, Span<Item> items, const std::vector<kernel::Term> &terms,
              int limit);

    const Part *part_;
    std::shared_ptr<const kernel::Reason> reason_;
    StatedRows *rows_;
    double room_;
    Numbers pairs_;
    Numbers triangles_;
    std::unordered_map<const kernel::Row::Facts *, int> other_rows_;
    std::unordered_map<const kernel::Reason::Sum *, Weighted> sums_{{nullptr, {}}};
};

} // namespace kcf::vipr
