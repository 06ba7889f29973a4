// The calls that add items, rankings and comparisons from arrays.
#include "api/guard.hpp"
#include "formats/scores.hpp"
#include "model/limits.hpp"
#include "support/text.hpp"

#include <cmath>

using namespace kcf;

namespace {

std::string numbered(const char *noun, std::int64_t index) {
    return noun + (" " + std::to_string(index + 1));
}

template <class Body>
void in_next_ranking(const Profile &profile, const Body &body) {
    const int index = profile.ranking_count();
    with_place([&] { return numbered("ranking", index); }, body);
}

Item add_label(Profile &profile, const char *const *labels, int index) {
    return with_place([&] { return numbered("label", index); },
                      [&] { return profile.add_item(label_at(labels, index)); });
}

// A cut decides which labels become items, whereas these calls promise that all of theirs do.
void refuse_cuts(const InputOptions &options) {
    if (options.keep || options.cutoff) {
        throw Error(Fault::option, std::string(options.keep ? "`keep`" : "`cutoff`") +
                                       " applies only to text and tables that kcf reads; pass the "
                                       "rankings to kcf_read_columns(), or set it to NULL");
    }
}

// Refuses at once what the profile would refuse only after reaching its limit.
void require_total(int total, const char *things, int most) {
    if (total > most) {
        throw Error(Fault::limit, "there would be " + std::to_string(total) + " " + things +
                                      ", past the limit of " + std::to_string(most));
    }
}

void require_room_for_rankings(const Profile &profile, int count) {
    require_count(count, "ranking_count", max_rankings);
    require_total(profile.ranking_count() + count, "rankings", max_rankings);
}

// Adds items labelled with their ids, until there are `count` in all.
void add_ids_up_to(Profile &profile, int count) {
    require_total(count, "items", max_items);
    for (Item id = profile.item_count(); id < count; ++id) {
        const std::string label = std::to_string(id);
        if (profile.add_item(label) != id) {
            throw Error(Fault::input, "the new item " + label +
                                          " cannot be labelled with its id, as another item has "
                                          "that label; give labels instead");
        }
    }
}

// item_at(i) is the item of the ranking's entry i.
template <class ItemAt>
void set_entries(kcf_ctx &ctx, const ItemAt &item_at, const int32_t *ranks, int count) {
    ctx.entries.resize(count);
    for (int at = 0; at < count; ++at) {
        ctx.entries[at] = {item_at(at), static_cast<double>(ranks == nullptr ? at : ranks[at])};
    }
}

void set_labelled_entries(kcf_ctx &ctx, const char *const *labels, const int32_t *ranks,
                          int count) {
    require_count(count, "count", max_items);
    if (count > 0) {
        require_pointer(labels, "labels");
    }
    const auto item_at = [&](int at) { return add_label(ctx.profile, labels, at); };
    set_entries(ctx, item_at, ranks, count);
}

RankingInfo info_of(const double *weights, int ranking) {
    return {weights == nullptr ? 1 : weights[ranking]};
}

bool is_set(const int32_t *flags, int ranking) {
    return flags != nullptr && flags[ranking] != 0;
}

// The item of each row of a table. Two rows with one label would otherwise pass unnoticed wherever
// one of them is missing.
std::vector<Item> add_row_labels(kcf_ctx &ctx, const char *const *labels, int count,
                                 bool may_repeat, const char *advice) {
    std::vector<Item> items = all_items(count);
    if (labels == nullptr) {
        add_ids_up_to(ctx.profile, count);
        return items;
    }
    for (int row = 0; row < count; ++row) {
        items[row] = add_label(ctx.profile, labels, row);
    }
    if (!may_repeat) {
        std::vector<Item> sorted = items;
        std::sort(sorted.begin(), sorted.end());
        const auto repeat = std::adjacent_find(sorted.begin(), sorted.end());
        if (repeat != sorted.end()) {
            const auto row =
                std::find(items.rbegin(), items.rend(), *repeat).base() - items.begin();
            throw Error(Fault::input, numbered("label", row - 1) + ": " +
                                          quoted(ctx.profile.labels()[*repeat]) + " is repeated" +
                                          advice);
        }
    }
    return items;
}

// Records sorted by ranking: those of ranking r run from starts[r] to starts[r + 1].
struct Records {
    std::vector<Entry> entries;
    std::vector<std::int64_t> starts;
};

// Without values, an earlier record gets a lower key.
Records group_records(const int32_t *rankings, const int32_t *items, const double *values,
                      std::int64_t record_count, int ranking_count, int item_count) {
    Records records;
    records.starts.resize(static_cast<std::size_t>(ranking_count) + 1);
    for (std::int64_t at = 0; at < record_count; ++at) {
        with_place([&] { return numbered("record", at); },
                   [&] {
                       require_index(rankings[at], "ranking", ranking_count);
                       require_index(items[at], "item", item_count);
                   });
        ++records.starts[rankings[at]];
    }
    std::partial_sum(records.starts.begin(), records.starts.end(), records.starts.begin());
    records.entries.resize(record_count);
    for (std::int64_t at = record_count - 1; at >= 0; --at) {
        const double key = values == nullptr ? static_cast<double>(at) : values[at];
        records.entries[--records.starts[rankings[at]]] = {items[at], key};
    }
    return records;
}

} // namespace

