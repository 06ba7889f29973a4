#include "exact/proof/row.hpp"

#include "support/error.hpp"

#include <map>

namespace kcf::kernel {
namespace {

constexpr int most_family_items = 6;
constexpr Cost largest_number = 1 << 24;

int narrowed(Cost number) {
    if (number < -largest_number || number > largest_number) {
        refuse("a row's numbers are too large");
    }
    return static_cast<int>(number);
}

std::vector<Term> steps_along(const std::vector<Item> &items, int coefficient) {
    if (narrowed(count_of(items)) < 2) {
        refuse("a row needs two items");
    }
    std::vector<Term> terms;
    terms.reserve(items.size());
    for (std::size_t at = 1; at < items.size(); ++at) {
        terms.push_back({items[at - 1], items[at], coefficient});
    }
    return terms;
}

} // namespace

void refuse(const char *what) {
    throw Error(Fault::internal, std::string("a step of the proof is wrong: ") + what);
}

Family::Family(int size, std::vector<Term> terms, int limit)
    : size_(size), terms_(std::move(terms)), limit_(narrowed(limit)) {
    if (size < 2 || size > most_family_items) {
        refuse("a family has two to six items");
    }
    // Counts through all the ways to give each item one of `size` places.
    for (std::vector<int> place(size); place.back() < size;) {
        Cost sum = 0;
        for (const Term term : terms_) {
            sum += place.at(term.x) < place.at(term.y) ? narrowed(term.coefficient) : 0;
        }
        if (sum > limit) {
            refuse("a ranking breaks a family's inequality");
        }
        for (int at = 0; ++place[at] == size && at + 1 < size; ++at) {
            place[at] = 0;
        }
    }
}

Row Row::path(std::vector<Item> items) {
    std::vector<Term> terms = steps_along(items, -1);
    terms.push_back({items.front(), items.back(), 1});
    return Row({Rule::path, std::move(terms), 0, std::move(items)});
}

Row Row::cycle(std::vector<Item> items) {
    std::vector<Term> terms = steps_along(items, 1);
    terms.push_back({items.back(), items.front(), 1});
    return Row({Rule::cycle, std::move(terms), count_of(items) - 1, std::move(items)});
}

Row Row::chain(std::vector<Item> items) {
    const int steps = count_of(items) - 1;
    return Row({Rule::chain, steps_along(items, 1), steps - 1, std::move(items), {}, false, steps});
}

Row Row::of(const Family &family, std::vector<Item> items) {
    if (count_of(items) != family.size_) {
        refuse("a family's row has the wrong number of items");
    }
    std::vector<Term> terms = family.terms_;
    for (Term &term : terms) {
        term = {items[term.x], items[term.y], term.coefficient};
    }
    return Row({Rule::family, std::move(terms), family.limit_, std::move(items)});
}

Row Row::half_sum(std::vector<Row> rows, bool strict,
                  const std::function<bool(Item, Item)> &is_high) {
    Facts cut{Rule::half_sum, {}, 0, {}, std::move(rows), strict};
    std::map<std::pair<Item, Item>, Cost> sums;
    Cost limit = 0;
    for (const Row &row : cut.parents) {
        if ((row->needs_strict && !strict) || row->most_buckets != 0) {
            refuse("a cut is made from a row that does not always hold");
        }
        limit += row->limit;
        for (const auto [x, y, coefficient] : row->terms) {
            const bool turned = strict && x > y;
            sums[{turned ? y : x, turned ? x : y}] += turned ? -coefficient : coefficient;
            limit -= turned ? coefficient : 0;
        }
    }
    for (auto [pair, sum] : sums) {
        const bool raised = sum % 2 != 0 && is_high(pair.first, pair.second);
        limit += raised ? 1 : 0;
        sum += raised ? 1 : -std::abs(sum % 2);
        if (sum != 0) {
            cut.terms.push_back({pair.first, pair.second, narrowed(sum / 2)});
        }
    }
    cut.limit = narrowed((limit - std::abs(limit % 2)) / 2);
    return Row(std::move(cut));
}

} // namespace kcf::kernel
