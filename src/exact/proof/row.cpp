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

// From each item to the next, and from the last to the first.
std::vector<Term> steps_round(const std::vector<Item> &items, int coefficient) {
    refuse_if(narrowed(count_of(items)) < 2, "a row needs two items");
    std::vector<Term> terms(items.size(), {items.back(), items.front(), coefficient});
    for (std::size_t at = 1; at < items.size(); ++at) {
        terms[at - 1] = {items[at - 1], items[at], coefficient};
    }
    return terms;
}

} // namespace

void refuse(const char *what) {
    throw Error(Fault::internal, std::string("a step of the proof is wrong: ") + what);
}

Row Row::path(std::vector<Item> items) {
    std::vector<Term> terms = steps_round(items, -1);
    terms.back() = {items.front(), items.back(), 1};
    return Row({Rule::path, std::move(terms), 0, std::move(items)});
}

Row Row::cycle(std::vector<Item> items) {
    std::vector<Term> terms = steps_round(items, 1);
    return Row({Rule::cycle, std::move(terms), count_of(items) - 1, std::move(items)});
}

// A ranking of a set is a first bucket, and then a ranking of the rest. One bucket sums to 0.
Row Row::family(int size, std::vector<Term> terms, int limit) {
    refuse_if(size < 2 || size > 8, "a family has two to eight items");
    for (const auto [x, y, coefficient] : terms) {
        refuse_if(std::min(x, y) < 0 || std::max(x, y) >= size, "a family lacks an item");
    }
    std::vector<Cost> most(1U << size);
    for (unsigned set = 1; set < most.size(); ++set) {
        for (unsigned first = set; first != 0; first = (first - 1) & set) {
            Cost total = most[set ^ first];
            for (const auto [x, y, coefficient] : terms) {
                total += Cost{coefficient} * (first >> x & (set ^ first) >> y & 1U);
            }
            most[set] = std::max(most[set], total);
        }
    }
    refuse_if(most.back() > narrowed(limit), "a ranking breaks a family's inequality");
    return Row({Rule::family, std::move(terms), limit, all_items(size)});
}

Row Row::of(const Row &family, std::vector<Item> items) {
    refuse_if(family->rule != Rule::family || items.size() != family->items.size(), "no family");
    std::vector<Term> terms = family->terms;
    for (Term &term : terms) {
        term = {items[family.place_of(term.x)], items[family.place_of(term.y)], term.coefficient};
    }
    return Row({Rule::family, std::move(terms), family->limit, std::move(items)});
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