kcf_status kcf_add_items(kcf_ctx *ctx, const char *const *labels, int32_t count) {
    return guard_adding(ctx, [&] {
        require_count(count, "count", max_items);
        if (labels == nullptr) {
            add_ids_up_to(ctx->profile, ctx->profile.item_count() + count);
            return;
        }
        for (int at = 0; at < count; ++at) {
            add_label(ctx->profile, labels, at);
        }
    });
}

kcf_status kcf_add_ranking(kcf_ctx *ctx, const char *const *labels, const int32_t *ranks,
                           int32_t count, double weight) {
    return guard_adding(ctx, [&] {
        refuse_cuts(ctx->options.input);
        in_next_ranking(ctx->profile, [&] {
            set_labelled_entries(*ctx, labels, ranks, count);
            ctx->profile.add_ranking(ctx->entries, {weight}, ctx->options.input.duplicates);
        });
    });
}

kcf_status kcf_replace_ranking(kcf_ctx *ctx, int32_t ranking, const char *const *labels,
                               const int32_t *ranks, int32_t count) {
    return guard(ctx, [&] {
        refuse_cuts(ctx->options.input);
        Profile &profile = ctx->profile;
        require_index(ranking, "ranking", profile.ranking_count());
        profile.reclaim();
        Profile::Transaction transaction(profile);
        with_place([&] { return numbered("ranking", ranking); },
                   [&] {
                       set_labelled_entries(*ctx, labels, ranks, count);
                       profile.replace_ranking(ranking, ctx->entries,
                                               ctx->options.input.duplicates);
                   });
        transaction.commit();
    });
}

kcf_status kcf_add_ranking_ids(kcf_ctx *ctx, const int32_t *items, const int32_t *ranks,
                               int32_t count, double weight) {
    return guard_adding(ctx, [&] {
        refuse_cuts(ctx->options.input);
        in_next_ranking(ctx->profile, [&] {
            require_count(count, "count", max_items);
            if (count > 0) {
                require_pointer(items, "items");
            }
            const auto item_at = [&](int at) {
                with_place([&] { return numbered("entry", at); },
                           [&] { require_index(items[at], "item", ctx->profile.item_count()); });
                return items[at];
            };
            set_entries(*ctx, item_at, ranks, count);
            ctx->profile.add_ranking(ctx->entries, {weight}, ctx->options.input.duplicates);
        });
    });
}

