#include "exact/proof/row.hpp"

#include "support/error.hpp"

#include <map>

namespace kcf::kernel {
namespace {

constexpr Cost largest_number = 1 << 24;

int narrowed(Cost number) {
    refuse_if(number < -largest_number || number > largest_number, "a row's numbers are too large");
    return static_cast<int>(number);
}

std::vector<Term> steps_along(const std::vector<Item> &items, int coefficient) {
    refuse_if(narrowed(count_of(items)) < 2, "a row needs two items");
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

Family::Family(int items, std::vector<Term> sum, int at_most)
    : size(items), terms(std::move(sum)), limit(narrowed(at_most)) {
    refuse_if(size < 2 || size > 6, "a family has two to six items");
    // Counts through all the ways to give each item one of `size` places.
    for (std::vector<int> place(size); place.back() < size;) {
        Cost total = 0;
        for (const Term term : terms) {
            total += place.at(term.x) < place.at(term.y) ? narrowed(term.coefficient) : 0;
        }
        refuse_if(total > limit, "a ranking breaks a family's inequality");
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

Row Row::of(const Family &family, std::vector<Item> items) {
    refuse_if(count_of(items) != family.size, "a family's row has the wrong number of items");
    std::vector<Term> terms = family.terms;
    for (Term &term : terms) {
        term = {items[term.x], items[term.y], term.coefficient};
    }
    return Row({Rule::family, std::move(terms), family.limit, std::move(items)});
}

Row Row::half_sum(std::vector<Row> rows, bool strict,
                  const std::function<bool(Item, Item)> &is_high) {
    Facts cut{Rule::half_sum, {}, 0, {}, std::move(rows), strict};
    std::map<std::pair<Item, Item>, Cost> sums;
    Cost limit = 0;
    for (const Row &row : cut.parents) {
        refuse_if(row->needs_strict && !strict, "a cut for ties is made from a strict row");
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
