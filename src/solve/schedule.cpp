#include "solve/schedule.hpp"

#include "support/tuning.hpp"

#include <cmath>
#include <map>
#include <utility>

namespace kcf {
namespace {

using namespace tuning::schedule;

std::vector<ScheduledPart *> open_parts(const Agenda &agenda) {
    std::vector<ScheduledPart *> open;
    std::copy_if(agenda.parts.begin(), agenda.parts.end(), std::back_inserter(open),
                 [](const ScheduledPart *part) { return !part->proven(); });
    return open;
}

// Each part's share of a round grows with its number of pairs.
std::vector<double> shares_of(const std::vector<ScheduledPart *> &open) {
    std::vector<double> shares;
    shares.reserve(open.size());
    for (const ScheduledPart *part : open) {
        shares.push_back(part->pair_count());
    }
    const double total = std::accumulate(shares.begin(), shares.end(), 0.0);
    for (double &share : shares) {
        share /= total;
    }
    return shares;
}

Work portion(Work work, double share) {
    return 1 + static_cast<Work>(static_cast<double>(work) * share);
}

// The work that the time left has room for at the pace so far.
Work work_in_time_left(const Budget &budget, double start_time) {
    const Control &control = budget.control();
    if (!control.has_time_limit()) {
        return unlimited_work;
    }
    const double now = control.seconds();
    const double pace = static_cast<double>(budget.spent()) / (now - start_time);
    return static_cast<Work>(
        std::clamp<double>(pace * (control.time_limit() - now), 0, unlimited_work));
}

// A search with a small share is likely to be dropped, so it waits and does not hold a thread.
enum class Job { proof, search, later_search };

struct Lane {
    ScheduledPart *part;
    Job job;
    Work work;
};

// The lanes are in the order of their jobs. A part's search is dropped if its proof ends.
void run_lanes(const std::vector<Lane> &lanes, double leeway, double end_time, Budget &budget) {
    std::map<const ScheduledPart *, std::atomic<bool>> proven;
    for (const Lane &lane : lanes) {
        proven[lane.part] = false;
    }
    std::vector<Work> spent(lanes.size());
    const auto run = [&](int index) {
        const auto [part, job, work] = lanes[index];
        std::atomic<bool> &is_proven = proven.at(part);
        Budget own = budget.slice(job == Job::proof ? portion(work, leeway)
                                                    : (end_time > 0 ? unlimited_work : work));
        if (job == Job::proof) {
            is_proven = part->prove(work, own);
        } else if (!is_proven) {
            own.abandon_when(is_proven);
            part->search({own.left(), end_time}, own);
        }
        spent[index] = own.spent();
    };
    const auto run_together = [&](int first, int end) {
        if (end - first > 1 && (lanes[end - 1].job != Job::proof ||
                                lanes[first + 1].part->size() >= least_threaded_size)) {
            budget.control().parallel_for(end - first, [&](int index) { run(first + index); });
            return;
        }
        for (int index = first; index < end; ++index) {
            run(index);
        }
    };
    const auto leading =
        static_cast<int>(std::count_if(lanes.begin(), lanes.end(), [](const Lane &lane) {
            return lane.job != Job::later_search;
        }));
    run_together(0, leading);
    run_together(leading, count_of(lanes));

    Work counted = 0;
    for (int index = 0; index < count_of(lanes); ++index) {
        counted +=
            lanes[index].job != Job::proof && proven.at(lanes[index].part) ? 0 : spent[index];
    }
    budget.spend(std::max<Work>(1, counted));
}

// Ends a part's round, and returns the search's share of the next.
double exchange_and_reshare(ScheduledPart &part, double share, Budget &budget) {
    const auto gap = static_cast<double>(part.regret() - part.bound());
    const ScheduledPart::Gains gains = part.exchange(budget);
    const auto left = static_cast<double>(part.regret() - part.bound());
    if (gains.search <= 0 && left < near_gap_share * static_cast<double>(part.regret())) {
        return idle_search_share;
    }
    // In a large part, the first rounds go to setting up.
    const bool paying = part.awaits_first_bound() ||
                        (gains.proof >= paying_share * gap && gains.proof >= gains.search);
    return paying ? least_search_share : std::min(1 - least_search_share, share + 0.4);
}

class Rounds {
public:
    Rounds(const Agenda &agenda, double most_search_share, LastResort last_resort, Budget &budget)
        : agenda_(&agenda), most_search_share_(most_search_share),
          last_resort_(std::move(last_resort)), budget_(&budget) {}