kcf_status kcf_add_scores(kcf_ctx *ctx, const char *const *labels, int32_t item_count,
                          const double *values, int32_t ranking_count,
                          const int32_t *lower_is_better, const double *weights) {
    return guard_adding(ctx, [&] {
        refuse_cuts(ctx->options.input);
        require_count(item_count, "item_count", max_items);
        require_room_for_rankings(ctx->profile, ranking_count);
        if (item_count > 0 && ranking_count > 0) {
            require_pointer(values, "values");
        }
        const std::vector<Item> items = add_row_labels(
            *ctx, labels, item_count, ctx->options.input.duplicates != Duplicates::error,
            "; set `duplicates` to first to keep its best place");
        for (int ranking = 0; ranking < ranking_count; ++ranking) {
            const std::size_t start = static_cast<std::size_t>(ranking) * item_count;
            ctx->entries.resize(item_count);
            for (int row = 0; row < item_count; ++row) {
                ctx->entries[row] = {items[row], values[start + row]};
            }
            in_next_ranking(ctx->profile, [&] {
                add_scored_ranking(ctx->profile, ctx->entries, is_set(lower_is_better, ranking),
                                   info_of(weights, ranking), ctx->options.input);
            });
        }
    });
}

kcf_status kcf_add_records(kcf_ctx *ctx, const int32_t *rankings, const int32_t *items,
                           const double *values, int64_t record_count, int32_t ranking_count,
                           const int32_t *lower_is_better, const double *weights) {
    return guard_adding(ctx, [&] {
        refuse_cuts(ctx->options.input);
        require_count(record_count, "record_count", max_entries);
        require_room_for_rankings(ctx->profile, ranking_count);
        if (record_count > 0) {
            require_pointer(rankings, "rankings");
            require_pointer(items, "items");
        }
        Profile &profile = ctx->profile;
        const Records records = group_records(rankings, items, values, record_count, ranking_count,
                                              profile.item_count());
        for (int ranking = 0; ranking < ranking_count; ++ranking) {
            ctx->entries.assign(records.entries.begin() + records.starts[ranking],
                                records.entries.begin() + records.starts[ranking + 1]);
            const RankingInfo info = info_of(weights, ranking);
            in_next_ranking(profile, [&] {
                if (values == nullptr) {
                    profile.add_ranking(ctx->entries, info, ctx->options.input.duplicates);
                } else {
                    add_scored_ranking(profile, ctx->entries, is_set(lower_is_better, ranking),
                                       info, ctx->options.input);
                }
            });
        }
    });
}

kcf_status kcf_add_comparisons(kcf_ctx *ctx, const int32_t *first, const int32_t *second,
                               const double *margins, const double *weights, int64_t count) {
    return guard_adding(ctx, [&] {
        refuse_cuts(ctx->options.input);
        require_count(count, "count", max_rankings);
        if (count > 0) {
            require_pointer(first, "first");
            require_pointer(second, "second");
        }
        Profile &profile = ctx->profile;
        profile.reserve_comparisons(count);
        const auto add = [&](int at) {
            require_index(first[at], "first", profile.item_count());
            require_index(second[at], "second", profile.item_count());
            const double margin = margins == nullptr ? 1 : margins[at];
            if (std::isnan(margin)) {
                throw Error(Fault::input, "the margin is NaN; leave out a comparison that has no "
                                          "outcome, and give a draw the margin 0");
            }
            profile.add_comparison(margin < 0 ? second[at] : first[at],
                                   margin < 0 ? first[at] : second[at], margin == 0,
                                   info_of(weights, at));
        };
        for (int at = 0; at < count; ++at) {
            with_place([&] { return numbered("comparison", at); }, [&] { add(at); });
        }
    });
}

kcf_status kcf_add_matrix(kcf_ctx *ctx, const char *const *labels, int32_t item_count,
                          const double *weights) {
    return guard_adding(ctx, [&] {
        refuse_cuts(ctx->options.input);
        require_count(item_count, "item_count", max_table_items);
        if (item_count > 0) {
            require_pointer(weights, "weights");
            ctx->profile.add_matrix(add_row_labels(*ctx, labels, item_count, false, ""), weights);
        }
    });
}
