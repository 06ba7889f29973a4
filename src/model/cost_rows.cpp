#include "model/cost_rows.hpp"

#include "model/limits.hpp"
#include "model/row_loops.hpp"

#include <cstring>

namespace kcf {
namespace {

using namespace row_loops;

// A ranking is compared whole, a vector at a time, when it holds this share of the items; a
// shorter one is cheaper to visit item by item.
constexpr int dense_share = 16;
constexpr int shortest_dense = 8;

PerStance<bool> stances_that_occur(const Instance &instance) {
    PerStance<bool> occurs{true, true};
    for (int index = 0; index < instance.rankings.size(); ++index) {
        const RankingView ranking = instance.rankings[index];
        const std::vector<Item> *gaps = instance.scope_gaps(index);
        const int missing =
            gaps != nullptr ? count_of(*gaps) : instance.item_count - ranking.size();
        if (instance.weights[index] > 0) {
            occurs[both_tied] = occurs[both_tied] || ranking.has_ties();
            occurs[only_x] = occurs[only_y] = occurs[only_x] || missing > 0;
            occurs[neither] = occurs[neither] || missing > 1;
        }
    }
    return occurs;
}

} // namespace

CostRows::CostRows(const Instance &instance, Ties ties, VectorPath path)
    : instance_(&instance), path_(path), size_(instance.item_count),
      stride_(CostTable::stride_for(size_)), held_weight_(size_) {
    add_layers();
    index_layers();
    index_leans();

    const Penalties &penalties = instance.penalties;
    const PerStance<bool> occurs = stances_that_occur(instance);
    PerStance<Cost> lead_by_stance{};
    PerStance<Cost> tie_by_stance{};
    bool ties_can_pay = instance.requirements.has_ties();
    for (int stance = 0; stance < stance_count; ++stance) {
        if (occurs[stance]) {
            lead_by_stance[stance] = penalties.before[mirrored[stance]] - penalties.before[stance];
            tie_by_stance[stance] = penalties.tied[stance] - penalties.before[stance];
            ties_can_pay = ties_can_pay || lead_by_stance[stance] > 2 * tie_by_stance[stance];
        }
    }
    strict_ = penalties.strict || (ties == Ties::when_needed && !ties_can_pay);

    Cost steepest = 0;
    for (int stance = 0; stance < stance_count; ++stance) {
        steepest = std::max({steepest, std::abs(lead_by_stance[stance]),
                             strict_ ? 0 : std::abs(tie_by_stance[stance])});
    }
    if (occurs[only_x] && penalties.lean_step > 0) {
        const Cost whole_vote = lean_steps * penalties.lean_step;
        steepest = std::max(
            {steepest, whole_vote, strict_ ? 0 : std::abs(tie_by_stance[only_x]) + whole_vote / 2});
    }
    // Only rankings that hold one of a pair's items count, unless lacking both has a cost.
    Cost weight = instance.total_weight();
    if (scopes_.size() == 0 && (strict_ || tie_by_stance[neither] == 0)) {
        weight = std::min(weight, 2 * *std::max_element(held_weight_.begin(), held_weight_.end()));
    }
    weight += instance.matrix ? instance.matrix->largest() * (strict_ ? 1 : 2) : 0;
    // Rankings too short to hold a pair may have any weight, and no entry passes the worst score.
    largest_ =
        static_cast<Cost>(std::min(static_cast<double>(steepest) * static_cast<double>(weight),
                                   static_cast<double>(max_scaled_score)));
    largest_ = std::max<Cost>(largest_, instance.requirements.empty() ? 0 : 1);

    prepare(leads_, lead_by_stance, 2 * penalties.lean_step);
    if (!strict_) {
        prepare(ties_, tie_by_stance, penalties.lean_step);
    }
}

RankingView CostRows::ranking_of(const Layer &layer) const {
    return layer.kind == scope_held ? scopes_[layer.ranking] : instance_->rankings[layer.ranking];
}

Span<Lean> CostRows::leans_of(const Layer &layer) const {
    if (layer.kind != scope_held) {
        return instance_->leans_of(layer.ranking);
    }
    const Span<Item> items = scopes_[layer.ranking].items;
    return {scope_leans_.data() + (items.begin() - scopes_[0].items.begin()), items.size()};
}

void CostRows::add_layers() {
    layers_.reserve(instance_->rankings.size());
    for (int index = 0; index < instance_->rankings.size(); ++index) {
        const Cost weight = instance_->weights[index];
        const RankingView ranking = instance_->rankings[index];
        const std::vector<Item> *gaps = instance_->scope_gaps(index);
        if (weight == 0) {
            continue;
        }
        layers_.push_back({index, gaps != nullptr ? scoped : unscoped, false, -1, weight});
        if (gaps == nullptr) {
            unscoped_weight_ += weight;
            for (const Item item : ranking.items) {
                held_weight_[item] += weight;
            }
            continue;
        }
        layers_.push_back({scopes_.size(), scope_held, false, -1, weight});
        for (const Item item : ranking.items) {
            scopes_.push(item, 0);
        }
        for (const Item item : *gaps) {
            scopes_.push(item, 1);
        }
        scopes_.close();
        if (!instance_->leans.empty()) {
            const Span<Lean> leans = instance_->leans_of(index);
            scope_leans_.insert(scope_leans_.end(), leans.begin(), leans.end());
            scope_leans_.resize(scopes_.entry_count());
        }
    }
}

void CostRows::index_layers() {
    mention_starts_.assign(size_ + 2, 0);
    int dense_rows = 0;
    for (Layer &layer : layers_) {
        const RankingView ranking = ranking_of(layer);
        if (ranking.size() >= std::max(shortest_dense, stride_ / dense_share)) {
            layer.dense_row = dense_rows++;
            layer.is_permutation = ranking.bucket_count() == size_;
        }
        for (const Item item : ranking.items) {
            ++mention_starts_[item + 2];
        }
    }
    std::partial_sum(mention_starts_.begin(), mention_starts_.end(), mention_starts_.begin());
    mentions_.resize(mention_starts_.back());
    dense_ranks_.assign(static_cast<std::size_t>(dense_rows) * stride_, absent);
    for (int index = 0; index < count_of(layers_); ++index) {
        const int dense_row = layers_[index].dense_row;
        const RankingView ranking = ranking_of(layers_[index]);
        for (int at = 0; at < ranking.size(); ++at) {
            const Item item = ranking.items[at];
            mentions_[mention_starts_[item + 1]++] = {index, ranking.buckets[at]};
            if (dense_row >= 0) {
                dense_ranks_[static_cast<std::size_t>(dense_row) * stride_ + item] =
                    dense_rank(ranking.buckets[at]);
            }
        }
    }
}

void CostRows::index_leans() {
    if (instance_->leans.empty()) {
        return;
    }
    held_lean_.resize(size_);
    dense_leans_.resize(dense_ranks_.size());
    mention_leans_.resize(mentions_.size());
    std::vector<std::size_t> next = mention_starts_;
    for (const Layer &layer : layers_) {
        const Span<Item> items = ranking_of(layer).items;
        const Span<Lean> leans = leans_of(layer);
        for (int at = 0; at < count_of(items); ++at) {
            mention_leans_[next[items[at]]++] = leans[at];
            held_lean_[items[at]] += layer.kind == unscoped ? layer.weight * leans[at] : 0;
            if (layer.dense_row >= 0) {
                dense_leans_[static_cast<std::size_t>(layer.dense_row) * stride_ + items[at]] =
                    leans[at];
            }
        }
    }
}

void CostRows::prepare(Matrix &matrix, const PerStance<Cost> &by_stance, Cost by_lean) const {
    matrix.by_stance = by_stance;
    matrix.by_lean = by_lean;
    // The terms of x and of y have already counted an unscoped ranking as holding one of them.
    const Cost counted = by_stance[only_x] + by_stance[only_y] - by_stance[neither];
    matrix.steps[unscoped] = {by_stance[x_first] - counted, by_stance[y_first] - counted,
                              by_stance[both_tied] - counted};
    matrix.steps[scoped] = {by_stance[x_first], by_stance[y_first], by_stance[both_tied]};
    matrix.steps[scope_held] = {by_stance[only_x], 0, 0};
    matrix.steps[scope_missing] = {0, by_stance[only_y], by_stance[neither]};

    with_cell_type(cell_bytes_for(largest_), [&](auto cell) {
        using Word = std::make_unsigned_t<decltype(cell)>;
        matrix.column_terms = Cells(sizeof(Word) * stride_);
        for (Item y = 0; y < stride_; ++y) {
            matrix.column_terms.as<Word>()[y] = wrapped_product<Word>(
                y < size_ ? held_weight_[y] : 0, by_stance[only_y] - by_stance[neither]);
        }
        for (Item y = 0; y < count_of(held_lean_); ++y) {
            matrix.column_terms.as<Word>()[y] -= wrapped_product<Word>(held_lean_[y], by_lean);
        }
    });
}

// Adds x's leans less y's, as the column terms have begun to. An unscoped ranking takes both back
// where it holds y. In a scope, a held x adds its own for the missing, and a missing x takes y's.
template <class Word>
Work CostRows::add_leans(Cost by_lean, Item x, Word *row) const {
    const int stride = stride_ & -CostTable::row_alignment;
    return vectorised(path_, [&, row, stride]() KCF_KERNEL {
        Work done = 0;
        for (std::size_t at = mention_starts_[x]; at < mention_starts_[x + 1]; ++at) {
            const Layer &layer = layers_[mentions_[at].layer];
            if (layer.kind == scoped) {
                continue;
            }
            const Bucket bucket = mentions_[at].bucket;
            const Word step = wrapped_product<Word>(by_lean, layer.weight);
            const Word own = wrapped_product<Word>(by_lean * mention_leans_[at], layer.weight);
            WordSteps<Word> steps{own, 0, 0};
            Factor<Word> each = bucket == 1 ? -Factor<Word>{step} : 0;
            if (layer.kind == unscoped) {
                steps.behind = steps.ahead = steps.level = static_cast<Word>(-own);
                each = step;
            }
            const RankingView ranking = ranking_of(layer);
            if (layer.dense_row < 0) {
                add_sparse(row, ranking, bucket, steps);
                const Span<Lean> leans = leans_of(layer);
                for (int entry = 0; entry < ranking.size(); ++entry) {
                    row[ranking.items[entry]] +=
                        static_cast<Word>(each * static_cast<Factor<Word>>(Cost{leans[entry]}));
                }
                done += 4 + 2 * ranking.size();
                continue;
            }
            const std::size_t start = static_cast<std::size_t>(layer.dense_row) * stride;
            add_dense(row, &dense_ranks_[start], stride, dense_rank(bucket), steps);
            add_multiple(row, &dense_leans_[start], stride, each);
            done += 2 + stride * static_cast<int>(sizeof(Word) + 2) / 48;
        }
        const Word everywhere = wrapped_product<Word>(held_lean_[x], by_lean);
        for (int y = 0; y < stride; ++y) {
            row[y] += everywhere;
        }
        return done;
    });
}

template <class Word>
Work CostRows::fill_row(const Matrix &matrix, Item x, Word *row) const {
    const PerStance<Cost> &by_stance = matrix.by_stance;
    const Word row_term =
        wrapped_product<Word>(unscoped_weight_, by_stance[neither]) +
        wrapped_product<Word>(held_weight_[x], by_stance[only_x] - by_stance[neither]);
    const Word *column_terms = matrix.column_terms.as<Word>();
    const int stride = stride_ & -CostTable::row_alignment; // known to be whole vectors
    const Work dense_work = 2 + stride * static_cast<int>(sizeof(Word) + 2) / 96;
    Work work = vectorised(path_, [&, row, row_term, column_terms, stride]() KCF_KERNEL {
        std::copy_n(column_terms, stride, row);
        Word everywhere = row_term;
        Work done = dense_work;
        for (std::size_t at = mention_starts_[x]; at < mention_starts_[x + 1]; ++at) {
            const Mention mention = mentions_[at];
            const Layer &layer = layers_[mention.layer];
            const bool missing = layer.kind == scope_held && mention.bucket == 1;
            const Steps &unit = matrix.steps[missing ? scope_missing : layer.kind];
            const WordSteps<Word> steps{wrapped_product<Word>(unit.behind, layer.weight),
                                        wrapped_product<Word>(unit.ahead, layer.weight),
                                        wrapped_product<Word>(unit.level, layer.weight)};
            if (layer.dense_row < 0) {
                const RankingView ranking = ranking_of(layer);
                add_sparse(row, ranking, mention.bucket, steps);
                done += 4 + ranking.size();
                continue;
            }
            const std::int16_t *ranks =
                &dense_ranks_[static_cast<std::size_t>(layer.dense_row) * stride];
            if (layer.is_permutation) {
                add_permutation<Word>(row, ranks, stride, dense_rank(mention.bucket),
                                      steps.behind - steps.ahead);
                everywhere += steps.ahead;
            } else {
                add_dense(row, ranks, stride, dense_rank(mention.bucket), steps);
            }
            done += dense_work;
        }
        for (int y = 0; y < stride; ++y) {
            row[y] += everywhere;
        }
        return done;
    });
    if (!held_lean_.empty()) {
        work += add_leans(matrix.by_lean, x, row);
    }
    if (instance_->matrix) {
        work += add_comparisons(*instance_->matrix, x, by_stance, row, stride, path_);
    }
    row[x] = 0;
    std::fill(row + size_, row + stride, Word{0});
    return work;
}

Work CostRows::fill(Item x, void *leads, void *ties) const {
    if (kept_) {
        return kept_->visit([&](auto cell) {
            std::memcpy(leads, kept_->lead_row<decltype(cell)>(x), sizeof(cell) * stride_);
            if (!strict_) {
                std::memcpy(ties, kept_->tie_row<decltype(cell)>(x), sizeof(cell) * stride_);
            }
            return Work{10};
        });
    }
    return with_cell_type(cell_bytes_for(largest_), [&](auto cell) {
        using Word = std::make_unsigned_t<decltype(cell)>;
        auto *lead_row = static_cast<Word *>(leads);
        auto *tie_row = static_cast<Word *>(ties);
        const Work work =
            fill_row(leads_, x, lead_row) + (strict_ ? 0 : fill_row(ties_, x, tie_row));
        for (const auto [y, forced] : instance_->requirements.of(x)) {
            const auto [lead, tie] = forced_entries(forced, largest_);
            lead_row[y] = static_cast<Word>(lead);
            if (!strict_) {
                tie_row[y] = static_cast<Word>(tie);
            }
        }
        return work;
    });
}

} // namespace kcf