    void run() {
        for (; !budget_->exhausted(); length_ = std::min(2 * length_, longest_round)) {
            if (!is_first() && (is_all_search(open_parts(*agenda_)) ||
                                work_left() < 3 * length_ + 2 * last_resort_.work)) {
                take_last_resort();
            }
            const std::vector<ScheduledPart *> open = prepared_parts();
            if (open.empty()) {
                return;
            }
            take_round(open);
        }
        take_last_resort();
    }

private:
    bool is_first() const { return length_ == first_round; }

    Work work_left() const {
        return std::min(budget_->left(),
                        is_first() ? unlimited_work : work_in_time_left(*budget_, start_time_));
    }

    double search_share(const ScheduledPart *part) {
        return part->is_being_proven() ? search_shares_[part] : 1;
    }

    bool is_all_search(const std::vector<ScheduledPart *> &open) {
        return std::all_of(open.begin(), open.end(), [&](const ScheduledPart *part) {
            return search_share(part) > 1 - 2 * least_search_share;
        });
    }

    void take_last_resort() {
        if (last_resort_.run && !open_parts(*agenda_).empty() &&
            !budget_->control().interrupted()) {
            std::exchange(last_resort_, {}).run();
        }
    }

    std::vector<ScheduledPart *> prepared_parts() {
        for (ScheduledPart *part : open_parts(*agenda_)) {
            part->prepare_proof(*budget_);
        }
        std::vector<ScheduledPart *> open = open_parts(*agenda_); // a packing may be a proof
        agenda_->publish();
        // Where only a proof is wanted, there is nothing more to do for a part that cannot have
        // one.
        if (most_search_share_ <= least_search_share) {
            open.erase(
                std::remove_if(open.begin(), open.end(),
                               [](const ScheduledPart *part) { return !part->is_being_proven(); }),
                open.end());
        }
        return open;
    }

    std::vector<Lane> lanes_for(const std::vector<ScheduledPart *> &open, Work work) {
        const std::vector<double> shares = shares_of(open);
        std::vector<Lane> lanes;
        for (int index = 0; index < count_of(open); ++index) {
            const double searching = search_share(open[index]);
            if (searching < 1) {
                lanes.push_back(
                    {open[index], Job::proof, portion(work, shares[index] * (1 - searching))});
            }
            if (searching > 0) {
                lanes.push_back({open[index],
                                 searching > least_search_share ? Job::search : Job::later_search,
                                 portion(work, shares[index] * searching)});
            }
        }
        std::stable_sort(lanes.begin(), lanes.end(),
                         [](const Lane &one, const Lane &other) { return one.job < other.job; });
        return lanes;
    }

    void take_round(const std::vector<ScheduledPart *> &open) {
        // A search does best in one long run, so the last round takes all that is left.
        const Work left = work_left();
        const bool last = left < 3 * length_ || (is_all_search(open) && left < 4 * longest_round);
        const Work work = last && !is_first() ? std::max(left, first_round / 10)
                                              : std::min(length_, left / 3 + 1);
        const bool until_deadline = last && left < budget_->left() && open.size() == 1;
        // A step of the proof that is cut short is mostly wasted, so it may pass its quota.
        run_lanes(lanes_for(open, work), last ? 1 : 2,
                  until_deadline ? budget_->control().time_limit() : 0, *budget_);
        for (ScheduledPart *part : open) {
            double &share = search_shares_[part];
            share = std::min(most_search_share_, exchange_and_reshare(*part, share, *budget_));
        }
        agenda_->publish();
    }

    const Agenda *agenda_;
    double most_search_share_;
    LastResort last_resort_;
    Budget *budget_;
    double start_time_ = budget_->control().seconds();
    Work length_ = first_round;
    std::map<const ScheduledPart *, double> search_shares_;
};

} // namespace

void prove_and_search(const Agenda &agenda, double most_search_share, Budget &budget,
                      LastResort last_resort) {
    Rounds(agenda, most_search_share, std::move(last_resort), budget).run();
}

void search_only(const Agenda &agenda, Budget &budget) {
    Control &control = budget.control();
    std::vector<ScheduledPart *> open = open_parts(agenda);
    // The smallest goes first, and leaves what it does not need to the others.
    for (; !open.empty() && !budget.exhausted(); open.pop_back()) {
        const double share = shares_of(open).back();
        const double now = control.seconds();
        const double end_time =
            control.has_time_limit() ? now + share * (control.time_limit() - now) : 0;
        open.back()->search({portion(budget.left(), share), end_time}, budget);
        open.back()->exchange(budget);
        agenda.publish();
    }
}

} // namespace kcf
