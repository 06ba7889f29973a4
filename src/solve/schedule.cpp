#include "solve/schedule.hpp"

#include "support/tuning.hpp"

#include <cmath>
#include <map>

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

struct Lane {
    ScheduledPart *part;
    bool searches;
    Work work;
};

void run_lanes(const std::vector<Lane> &lanes, double leeway, double end_time, Budget &budget) {
    std::atomic<Work> spent{0};
    const auto run = [&](int index) {
        const Lane &lane = lanes[index];
        const bool by_clock = lane.searches && end_time > 0;
        Budget own = budget.slice(by_clock ? unlimited_work
                                           : portion(lane.work, lane.searches ? 1 : leeway));
        if (lane.searches) {
            lane.part->search({own.left(), end_time}, own);
        } else {
            lane.part->prove(lane.work, own);
        }
        spent += own.spent();
    };
    if (lanes.size() > 1 &&
        (lanes.back().searches || lanes[1].part->size() >= least_threaded_size)) {
        budget.control().parallel_for(count_of(lanes), run);
    } else {
        for (int index = 0; index < count_of(lanes); ++index) {
            run(index);
        }
    }
    budget.spend(std::max<Work>(1, spent));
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

} // namespace

void prove_and_search(const Agenda &agenda, double most_search_share, Budget &budget,
                      const std::function<void()> &when_hard) {
    Control &control = budget.control();
    const double start_time = control.seconds();
    std::map<const ScheduledPart *, double> search_shares;
    for (Work round = first_round; !budget.exhausted();
         round = std::min(2 * round, longest_round)) {
        std::vector<ScheduledPart *> open = open_parts(agenda);
        for (ScheduledPart *part : open) {
            part->prepare_proof(budget);
        }
        open = open_parts(agenda); // a packing may be a proof
        agenda.publish();
        // Where only a proof is wanted, there is nothing more to do for a part that cannot have
        // one.
        if (most_search_share <= least_search_share) {
            open.erase(
                std::remove_if(open.begin(), open.end(),
                               [](const ScheduledPart *part) { return !part->is_being_proven(); }),
                open.end());
        }
        if (open.empty()) {
            return;
        }
        // A search does best in one long run, so the last round takes all that is left.
        const bool first = round == first_round;
        const Work by_clock = first ? unlimited_work : work_in_time_left(budget, start_time);
        const Work left = std::min(budget.left(), by_clock);
        const bool all_search =
            std::all_of(open.begin(), open.end(), [&](const ScheduledPart *part) {
                return !part->is_being_proven() || search_shares[part] > 1 - 2 * least_search_share;
            });
        const bool last = left < 3 * round || (all_search && left < 4 * longest_round);
        const Work work =
            last && !first ? std::max(left, first_round / 10) : std::min(round, left / 3 + 1);

        const std::vector<double> shares = shares_of(open);
        std::vector<Lane> lanes;
        for (const bool searches : {false, true}) {
            for (int index = 0; index < count_of(open); ++index) {
                const double search_share =
                    open[index]->is_being_proven() ? search_shares[open[index]] : 1;
                const double share = shares[index] * (searches ? search_share : 1 - search_share);
                if (share > 0) {
                    lanes.push_back({open[index], searches, portion(work, share)});
                }
            }
        }
        const bool until_deadline = last && by_clock < budget.left() && open.size() == 1;
        // A step of the proof that is cut short is mostly wasted, so it may pass its quota.
        run_lanes(lanes, last ? 1 : 2, until_deadline ? control.time_limit() : 0, budget);

        for (ScheduledPart *part : open) {
            double &share = search_shares[part];
            share = std::min(most_search_share, exchange_and_reshare(*part, share, budget));
        }
        if (first && when_hard && !open_parts(agenda).empty()) {
            when_hard();
        }
        agenda.publish();
    }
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
