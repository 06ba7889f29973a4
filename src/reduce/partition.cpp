// The graph has an arc x -> y when putting y before x is not among the cheapest choices for the
// pair. It is dense, so it is kept as bit matrices, on which Kosaraju's two searches take
// O(n^2 / 64).
#include "reduce/partition.hpp"

#include <cstring>

namespace kcf {
namespace {

using Word = std::uint64_t;
constexpr int word_bits = 64;
static_assert(CostTable::row_alignment % word_bits == 0);

class BitMatrix {
public:
    explicit BitMatrix(int size)
        : words_(CostTable::stride_for(size) / word_bits),
          bits_(sizeof(Word) * static_cast<std::size_t>(size) * words_) {}

    int words() const { return words_; }
    Word *row(Item x) const { return bits_.as<Word>() + static_cast<std::size_t>(x) * words_; }

private:
    int words_;
    Cells bits_;
};

Word bit_of(Item item) {
    return Word{1} << static_cast<unsigned>(item % word_bits);
}

struct Graph {
    explicit Graph(int item_count)
        : size(item_count), successors(size), predecessors(size), robust(size) {}

    int size;
    BitMatrix successors;
    BitMatrix predecessors;
    BitMatrix robust; // x before y is strictly the cheapest choice
};

// Gathers bit `flag` of each of 64 bytes.
KCF_KERNEL inline Word pack_bits(const std::array<std::uint8_t, word_bits> &flags, unsigned flag) {
    static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__);
    Word packed = 0;
    for (std::size_t group = 0; group < 8; ++group) {
        Word bytes = 0;
        std::memcpy(&bytes, &flags[8 * group], sizeof bytes);
        packed |= (((bytes >> flag) & 0x0101010101010101ULL) * 0x0102040810204080ULL >> 56U)
                  << (8 * group);
    }
    return packed;
}

// Without ties, pass `leads` for `ties`: a tie then never decides anything.
template <class Cell>
void add_arcs(const Graph &graph, Item x, const Cell *leads, const Cell *ties, VectorPath path) {
    vectorised(path, [&, leads, ties]() KCF_KERNEL {
        std::array<std::uint8_t, word_bits> flags{};
        for (int word = 0; word < graph.robust.words(); ++word) {
            for (int bit = 0; bit < word_bits; ++bit) {
                const Cell lead = leads[word * word_bits + bit];
                const Cell tie = ties[word * word_bits + bit];
                const Cell rival = lead < tie ? lead : tie;
                flags[bit] = static_cast<std::uint8_t>((lead > (tie < 0 ? tie : 0) ? 1 : 0) |
                                                       (rival < 0 ? 2 : 0) | (rival > 0 ? 4 : 0));
            }
            graph.successors.row(x)[word] = pack_bits(flags, 0);
            graph.predecessors.row(x)[word] = pack_bits(flags, 1);
            graph.robust.row(x)[word] = pack_bits(flags, 2);
        }
    });
}

// Searches depth first from `root`, and appends each item that it reaches once it is finished.
class DepthFirstSearch {
public:
    DepthFirstSearch(const BitMatrix &arcs, int size)
        : arcs_(&arcs), unvisited_(arcs.words(), ~Word{0}) {
        path_.reserve(size);
    }

    bool visited(Item item) const { return (unvisited_[item / word_bits] & bit_of(item)) == 0; }

    void run(Item root, std::vector<Item> &finished) {
        enter(root);
        while (!path_.empty()) {
            auto &[item, word] = path_.back();
            const Word *row = arcs_->row(item);
            while (word >= 0 && (row[word] & unvisited_[word]) == 0) {
                --word;
            }
            if (word < 0) {
                finished.push_back(item);
                path_.pop_back();
            } else {
                enter((word + 1) * word_bits - 1 - __builtin_clzll(row[word] & unvisited_[word]));
            }
        }
    }

private:
    void enter(Item item) {
        unvisited_[item / word_bits] &= ~bit_of(item);
        path_.emplace_back(item, arcs_->words() - 1);
    }

