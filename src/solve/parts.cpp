#include "solve/parts.hpp"

#include "heuristic/bioconsert.hpp"
#include "model/score.hpp"
#include "support/tuning.hpp"

namespace kcf {
namespace {

using namespace tuning::parts;

double pairs_in(const std::vector<Item> &component) {
    return static_cast<double>(component.size()) * static_cast<double>(component.size() - 1);
}

} // namespace

double Parts::table_bytes(const CostRows &rows, const std::vector<std::vector<Item>> &components) {
    double bytes = 0;
    for (const std::vector<Item> &component : components) {
        bytes += component.size() == 1
                     ? 0
                     : CostTable::bytes_needed(count_of(component), rows.largest(), rows.strict());
    }
    return bytes;
}

double Parts::proof_bytes(const std::vector<std::vector<Item>> &components) {
    double bytes = 0;
    for (const std::vector<Item> &component : components) {
        bytes += component.size() == 1 ? 0 : Prover::bytes_needed(count_of(component));
    }
    return bytes;
}

Parts::Parts(const Instance &instance, const CostRows &rows,
             std::vector<std::vector<Item>> components, const SolveOptions &options, Budget &budget)
    : instance_(&instance), components_(std::move(components)), parts_(components_.size()) {
    std::vector<int> wanted;
    double all_pairs = 0;
    double most_pairs = 0;
    for (int index = 0; index < count_of(components_); ++index) {
        if (components_[index].size() > 1) {
            wanted.push_back(index);
            all_pairs += pairs_in(components_[index]);
            most_pairs = std::max(most_pairs, pairs_in(components_[index]));
        }
    }
    const double spare_memory = options.memory_limit - table_bytes(rows, components_);
    const double all_proofs = proof_bytes(components_);
    const Work first_ranking_work = budget.left() / 3;
    std::atomic<Work> spent{0};

    const auto build = [&](int at) {
        const std::vector<Item> &items = components_[wanted[at]];
        // Half a table is of no use, so its work is counted but not limited.
        Budget unlimited(budget.control());
        std::optional<CostTable> table = rows.table(items, unlimited);
        if (!table) {
            return;
        }
        const bool by_ilp = options.method == Method::ilp;
        if ((options.use_strict_median || !by_ilp) && table->has_strict_median()) {
            table->drop_ties();
        }
        Budget own = budget.slice(static_cast<Work>(static_cast<double>(first_ranking_work) *
                                                    pairs_in(items) / all_pairs));
        if (options.method == Method::parcons && count_of(items) > options.parcons_size) {
            Candidate ranking = bioconsert(instance, items, *table, own);
            parts_[wanted[at]] =
                std::make_unique<Part>(items, std::move(*table), std::move(ranking), own);
        } else {
            ProverSettings settings;
            settings.seed = options.seed;
            settings.memory_limit =
                spare_memory * Prover::bytes_needed(count_of(items)) / all_proofs;
            settings.simplex_only = by_ilp;
            settings.use_cuts = !by_ilp;
            if (!by_ilp && !options.use_lp_solve) {
                settings.linear_solver = nullptr;
            }
            parts_[wanted[at]] = std::make_unique<Part>(
                items, std::move(*table), settings, own,
                ProofWishes{by_ilp || options.method == Method::exact, options.proof});
        }
        spent += unlimited.spent() + own.spent();
    };
    if (all_pairs - most_pairs > pairs_per_thread) {
        budget.control().parallel_for(count_of(wanted), build);
    } else {
        for (int at = 0; at < count_of(wanted); ++at) {
            build(at);
        }
    }
    budget.spend(spent);
    complete_ = std::all_of(wanted.begin(), wanted.end(),
                            [&](int index) { return parts_[index] != nullptr; });
}

std::vector<Part *> Parts::open_parts() const {
    std::vector<Part *> open;
    for (const std::unique_ptr<Part> &part : parts_) {
        if (part && !part->proven()) {
            open.push_back(part.get());
        }
    }
    std::stable_sort(open.begin(), open.end(), [](const Part *one, const Part *other) {
        return one->size() > other->size();
    });
    return open;
}

BucketOrder Parts::consensus(const BucketOrder &guess) const {
    BucketOrder order(instance_->item_count);
    Bucket next = 0;
    for (int index = 0; index < count_of(components_); ++index) {
        const std::vector<Item> &items = components_[index];
        if (parts_[index]) {
            next = parts_[index]->place(next, order);
        } else if (items.size() == 1) {
            order[items.front()] = next++;
        } else {
            const BucketOrder inner = projected(guess, items);
            for (int at = 0; at < count_of(items); ++at) {
                order[items[at]] = next + inner[at];
            }
            next += bucket_count(inner);
        }
    }
    return order;
}

std::vector<vipr::Part> Parts::recorded() const {
    std::vector<vipr::Part> all;
    for (const std::unique_ptr<Part> &part : parts_) {
        if (part) {
            all.push_back(part->recorded());
        }
    }
    return all;
}

Cost Parts::regret() const {
    Cost total = 0;
    for (const std::unique_ptr<Part> &part : parts_) {
        total += part ? part->regret() : 0;
    }
    return total;
}

Cost Parts::bound() const {
    Cost total = 0;
    for (const std::unique_ptr<Part> &part : parts_) {
        total += part ? std::min(part->bound(), part->regret()) : 0;
    }
    return total;
}

Effort Parts::effort() const {
    Effort effort;
    effort.components = count_of(components_);
    for (int index = 0; index < count_of(components_); ++index) {
        effort.largest_component = std::max(effort.largest_component, count_of(components_[index]));
        if (parts_[index]) {
            effort.add(parts_[index]->effort());
        }
    }
    return effort;
}

std::vector<bool> Parts::proven_blocks(const std::vector<int> &block) const {
    std::vector<bool> proven(bucket_count(block), true);
    for (int index = 0; index < count_of(components_) && !block.empty(); ++index) {
        if (parts_[index] && !parts_[index]->proven()) {
            proven[block[components_[index].front()]] = false;
        }
    }
    return proven;
}

void Parts::publish(Control &control) {
    // It takes a pass over the rankings, which a call that ends at once should not pay for.
    if (!control.reports_progress_soon() || open_parts().empty()) {
        return;
    }
    if (!cheapest_pairs_) {
        cheapest_pairs_ = score(*instance_, consensus(), control) - regret();
    }
    control.publish(instance_->value(*cheapest_pairs_ + regret()),
                    instance_->bound_value(*cheapest_pairs_ + bound()));
}

} // namespace kcf
