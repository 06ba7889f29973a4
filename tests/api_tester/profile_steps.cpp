// Calls that add to the profile or adjust it.
#include "plan.hpp"

namespace tester {
namespace {

constexpr int most_rankings = 12;

void add_items(Trial &trial) {
    Plan plan(trial);
    const Labels labels = some_of(trial, trial.pool);
    std::vector<const char *> pointers = pointers_to(labels);
    plan.spoil_a_label(pointers);
    for (const std::string &label : labels) {
        plan.after.declare(label);
    }
    const std::int32_t count = plan.goes_wrong(KCF_ERROR_ARGUMENT) ? -1 : count_of(labels);
    plan.carry_out("kcf_add_items",
                   [&] { return kcf_add_items(trial.ctx, pointers.data(), count); });
}

void add_ranking(Trial &trial) {
    Plan plan(trial);
    const bool by_id = trial.dice.chance(0.3);
    const bool with_ranks = trial.dice.chance(0.5);
    Labels labels = some_of(trial, by_id ? trial.model.labels : trial.pool);
    if (!labels.empty() && trial.dice.chance(fault_share)) {
        labels.push_back(trial.dice.pick(labels));
        plan.expected = trial.model.option("duplicates", "") == "first" ? KCF_OK : KCF_ERROR_INPUT;
    }
    ModelRanking ranking;
    std::vector<std::int32_t> ranks;
    std::vector<std::int32_t> ids;
    for (const std::string &label : labels) {
        ranks.push_back(with_ranks ? trial.dice.between(0, count_of(labels)) : count_of(ranks));
        ids.push_back(kcf_find_item(trial.ctx, label.c_str()));
        int &place = ranking.places.emplace(label, ranks.back()).first->second;
        place = std::min(place, ranks.back());
        plan.after.declare(label);
    }
    const double weight = plan.weight_for(ranking);
    plan.after.rankings.push_back(ranking);
    std::vector<const char *> pointers = pointers_to(labels);
    if (!by_id) {
        plan.spoil_a_label(pointers);
    } else if (!ids.empty() && plan.goes_wrong(KCF_ERROR_ARGUMENT)) {
        ids.back() = trial.dice.pick(std::array{-1, trial.model.item_count()});
    }
    const std::int32_t *given = with_ranks ? ranks.data() : nullptr;
    plan.carry_out(by_id ? "kcf_add_ranking_ids" : "kcf_add_ranking", [&] {
        return by_id ? kcf_add_ranking_ids(trial.ctx, ids.data(), given, count_of(ids), weight)
                     : kcf_add_ranking(trial.ctx, pointers.data(), given, count_of(ids), weight);
    });
}

void add_table(Trial &trial) {
    constexpr int top_score = 30;
    Plan plan(trial);
    const bool as_records = trial.dice.chance(0.5);
    const Labels labels = some_of(trial, as_records ? trial.model.labels : trial.pool);
    const int columns = trial.dice.between(0, 3);
    const double gaps = trial.dice.pick(std::array{0.0, 0.3});
    std::vector<double> values;
    std::vector<double> weights;
    std::vector<std::int32_t> lower;
    std::vector<std::int32_t> rankings;
    std::vector<std::int32_t> ids;
    for (const std::string &label : labels) {
        plan.after.declare(label);
    }
    for (int column = 0; column < columns; ++column) {
        ModelRanking ranking;
        lower.push_back(trial.dice.between(0, 1));
        for (const std::string &label : labels) {
            const int score = trial.dice.between(0, top_score);
            values.push_back(trial.dice.chance(gaps) ? NAN : score / 7.0 - 2);
            rankings.push_back(column);
            ids.push_back(kcf_find_item(trial.ctx, label.c_str()));
            if (!std::isnan(values.back())) {
                ranking.places[label] = lower.back() == 1 ? score : top_score - score;
            }
        }
        weights.push_back(plan.weight_for(ranking));
        plan.after.rankings.push_back(ranking);
    }
    std::vector<const char *> pointers = pointers_to(labels);
    if (!as_records) {
        plan.spoil_a_label(pointers);
    } else if (!ids.empty() && plan.goes_wrong(KCF_ERROR_ARGUMENT)) {
        rankings.back() = columns;
    }
    plan.carry_out(as_records ? "kcf_add_records" : "kcf_add_scores", [&] {
        return as_records ? kcf_add_records(trial.ctx, rankings.data(), ids.data(), values.data(),
                                            count_of(ids), columns, lower.data(), weights.data())
                          : kcf_add_scores(trial.ctx, pointers.data(), count_of(labels),
                                           values.data(), columns, lower.data(), weights.data());
    });
}

void read_orders(Trial &trial) {
    Plan plan(trial);
    std::string text;
    for (int lines = trial.dice.between(1, 3); lines > 0; --lines) {
        ModelRanking ranking;
        Labels labels = trial.pool;
        trial.dice.shuffle(labels);
        labels.resize(trial.dice.between(2, count_of(labels)));
        int place = 0;
        for (const std::string &label : labels) {
            const bool tied = trial.dice.chance(0.2);
            text += ranking.places.empty() ? "" : (tied ? " = " : " > ");
            text += '"' + label + '"';
            ranking.places[label] = place += tied ? 0 : 1;
            plan.after.declare(label);
        }
        text += plan.goes_wrong(KCF_ERROR_INPUT) ? " > > x\n" : "\n";
        plan.after.rankings.push_back(ranking);
    }
    plan.carry_out("kcf_read_text " + text,
                   [&] { return kcf_read_text(trial.ctx, text.data(), count_of(text), "orders"); });
}

void read_lists(Trial &trial) {
    Plan plan(trial);
    Labels cells;
    for (int rows = trial.dice.between(1, 3); rows > 0; --rows) {
        Labels labels = trial.pool;
        trial.dice.shuffle(labels);
        ModelRanking ranking;
        for (const std::string &label : labels) {
            ranking.places[label] = count_of(cells);
            cells.push_back(label);
            plan.after.declare(label);
        }
        plan.after.rankings.push_back(ranking);
    }
    if (plan.goes_wrong(KCF_ERROR_INPUT)) {
        cells.back() = "\xff";
    }
    const std::vector<const char *> pointers = pointers_to(cells);
    const std::int32_t columns = count_of(trial.pool);
    trial.ctx.set("input", "names")
        .set("header", "no")
        .set("columns", "1-" + std::to_string(columns));
    plan.carry_out("kcf_read_cells", [&] {
        return kcf_read_cells(trial.ctx, pointers.data(), count_of(cells) / columns, columns,
                              nullptr, nullptr);
    });
    for (const char *option : {"input", "header", "columns"}) {
        trial.ctx.require(kcf_set_option(trial.ctx, option, nullptr));
    }
}

void read_frame(Trial &trial) {
    Plan plan(trial);
    const std::vector<const char *> labels = pointers_to(trial.pool);
    std::vector<double> scores;
    ModelRanking ranking;
    ranking.name = "points";
    for (const std::string &label : trial.pool) {
        const int place = trial.dice.between(0, 5);
        scores.push_back(100.5 - place);
        ranking.places[label] = place;
        plan.after.declare(label);
    }
    plan.after.rankings.push_back(ranking);
    const std::array headings{"item", plan.goes_wrong(KCF_ERROR_INPUT) ? "\xff" : "points"};
    const std::array<const char *const *, 2> texts{labels.data(), nullptr};
    const std::array<const double *, 2> numbers{nullptr, scores.data()};
    trial.ctx.set("input", "scores").set("label", "item").set("footer", "0");
    plan.carry_out("kcf_read_columns", [&] {
        return kcf_read_columns(trial.ctx, headings.data(), texts.data(), numbers.data(), 2,
                                count_of(scores), nullptr);
    });
    for (const char *option : {"input", "label", "footer"}) {
        trial.ctx.require(kcf_set_option(trial.ctx, option, nullptr));
    }
}

// The source has two problems, of one ranking each.
void load_problem(Trial &trial) {
    Plan plan(trial);
    const int wanted = plan.goes_wrong(KCF_ERROR_ARGUMENT) ? 2 : trial.dice.between(0, 1);
    plan.after.labels = trial.pool;
    plan.after.cells.clear();
    plan.after.has_matrix = false;
    ModelRanking ranking;
    ranking.name = "jury";
    std::string text = "year,judge,item,points\n";
    for (const int problem : {0, 1}) {
        for (const std::string &label : trial.pool) {
            const int place = trial.dice.between(0, 5);
            text += "y" + std::to_string(problem) + ",jury," + label + "," +
                    std::to_string(100 - place) + ".5\n";
            ranking.places[label] = problem == wanted ? place : ranking.places[label];
        }
    }
    plan.after.rankings = {ranking};
    naive::Context source;
    source.set("input", "long").set("by", "year").set("columns", "judge,item,points");
    source.require(kcf_read_text(source, text.data(), count_of(text), nullptr));
    require_none(kcf_problem_name(source, 1) == std::string("y1") ? ""
                                                                  : "a problem's name differs");
    plan.carry_out("kcf_load_problem", [&] { return kcf_load_problem(trial.ctx, source, wanted); });
}

void drop_rare_items(Trial &trial) {
    if (trial.model.has_matrix) { // the model does not know how much its cells support
        return;
    }
    Plan plan(trial);
    const int least = plan.goes_wrong(KCF_ERROR_ARGUMENT) ? -1 : trial.dice.between(0, 2);
    for (const std::string &label : trial.model.labels) {
        const auto holds = [&](const ModelRanking &ranking) {
            return ranking.weight > 0 && ranking.places.count(label) != 0;
        };
        if (std::count_if(plan.after.rankings.begin(), plan.after.rankings.end(), holds) < least) {
            plan.after.remove(label);
        }
    }
    plan.carry_out("kcf_drop_rare_items", [&] { return kcf_drop_rare_items(trial.ctx, least); });
}

void adjust_ranking(Trial &trial) {
    Plan plan(trial);
    const std::int32_t index = plan.any_ranking();
    ModelRanking unused;
    ModelRanking &ranking = plan.expected == KCF_OK ? plan.after.rankings[index] : unused;
    const Labels labels = some_of(trial, trial.pool);
    std::vector<const char *> pointers = pointers_to(labels);
    switch (trial.dice.between(0, 3)) {
    case 0: {
        const double weight = plan.weight_for(ranking);
        return plan.carry_out("kcf_set_ranking_weight",
                              [&] { return kcf_set_ranking_weight(trial.ctx, index, weight); });
    }
    case 1:
        ranking.name = plan.goes_wrong(KCF_ERROR_INPUT) ? "\xff" : trial.dice.pick(trial.pool);
        return plan.carry_out("kcf_set_ranking_name", [&] {
            return kcf_set_ranking_name(trial.ctx, index, ranking.name.c_str());
        });
    case 2:
        ranking.scope.reset();
        return plan.carry_out("kcf_set_scope to none",
                              [&] { return kcf_set_scope(trial.ctx, index, nullptr, 0); });
    default:
        ranking.scope.emplace(labels.begin(), labels.end());
        plan.spoil_a_label(pointers);
        return plan.carry_out("kcf_set_scope", [&] {
            return kcf_set_scope(trial.ctx, index, pointers.data(), count_of(labels));
        });
    }
}

} // namespace

void add_something(Trial &trial) {
    if (trial.model.ranking_count() >= most_rankings) {
        adjust_ranking(trial);
        return;
    }
    if (trial.dice.chance(trial.compares ? 0.97 : 0.05)) {
        trial.dice.pick(std::array{add_items, add_comparisons, add_comparisons, add_matrix})(trial);
        return;
    }
    trial.dice.pick(std::array{add_items, add_ranking, add_ranking, add_ranking, add_table,
                               read_orders, read_lists, read_frame})(trial);
}

void adjust_profile(Trial &trial) {
    if (trial.dice.chance(0.05)) {
        load_problem(trial);
        return;
    }
    (trial.dice.chance(0.15) ? drop_rare_items : adjust_ranking)(trial);
}

} // namespace tester
