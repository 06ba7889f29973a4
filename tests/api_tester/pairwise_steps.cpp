// Calls that add comparisons and matrices.
#include "plan.hpp"

namespace tester {
namespace {

ModelRanking comparison(const std::string &first, const std::string &second, int margin) {
    ModelRanking ranking;
    ranking.places = {{first, margin < 0 ? 1 : 0}, {second, margin > 0 ? 1 : 0}};
    ranking.comparison = true;
    return ranking;
}

} // namespace

void add_comparisons(Trial &trial) {
    Plan plan(trial);
    const Labels &labels = trial.model.labels;
    const bool first_wins = trial.dice.chance(0.3);
    std::vector<std::int32_t> first;
    std::vector<std::int32_t> second;
    std::vector<double> margins;
    std::vector<double> weights;
    for (int count = labels.size() < 2 ? 0 : trial.dice.between(0, 4); count > 0; --count) {
        const naive::Order pair = naive::random_order(trial.dice, count_of(labels), 0);
        const int margin = first_wins ? 1 : trial.dice.between(-2, 2);
        ModelRanking ranking = comparison(labels[pair[0]], labels[pair[1]], margin);
        first.push_back(plan.goes_wrong(KCF_ERROR_ARGUMENT) ? count_of(labels) : pair[0]);
        second.push_back(plan.goes_wrong(KCF_ERROR_INPUT) ? pair[0] : pair[1]);
        margins.push_back(!first_wins && plan.goes_wrong(KCF_ERROR_INPUT) ? NAN : margin / 2.0);
        weights.push_back(plan.weight_for(ranking));
        plan.after.rankings.push_back(ranking);
    }
    plan.carry_out("kcf_add_comparisons", [&] {
        return kcf_add_comparisons(trial.ctx, first.data(), second.data(),
                                   first_wins ? nullptr : margins.data(), weights.data(),
                                   count_of(first));
    });
}

void add_matrix(Trial &trial) {
    constexpr std::size_t most_cells = 200;
    Plan plan(trial);
    const Labels labels = some_of(trial, trial.pool);
    const double filled = trial.dice.pick(std::array{0.05, 0.7});
    const int unit = trial.dice.pick(std::array{1, tenths});
    std::vector<double> cells;
    for (const std::string &row : labels) {
        plan.after.declare(row);
        for (const std::string &column : labels) {
            ModelRanking cell = comparison(row, column, 1);
            const bool is_filled =
                plan.after.cells.size() < most_cells && trial.dice.chance(filled);
            cell.weight = is_filled ? unit * trial.dice.between(1, 5) : 0;
            cells.push_back(row == column ? NAN : static_cast<double>(cell.weight) / tenths);
            if (row != column && is_filled) {
                plan.after.cells.push_back(cell);
            }
        }
    }
    plan.after.has_matrix = plan.after.has_matrix || !labels.empty();
    if (labels.size() > 1 && plan.goes_wrong(KCF_ERROR_INPUT)) {
        cells[1] = trial.dice.pick(std::array{NAN, -1.0F, INFINITY});
    }
    std::vector<const char *> pointers = pointers_to(labels);
    plan.spoil_a_label(pointers);
    plan.carry_out("kcf_add_matrix", [&] {
        return kcf_add_matrix(trial.ctx, pointers.data(), count_of(labels), cells.data());
    });
}

} // namespace tester