    const BitMatrix *arcs_;
    std::vector<Word> unvisited_;
    std::vector<std::pair<Item, int>> path_; // each item with the next word to look at
};

// Searching from the highest id down leaves unrelated items in the order of their ids.
std::vector<std::vector<Item>> strong_components(const Graph &graph) {
    std::vector<Item> finished;
    finished.reserve(graph.size);
    DepthFirstSearch forward(graph.successors, graph.size);
    for (Item item = graph.size - 1; item >= 0; --item) {
        if (!forward.visited(item)) {
            forward.run(item, finished);
        }
    }
    std::vector<std::vector<Item>> components;
    components.reserve(graph.size);
    std::vector<Item> members;
    members.reserve(graph.size);
    DepthFirstSearch backward(graph.predecessors, graph.size);
    for (auto item = finished.rbegin(); item != finished.rend(); ++item) {
        if (!backward.visited(*item)) {
            members.clear();
            backward.run(*item, members);
            std::sort(members.begin(), members.end());
            components.push_back(members);
        }
    }
    // An item that nothing is compared with fits anywhere, and should not look like a winner.
    const auto has_arcs = [&](const std::vector<Item> &component) {
        const auto any = [&](const BitMatrix &arcs) {
            const Word *row = arcs.row(component.front());
            return std::any_of(row, row + arcs.words(), [](Word word) { return word != 0; });
        };
        return any(graph.successors) || any(graph.predecessors);
    };
    std::stable_partition(components.begin(), components.end(), has_arcs);
    return components;
}

// Stacks the components, and merges the top two blocks while a pair between them is not robust.
// A block's first item lends its two rows: the block's members, and the items that all its members
// are robustly before.
std::vector<int> frontier_blocks(const Graph &graph,
                                 const std::vector<std::vector<Item>> &components) {
    const int words = graph.robust.words();
    const auto members = [&](int first) { return graph.successors.row(components[first][0]); };
    const auto beaten = [&](int first) { return graph.robust.row(components[first][0]); };
    const auto separated = [&](int left, int right) {
        return std::equal(members(right), members(right) + words, beaten(left),
                          [](Word member, Word robust) { return (member & ~robust) == 0; });
    };
    const auto combine = [&](Word *into, const Word *other, auto operation) {
        std::transform(into, into + words, other, into, operation);
    };

    std::vector<int> stack; // each block's first component
    stack.reserve(components.size());
    for (int index = 0; index < count_of(components); ++index) {
        std::fill_n(members(index), words, 0);
        for (const Item item : components[index]) {
            members(index)[item / word_bits] |= bit_of(item);
            combine(beaten(index), graph.robust.row(item), std::bit_and<>());
        }
        int top = index;
        for (; !stack.empty() && !separated(stack.back(), top); stack.pop_back()) {
            combine(members(stack.back()), members(top), std::bit_or<>());
            combine(beaten(stack.back()), beaten(top), std::bit_and<>());
            top = stack.back();
        }
        stack.push_back(top);
    }

    std::vector<int> blocks(graph.size);
    int block = -1;
    for (int index = 0; index < count_of(components); ++index) {
        block += block + 1 < count_of(stack) && stack[block + 1] == index ? 1 : 0;
        for (const Item item : components[index]) {
            blocks[item] = block;
        }
    }
    return blocks;
}

} // namespace

double partition_bytes(int item_count) {
    return 3.0 * item_count * CostTable::stride_for(item_count) / 8;
}

std::optional<Partition> find_partition(const CostRows &rows, Budget &budget) {
    const Graph graph(rows.size());
    const bool finished = with_cell_type(cell_bytes_for(rows.largest()), [&](auto cell) {
        using Cell = decltype(cell);
        return rows.for_each_row(
            all_items(rows.size()), budget, [&](Item x, const void *leads, const void *ties) {
                add_arcs(graph, x, static_cast<const Cell *>(leads),
                         static_cast<const Cell *>(rows.strict() ? leads : ties),
                         budget.vector_path());
            });
    });
    if (!finished) {
        return std::nullopt;
    }
    Partition partition{strong_components(graph), {}};
    partition.block = frontier_blocks(graph, partition.components);
    return partition;
}

std::vector<std::vector<Item>> find_components(const CostTable &table, Budget &budget) {
    const Graph graph(table.size());
    table.visit([&](auto cell) {
        using Cell = decltype(cell);
        for (Item x = 0; x < table.size(); ++x) {
            const Cell *leads = table.lead_row<Cell>(x);
            add_arcs(graph, x, leads, table.strict() ? leads : table.tie_row<Cell>(x),
                     budget.vector_path());
        }
    });
    budget.spend(static_cast<Work>(table.size()) * table.stride() / 4);
    return strong_components(graph);
}

} // namespace kcf
