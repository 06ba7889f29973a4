#include "exact/proof/vipr/writer.hpp"

#include "exact/proof/vipr/steps.hpp"

#include <deque>

namespace kcf::vipr {
namespace {

// The text is held in its sections, as a whole, and by the caller.
constexpr double copies_of_text = 3;

using Models = std::deque<Model>;

template <class Visitor>
void for_each_variable(const Models &models, const Visitor &visit) {
    for (const Model &model : models) {
        for (int at = 0; at < count_of(model.variables); ++at) {
            visit(model.part(), model.index_of(at), model.variables[at]);
        }
    }
}

bool is_set(const Part &part, const Variable &variable) {
    return part.order[variable.x] < part.order[variable.y];
}

Cost regret_of(const Model &model) {
    Cost regret = model.constant;
    for (const Variable &variable : model.variables) {
        regret += is_set(model.part(), variable) ? variable.cost : 0;
    }
    return regret;
}

// Variable 0 is always 1, and carries the objective's constant.
void write_variables(const Models &models, int count, Cost constant, Worth worth, Text &text) {
    text << "VER 1.0\nVAR " << count << "\none";
    for_each_variable(models, [&](const Part &part, int index, const Variable &variable) {
        text << (index % 10 == 0 ? "\nb" : " b") << part.names[variable.x] << '_'
             << part.names[variable.y];
    });
    text << "\nINT " << count << '\n';
    for (int index = 0; index < count; ++index) {
        text << index << (index % 20 == 19 || index + 1 == count ? '\n' : ' ');
    }
    const auto valued = [&](Cost cost) {
        return fraction(Wide{cost} * worth.numerator, worth.denominator);
    };
    text << "OBJ min\n" << count << " 0 " << valued(constant);
    for_each_variable(models, [&](const Part & /*part*/, int index, const Variable &variable) {
        text << (index % 10 == 0 ? '\n' : ' ') << index << ' ' << valued(variable.cost);
    });
    text << '\n';
}

void write_constraints(int variables, const StatedRows &rows, Text &text) {
    text << "CON " << 2 * variables - 1 + rows.count << ' ' << 2 * variables - 1
         << "\none E 1 1 0 1\n";
    for (int index = 1; index < variables; ++index) {
        text << 'l' << index << " G 0 1 " << index << " 1\nu" << index << " L 1 1 " << index
             << " 1\n";
    }
    text << rows.text.all;
}

void write_solution(const Models &models, Text &text) {
    Text ones;
    int count = 1;
    for_each_variable(models, [&](const Part &part, int index, const Variable &variable) {
        if (is_set(part, variable)) {
            ones << (++count % 20 == 0 ? '\n' : ' ') << index << " 1";
        }
    });
    text << "SOL 1\nranking " << count << " 0 1" << ones.all << '\n';
}

} // namespace

std::string write(std::string comments, const std::vector<Part> &parts, Cost score, Worth worth,
                  double memory_limit) {
    StatedRows rows;
    Models models;
    int variables = 1;
    for (const Part &part : parts) {
        const Model &model =
            models.emplace_back(part, variables, rows, memory_limit / copies_of_text);
        if (!model.is_complete()) {
            return {};
        }
        variables += count_of(model.variables);
    }

    const int constraints = 2 * variables - 1 + rows.count;
    Steps steps{2 * variables - 1, constraints, memory_limit / copies_of_text};
    const Fraction unit = fraction(worth.numerator, worth.denominator);
    Cost constant = score;
    Cost bound = score;
    Text conclusions;
    for (const Model &model : models) {
        const Cost regret = regret_of(model);
        const Cost least = std::min(regret, model.reason().bound);
        constant += model.constant - regret;
        bound += least - regret;
        conclusions << ' ' << derive(model, least, steps) << ' ' << unit;
    }
    if (!steps.is_complete()) {
        return {};
    }

    const auto valued = [&](Cost cost) {
        return fraction(cost * unit.numerator, unit.denominator);
    };
    Text text{std::move(comments)};
    text.all.reserve(text.all.size() + rows.text.all.size() + steps.text.all.size() +
                     std::size_t{90} * variables);
    write_variables(models, variables, constant, worth, text);
    write_constraints(variables, rows, text);
    text << "RTP range " << valued(bound) << ' ' << valued(score) << '\n';
    write_solution(models, text);
    text << "DER " << steps.next_index - constraints + 1 << '\n' << steps.text.all;
    text << "bound G " << valued(bound) << " OBJ { lin " << count_of(models) + 1 << " 0 "
         << valued(constant) << conclusions.all << " } -1\n";
    return std::move(text.all);
}

} // namespace kcf::vipr
