// Every tuning value of the solvers, with its purpose and its sensible range, under the file that
// uses it. They trade time against quality; none can make a score, a bound or a range untrue.
#pragma once

#include "support/budget.hpp"

#include <stdexcept>

namespace kcf::tuning {

// A value outside its range does not compile.
template <class Number>
constexpr Number knob(Number value, double least, double most) {
    if (static_cast<double>(value) < least || static_cast<double>(value) > most) {
        throw std::out_of_range("a tuning value");
    }
    return value;
}

// solve/by_tables.cpp
namespace by_tables {
// Past this many items in one programme, lp_solve takes minutes for a single node.
constexpr auto most_ilp_items = knob<int>(150, 50, 400);
// The share of the memory limit that cost tables may take; the rest is for searching and proving.
constexpr auto most_table_share = knob<double>(0.75, 0.3, 0.9);
// The share of the work that the search may take from the proof under `exact`.
constexpr auto search_share_of_exact = knob<double>(0.1, 0, 0.1);
// Without a proof, `auto` also runs BioConsert, if that needs no more than this share of the limit.
constexpr auto bioconsert_share = knob<double>(0.25, 0, 0.5);
// Partitioning and the tables take a pass over all pairs each. They beat windows only if the work
// limit leaves this many passes more for solving.
constexpr auto least_solving_passes = knob<double>(3, 1, 30);
// With this much left for solving, a large problem gets tables anyway, for the sake of a real
// bound.
constexpr auto least_solving_work = knob<double>(5e7, 1e6, 1e9);
// A pass over all pairs that is this short is made whatever the work limit.
constexpr auto negligible_pass = knob<double>(50'000, 0, 1e6);
} // namespace by_tables

// solve/part.cpp
namespace part {
// Twins are merged if they are this share of the items; fewer do not repay a copy of the table in
// wider cells.
constexpr auto least_twin_share = knob<double>(0.05, 0, 0.5);
} // namespace part

// solve/part_proof.cpp
namespace part_proof {
// Branch and cut mostly ends much sooner than the subset programme, and gets this share of the
// programme's work to try.
constexpr auto share_before_subsets = knob<double>(0.5, 0.1, 2);
// A subset programme of so little work ends before a relaxation is set up.
constexpr auto quick_subset_work = knob<double>(30'000, 5000, 200000);
// Branch and cut needs about this much work for each pair that the ranking pays for, before its
// bound is better than a packing's.
constexpr auto work_per_paid_pair = knob<double>(10'000, 2000, 50000);
// With fewer paid pairs than this, branch and cut has a bound so soon that no packing is made.
constexpr auto least_packed_pairs = knob<double>(50'000, 1000, 500000);
// The share of the work limit that packing may take.
constexpr auto packing_share = knob<double>(0.25, 0.05, 0.5);
// The first packing may take this much work, unless even the quickest takes more.
constexpr auto first_packing_work = knob<double>(3e9, 2e8, 1e10);
// Packing ends once a pass closes less than this share of the gap.
constexpr auto paying_packing_share = knob<double>(0.02, 0.005, 0.2);
// Beside branch and cut, a further packing waits until that has failed to beat the last one with
// so many times the packing's work.
constexpr auto work_before_repacking = knob<int>(4, 1, 20);
} // namespace part_proof

// solve/parts.cpp
namespace parts {
// Fewer pairs than this are not worth starting a thread for.
constexpr auto pairs_per_thread = knob<double>(20'000, 1e3, 1e6);
} // namespace parts

// solve/schedule.cpp
namespace schedule {
// Most proofs end within the first round, which has no search.
constexpr auto first_round = knob<Work>(work_per_second / 4, 1e7, 1e9);
// Rounds stop doubling here, so that progress and better rankings are still passed on.
constexpr auto longest_round = knob<Work>(32 * work_per_second, 4e9, 1e11);
// The least share of a round that the search gets under `auto`, and that the proof gets.
constexpr auto least_search_share = knob<double>(0.1, 0.02, 0.3);
// A proof is paying if a round closed this much of the gap.
constexpr auto paying_share = knob<double>(0.2, 0.05, 0.5);
// Smaller parts are done before a thread has started.
constexpr auto least_threaded_size = knob<int>(30, 10, 100);
// A proof is near once its gap is below this share of the regret, even if the bound rises slowly.
constexpr auto near_gap_share = knob<double>(0.01, 0, 0.02);
// The search's share of the work while a proof is near and the search finds nothing.
constexpr auto idle_search_share = knob<double>(0.03, 0, 0.1);
} // namespace schedule

// solve/sparse_part.cpp
namespace sparse_part {
// A core of sparse costs with no more items than this gets a table at once.
constexpr auto most_tiny_items = knob<int>(24, 8, 64);
// A core of sparse costs with more items than this never gets a table.
constexpr auto most_dense_items = knob<int>(2000, 100, 10000);
// A sparse relaxation beats the packing only with about this much work for each link.
constexpr auto least_proof_work = knob<double>(10'000, 1000, 100000);
// On a core of sparse costs up to this size, the dense search finds what annealing misses.
constexpr auto most_population_items = knob<int>(300, 0, 1000);
// A sparse core's first run of annealing has this many sweeps, if the work allows.
constexpr auto first_sweeps = knob<double>(100, 20, 1000);
// The most of a sparse core's work that its first run of annealing may take.
constexpr auto first_search_share = knob<double>(0.1, 0.02, 0.3);
// The most of a sparse core's work that packing cycles may take.
constexpr auto packing_share = knob<double>(0.2, 0.05, 0.5);
// Without any limit, a sparse core's first steps are sized as if this much work were left.
constexpr auto most_planned_work = knob<double>(100e9, 10e9, 1000e9);
} // namespace sparse_part

// solve/sparse_search.cpp
namespace sparse_search {
// Cutting the ranking into windows afresh costs as much as several sweeps of annealing.
constexpr auto most_sweeps_per_phase = knob<int>(20, 4, 30);
// A short run of annealing has fewer sweeps in a phase, so that items still cross between windows.
constexpr auto least_phases = knob<int>(8, 2, 20);
// A window of annealing with fewer links than this is done before a second thread could help.
constexpr auto least_window_links = knob<int>(5000, 1000, 100000);
// Windows of annealing are this many times as wide as the mean distance between compared items.
constexpr auto window_spans = knob<double>(8, 2, 50);
// With ties, one phase of annealing in this many moves whole buckets.
constexpr auto bucket_phase_period = knob<int>(3, 2, 10);
} // namespace sparse_search

// solve/sparse_solve.cpp
namespace sparse_solve {
// Sparse costs are chosen where the rankings speak of no more than this share of the pairs.
constexpr auto most_mentioned_share = knob<double>(0.25, 0.02, 0.5);
// The share of the work that the search on sparse costs may take from the proof under `exact`.
constexpr auto sparse_search_share_of_exact = knob<double>(0.1, 0, 0.1);
// A small core's search tree needs memory too, so each core may use this share of what is spare.
constexpr auto least_memory_share = knob<double>(0.004, 0.0005, 0.05);
} // namespace sparse_solve

// solve/subset_proof.cpp
namespace subset_proof {
// Past these sizes the subset programme takes more than a few seconds.
constexpr auto most_strict_subset_items = knob<int>(26, 10, 30);
// With ties, the subset programme takes three times as long for each further item.
constexpr auto most_tied_subset_items = knob<int>(19, 8, 20);
} // namespace subset_proof

// solve/table_free.cpp
namespace table_free {
// The fewest items in a window.
constexpr auto narrowest_window = knob<int>(16, 4, 64);
// The most items in a window.
constexpr auto widest_window = knob<int>(2048, 256, 8192);
// The width is chosen so that the budget lasts for about this many passes.
constexpr auto wanted_passes = knob<double>(4, 1, 10);
// Roughly what a window takes for each of its pairs.
constexpr auto work_per_pair = knob<double>(4, 1, 20);
} // namespace table_free

// solve/tiers.cpp
namespace tiers {
// The share of the limits that goes to the solve without tiers.
constexpr auto guide_share = knob<double>(0.1, 0.01, 0.5);
// The most work for the solve without tiers, for each pair of items and each tier.
constexpr auto guide_work_per_pair = knob<double>(2000, 100, 100000);
// The new starts of the search over tiers in each round, at first.
constexpr auto first_restarts = knob<int>(8, 4, 100);
// The proof over tiers gets so many times the work of the search.
constexpr auto proof_work_factor = knob<Work>(8, 1, 100);
// Without a proof, the search over tiers ends after so many new starts in a row that find nothing.
constexpr auto most_idle_restarts = knob<int>(2000, 100, 100000);
} // namespace tiers

// solve/window_search.cpp
namespace window_search {
// A population pays only if the work allows it this many children.
constexpr auto least_children = knob<double>(50, 10, 500);
// Each pass cuts at other places. Local search on the whole table gets the share of one more.
constexpr auto passes = knob<int>(3, 1, 10);
// Passes that need less than their share leave room for more, until so many in a row gain nothing.
constexpr auto most_idle_passes = knob<int>(10, 1, 30);
// In a smaller table, a few rounds of local search from random starts do as well as annealing.
constexpr auto least_annealed_items = knob<int>(3000, 1000, 10000);
// So does a population that can afford this many children.
constexpr auto ample_children = knob<double>(500, 100, 5000);
// The share of a search that annealing may take.
constexpr auto annealing_share = knob<double>(0.5, 0.1, 0.9);
// With fewer sweeps, annealing ends no better than local search.
constexpr auto least_sweeps = knob<int>(60, 20, 200);
// More sweeps than this gain little.
constexpr auto most_sweeps = knob<int>(400, 100, 5000);
} // namespace window_search

// medians/block_study.cpp
namespace block_study {
// Up to so many items, a strict table's sets are searched faster than a relaxation is solved.
constexpr auto most_plain_items = knob<int>(12, 8, 16);
// The same, for a table with ties.
constexpr auto most_plain_tied_items = knob<int>(8, 7, 10);
// The proof of one end of a range is not begun with less work than this for each pair.
constexpr auto least_probe_work_per_pair = knob<Work>(200, 50, 2000);
// The work for each pair that the graph of medians gets in a small segment.
constexpr auto brief_graph_work_per_pair = knob<Work>(300, 50, 2000);
// The most work for the graph of medians before a relaxation is tried.
constexpr auto first_graph_work = knob<Work>(100'000, 20000, 3000000);
// The work for the graph of medians after a relaxation, unless the segment is large.
constexpr auto last_graph_work = knob<Work>(30'000'000, 1000000, 1000000000);
// A random walk or a relaxation with less work than this for each pair ends before it is of use.
constexpr auto least_work_per_pair = knob<Work>(50, 10, 200);
// Annealing with less work than this for each pair cools too fast to beat plain free moves.
constexpr auto least_annealing_work_per_pair = knob<Work>(1500, 100, 10000);
// Freeing more sets than fit in this many bytes would delay the return after a cancel.
constexpr auto most_graph_bytes = knob<double>(100e6, 10e6, 500e6);
} // namespace block_study

// medians/consensus.cpp
namespace consensus {
// The work for the ranges of the leading places, however short the solve was.
constexpr auto least_urgent_work = knob<Work>(7'000'000, 2000000, 30000000);
// The same, when the user has named the places that matter.
constexpr auto least_work_for_top = knob<Work>(2'000'000'000, 10000000, 10000000000);
// In a larger component, single ends are out of reach of a proof, and the cut gets half that work.
constexpr auto most_provable_items = knob<int>(400, 100, 2000);
// The work for the ranges of all other places, however short the solve was.
constexpr auto least_spare_work = knob<Work>(300'000, 0, 3000000);
// The share of the solve's work that the ranges of the leading places may add.
constexpr auto urgent_share = knob<double>(0.15, 0.05, 2);
// The share of the solve's work that the ranges of all other places may add.
constexpr auto spare_share = knob<double>(0.02, 0, 1);
// The work for the ranges of a consensus in tiers, however short the solve was.
constexpr auto least_tier_work = knob<Work>(200'000'000, 200000000, 2000000000);
// The most work for annealing towards the preferred median, unless the user has named a top.
constexpr auto most_choice_work = knob<Work>(100'000'000, 0, 2000000000);
// A block of up to so many items gets a table, however short the solve was.
constexpr auto least_tabled_items = knob<int>(1200, 100, 5000);
// The same for a solution without blocks, or one whose time is up.
constexpr auto least_hurried_items = knob<int>(128, 16, 512);
// A solve that uses up its time limit may pass it by so many seconds, to find some witnesses.
constexpr auto grace_seconds = knob<double>(0.02, 0, 0.05);
// With more entries than this in the rankings, that grace is too short to read them.
constexpr auto most_hurried_entries = knob<double>(1e6, 1e5, 1e7);
// A larger block gets a table if the solve did this much work for each of its pairs.
constexpr auto solve_work_per_tabled_pair = knob<double>(200, 30, 3000);
// The share of a work limit set by the user by which the choice and the ranges may pass it.
constexpr auto overrun_share = knob<double>(0.25, 0, 1);
} // namespace consensus

// medians/equal_moves.cpp
namespace equal_moves {
// How often a random walk moves each item. Items that are free to go anywhere are close to uniform
// after two moves.
constexpr auto walk_sweeps = knob<int>(2, 1, 8);
// A move is priced no further once it changes the score by so many of the table's largest entry.
constexpr auto farthest_detour = knob<std::int64_t>(6, 2, 100);
} // namespace equal_moves

// medians/medians.cpp
namespace medians {
// The memory that a front end may need to print one item of one listed median.
constexpr auto bytes_per_listed_rank = knob<double>(256, 32, 1024);
// The seconds that a front end may need to print one item of one listed median.
constexpr auto seconds_per_listed_rank = knob<double>(1e-6, 1e-7, 1e-5);
// The share of the time limit that printing the list of medians may take.
constexpr auto printing_share = knob<double>(0.25, 0.05, 0.5);
} // namespace medians

// medians/neighbour_walk.cpp
namespace neighbour_walk {
// Passes over sparse costs that move each item freely towards its preferred place.
constexpr auto neighbour_sweeps = knob<int>(3, 1, 20);
// So many of the first items of sparse costs are moved, since each link then misses the cache.
constexpr auto most_walked_neighbours = knob<int>(100'000, 1000, 10000000);
} // namespace neighbour_walk

// medians/probe.cpp
namespace probe {
// A proof for one end of a range first lets a unit of cost outweigh so many places. A small scale
// is proven sooner, but only if no worse ranking gains more places than that.
constexpr auto first_scale = knob<std::int64_t>(24, 1, 100);
// The factor by which that scale grows when a worse ranking wins.
constexpr auto scale_growth = knob<std::int64_t>(2, 2, 10);
// A proof for one end of a range looks at its bound after so much work.
constexpr auto probe_step = knob<Work>(200'000, 10000, 10000000);
} // namespace probe

// medians/walk.cpp
namespace walk {
// Passes of free moves towards the preferred ranking. Later ones change little.
constexpr auto most_approach_sweeps = knob<int>(8, 2, 50);
// Random walks in a row that widen no range, before the search for witnesses ends, or half of
// all its walks if that is more.
constexpr auto most_idle_walks = knob<int>(2, 1, 10);
// Annealing towards the preferred ranking is run so many times, and the nearest result is kept.
constexpr auto annealing_runs = knob<int>(8, 1, 32);
// The most work for each pair of items in one run of annealing towards the preferred ranking.
constexpr auto annealing_work_per_pair = knob<Work>(5000, 100, 100000);
// Annealing towards the preferred ranking cools by a fifth so many times.
constexpr auto cooling_stages = knob<int>(20, 5, 50);
} // namespace walk

// medians/window_walk.cpp
namespace window_walk {
// The width of the windows in which witnesses are sought, however short the solve was.
constexpr auto narrowest_walk = knob<int>(32, 8, 64);
// The width of those windows after the longest solve.
constexpr auto widest_walk = knob<int>(256, 64, 256);
// So many of the first items are walked in windows, and those around the user's cut.
constexpr auto most_walked_items = knob<int>(50'000, 1000, 1000000);
// Of a solve's work, the witnesses in windows take about a tenth.
constexpr auto solve_work_per_pair = knob<Work>(600, 100, 6000);
} // namespace window_walk

// exact/tree/branching.cpp
namespace branching {
// A variable nearer than this to a bound is branched on only if there is no other.
constexpr auto least_branch_fraction = knob<double>(0.02, 0.005, 0.2);
// Variables probed for the first branch, before anything is known of gains.
constexpr auto first_candidates = knob<int>(4, 2, 10);
// Variables probed for a branch, for each level of the tree expected below it.
constexpr auto candidates_per_level = knob<double>(0.7, 0.3, 3);
// The most variables probed for one branch.
constexpr auto most_candidates = knob<int>(12, 2, 30);
} // namespace branching

// exact/tree/climb.cpp
namespace climb {
// The step size grows slowly in the first climb, or it would outrun the rows still to be found.
constexpr auto first_growth = knob<double>(1.1, 1.02, 1.3);
// A later climb starts from this small step size, to move the values.
constexpr auto restart_step = knob<double>(1, 0.3, 4);
// The step size grows fast in a later climb, to sharpen the bound.
constexpr auto restart_growth = knob<double>(1.3, 1.1, 2);
// The step size of probes and dives.
constexpr auto probe_step = knob<double>(1.5, 0.5, 5);
// Proximal steps in a round of a climb; the root's first rounds take fewer, to get rows sooner.
constexpr auto most_steps = knob<int>(6, 2, 12);
// Proximal steps in a round of a probe or a dive.
constexpr auto probe_steps = knob<int>(6, 2, 12);
// A climb ends when a round closes less than this share of what is open.
constexpr auto stall_share = knob<double>(0.1, 0.01, 0.5);
// The bound dips after a restart, so a climb that is not given up has at least this many rounds.
constexpr auto least_rounds = knob<int>(5, 2, 10);
// How often a node that may close climbs again, each time from higher and for longer.
constexpr auto most_repeats = knob<int>(3, 0, 6);
// A node is worked on while this many more rounds like the last would lift its value to the cutoff.
constexpr auto hoped_rounds = knob<double>(5, 0, 10);
// A node whose value is within this share of a typical cost of the cutoff may still close.
constexpr auto hoped_cost = knob<double>(0.01, 0, 0.2);
// A value that passes the cutoff by less takes longer to turn into a bound than a branch does.
constexpr auto least_margin = knob<double>(0.1, 0, 0.5);
// From this typical cost on, a proof needs more digits than the sweeps give, so lp_solve is tried
// before any further climb.
constexpr auto least_precise_cost = knob<double>(1000, 10, 1e6);
// A node takes at least this many rounds before it is given up for a branch.
constexpr auto least_node_rounds = knob<int>(3, 1, 6);
// The step size at which a node of the tree starts.
constexpr auto node_step = knob<double>(1.5, 0.5, 4);
// How fast the step size grows in a node of the tree.
constexpr auto node_growth = knob<double>(1.4, 1.1, 2);
// The first climb rounds its values once they reach this share of the best ranking's regret.
constexpr auto worth_rounding = knob<double>(0.9, 0.5, 1);
// lp_solve takes a fraction of a second on a core of this many rows.
constexpr auto most_core_rows = knob<int>(3000, 200, 10000);
// On a core of this many rows, lp_solve is quicker than further climbs that need many digits.
constexpr auto most_early_rows = knob<int>(500, 50, 3000);
// How often lp_solve may solve one node's core, each time with new rows.
constexpr auto most_core_solves = knob<int>(10, 1, 50);
} // namespace climb

// exact/tree/crew.cpp
namespace crew {
// A task on a node of fewer rows is done before another thread has taken it.
constexpr auto least_threaded_rows = knob<int>(500, 100, 5000);
} // namespace crew

// exact/tree/dense_problem.cpp
namespace dense_problem {
// Passes of level moves in the local search that follows a rounding, to cross plateaus.
constexpr auto rounding_drifts = knob<int>(3, 0, 4);
} // namespace dense_problem

// exact/tree/dive.cpp
namespace dive {
// A dive gives up after fixing variables this many times.
constexpr auto deepest_dive = knob<int>(60, 5, 200);
// Rounds after each time that a dive fixes variables.
constexpr auto rounds_per_level = knob<int>(2, 1, 4);
// A dive leaves a variable alone that is nearer than this to a bound.
constexpr auto least_dive_fraction = knob<double>(0.1, 0.02, 0.3);
// A dive fixes one in this many of a region's variables at once; more might contradict each other.
constexpr auto variables_per_fix = knob<int>(1000, 50, 5000);
} // namespace dive

// exact/tree/prover.cpp
namespace prover {
// The root climbs at least this often before it branches.
constexpr auto least_root_climbs = knob<int>(2, 1, 10);
// The root branches once a climb closes less than this share of the gap.
constexpr auto paying_climb_share = knob<double>(0.12, 0.01, 0.3);
// The same for a second root, whose tree is known to be long.
constexpr auto paying_second_share = knob<double>(0.05, 0.01, 0.3);
// A first tree is judged once it has had this share of its root's work.
constexpr auto least_first_tree = knob<double>(0.5, 0.1, 5);
// It is given up if, at its pace so far, it needs this many times its root's work more.
constexpr auto longest_first_tree = knob<double>(6, 1, 50);
// Dives may take this share of the work; it shrinks while they find nothing.
constexpr auto dive_share = knob<double>(0.35, 0.05, 1);
// Rounds in which a probe shows what fixing a variable does.
constexpr auto probe_rounds = knob<int>(2, 1, 5);
// Open nodes that are branched together, so that threads have tasks enough to share evenly.
constexpr auto nodes_at_once = knob<int>(3, 1, 8);
// The last share of a run goes to raising the lowest bounds of the open nodes.
constexpr auto sharpening_share = knob<double>(0.1, 0, 0.3);
} // namespace prover

// exact/tree/sparse_problem.cpp
namespace sparse_problem {
// Sweeps of cold annealing that follow a rounding of sparse values.
constexpr auto rounding_sweeps = knob<int>(12, 2, 30);
} // namespace sparse_problem

// exact/tree/tier_tree.cpp
namespace tier_tree {
// The sweeps over a node's pairs between two looks at its bound.
constexpr auto sweeps_per_round = knob<int>(4, 1, 20);
// A node is split once a round closes less than this share of its gap.
constexpr auto stall_share = knob<double>(0.02, 0.001, 0.2);
// Spans are narrowed during a climb once this share of the free items would lose a tier.
constexpr auto narrowing_share = knob<double>(0.1, 0.01, 0.5);
// Open nodes keep their shares. Past this many bytes the highest bound goes first, which adds few.
constexpr auto most_open_bytes = knob<double>(200e6, 1e6, 2e9);
// Two nodes are worth two threads if their shares take this many bytes.
constexpr auto least_threaded_bytes = knob<double>(20e3, 1e3, 1e6);
} // namespace tier_tree

// exact/tree/worker.cpp
namespace worker {
// The step size of the first round, in units of the inverse of the mean regret of a paid pair.
constexpr auto first_step = knob<double>(1.5, 0.5, 4);
// When a search adds less than this share of the rows, it is time for a fine one.
constexpr auto few_rows = knob<double>(0.01, 0.001, 0.1);
// A row without a multiplier is kept for this many rounds, since many are soon wanted again.
constexpr auto row_patience = knob<int>(0, 0, 10);
// Within a long climb, the kernel is called once per this many times its own work, so that an
// interruption finds a recent bound.
constexpr auto work_between_bounds = knob<int>(10, 3, 50);
// With fewer rows, half a round is over before another thread has begun to seek rows.
constexpr auto least_overlapped_rows = knob<int>(1000, 200, 10000);
} // namespace worker

// exact/cuts/cycles.cpp
namespace cycles {
// How many last arcs are tried for a path, in search of one that two more arcs complete.
constexpr auto last_arc_tries = knob<int>(4, 1, 10);
// A cycle with more arcs is not worth a row while the search is coarse.
constexpr auto longest_coarse_cycle = knob<int>(12, 4, 50);
} // namespace cycles

// exact/cuts/local_cuts.cpp
namespace local_cuts {
// The items on which a cut is sought. Each one more triples the work.
constexpr auto items_with_ties = knob<int>(6, 6, 8);
// Each one more doubles the work. Below six, the triangles say everything.
constexpr auto items_without_ties = knob<int>(8, 6, 8);
// A pair leads the search if its value is this far from 0 and from 1.
constexpr auto least_fraction = knob<double>(0.15, 0.02, 0.4);
// A round's work for each such pair.
constexpr auto work_per_fraction = knob<int>(2500, 500, 10000);
// The share of that work that goes to new shapes.
constexpr auto discovery_share = knob<double>(0.5, 0.1, 0.9);
// The share of those that start from the items of a row.
constexpr auto extension_share = knob<double>(0.5, 0, 1);
// Each item that is gathered is the most fractional of this many.
constexpr auto contenders = knob<int>(10, 2, 50);
// How often a new shape is fitted again to the items that it has moved to.
constexpr auto refinements = knob<int>(1, 0, 3);
// The least distance of the values from a cut that is worth its sweeps.
constexpr auto least_depth = knob<double>(0.015, 0.005, 0.1);
// A round adds at most this many cuts for each fractional pair.
constexpr auto most_cut_share = knob<double>(0.2, 0.02, 1);
// A cut is left out if its pairs are, on average, in more of the round's deeper cuts than this.
constexpr auto most_crowding = knob<int>(3, 1, 20);
} // namespace local_cuts

// exact/cuts/small_polytope.cpp
namespace small_polytope {
// Values that are nearer to the rankings' hull than this get no cut.
constexpr auto least_distance = knob<double>(0.01, 0.003, 0.05);
// The nearest point is found well enough once its cut has this share of the distance.
constexpr auto nearness = knob<double>(0.95, 0.8, 0.999);
// The step between the lengths at which a direction is rounded.
constexpr auto scale_step = knob<double>(0.35, 0.1, 1);
// Larger coefficients make a row slower to sweep, so they must cut this many times as deep.
constexpr auto least_deepening = knob<float>(1.05F, 1, 1.5);
} // namespace small_polytope

// exact/cuts/odd_cycle_cuts.cpp
namespace odd_cycle_cuts {
// The search for odd cycles moves a variable that is nearer than this to a bound there.
constexpr auto least_cut_fraction = knob<double>(0.05, 0.01, 0.2);
// A weaker odd-cycle cut slows the sweeps by more than it raises the bound.
constexpr auto least_violation = knob<double>(0.05, 0.01, 0.3);
// A denser odd-cycle cut slows the sweeps by more than it raises the bound.
constexpr auto most_terms = knob<int>(200, 20, 1000);
// A row gives an edge for each two of its fractional variables, so one with more is left out.
constexpr auto most_fractional_in_row = knob<int>(8, 3, 20);
// Added to each edge's weight, for short odd cycles and so sparse cuts.
constexpr auto edge_surcharge = knob<double>(0.01, 0.001, 0.05);
// A variable this near to one that lies on no light odd cycle is not tried either.
constexpr auto near_failure = knob<double>(0.15, 0, 0.5);
// The search for odd cycles may take this much work for each row of the relaxation.
constexpr auto cut_work_per_row = knob<int>(120, 50, 2000);
// The search for an odd cycle through one variable gives up after this much work.
constexpr auto cut_work_per_source = knob<int>(20000, 5000, 500000);
} // namespace odd_cycle_cuts

// exact/cuts/sparse_paths.cpp
namespace sparse_paths {
// A search for a path row may settle this many times the root of the item count at first.
constexpr auto path_reach = knob<double>(2, 0.3, 20);
// A pair without a violated path row is not tried again for up to this many rounds.
constexpr auto longest_path_rest = knob<int>(4, 0, 10);
// In a coarse search, each step of a path counts for this much, so that rows are short.
constexpr auto coarse_hop = knob<double>(0.01, 0.001, 0.1);
} // namespace sparse_paths

// exact/cuts/stars.cpp
namespace stars {
// A star has eight terms or more, so it must be violated by this much to pay for its sweeps.
constexpr auto least_star_violation = knob<double>(0.03, 0.005, 0.2);
// How many stars are grown around each centre in a round.
constexpr auto star_tries = knob<int>(2, 1, 8);
// A round adds at most this many stars for each variable that has moved.
constexpr auto most_star_share = knob<double>(0.2, 0.02, 1);
// A star is grown only from a leaf that gains this share of the tie within its centre.
constexpr auto promising_gain = knob<double>(0.4, 0.2, 0.5);
// Each leaf after those of the smallest star must add this much to its violation.
constexpr auto leaf_surcharge = knob<double>(0.04, 0.01, 0.3);
} // namespace stars

// exact/cuts/triangles.cpp
namespace triangles {
// The search for triangles is split into tasks of this many variables.
constexpr auto triangle_batch_size = knob<int>(2000, 500, 50000);
} // namespace triangles

// exact/relax/packing.cpp
namespace packing {
// The pairs that are sampled to tell how many a ranking pays for.
constexpr auto paid_pair_samples = knob<int>(4096, 500, 50000);
// A piece of so many items is packed within the cache.
constexpr auto cached_piece_items = knob<int>(2200, 500, 4000);
// The most pieces that are packed at the same time.
constexpr auto most_pieces_at_once = knob<int>(16, 1, 64);
} // namespace packing

// exact/relax/packing_cycles.cpp
namespace packing_cycles {
// How many second items are tried for a cycle of four through a backward arc that has no triangle.
constexpr auto square_tries = knob<int>(48, 4, 256);
// How many second items are tried for a cycle of four when a packing is swapped about.
constexpr auto swap_square_tries = knob<int>(8, 1, 64);
// A packing stops looking for cycles of four once fewer than this share of the searches find one.
constexpr auto least_square_share = knob<double>(0.1, 0.01, 0.5);
// Threads look for a packing's swaps in so many cycles each, before any swap is made.
constexpr auto cycles_per_task = knob<int>(2048, 256, 16384);
} // namespace packing_cycles

// exact/relax/packing_graph.cpp
namespace packing_graph {
// The pairs that are sampled to choose a packing's unit, and whether it follows ties apart.
constexpr auto packing_samples = knob<int>(512, 100, 5000);
// Following ties apart doubles a packing's memory, so this share of the regrets must depend on it.
constexpr auto least_tie_share = knob<double>(0.01, 0, 0.1);
} // namespace packing_graph

// exact/relax/proximal.cpp
namespace proximal {
// A proximal step needs only a rough answer; with a single sweep, the method diverges.
constexpr auto sweeps_per_step = knob<int>(3, 2, 5);
// While less than this share of the rows moves, only every third step sweeps the others too.
constexpr auto quiet_share = knob<double>(0.4, 0, 1);
} // namespace proximal

// exact/relax/row_blocks.cpp
namespace row_blocks {
// Each row's multiplier goes this far past its best value, which speeds up the slow directions.
constexpr auto over_relaxation = knob<double>(1.6, 1, 1.9);
// A row whose scaled multiplier changes by less in a round is packed with the others at rest.
constexpr auto least_movement = knob<double>(3e-3, 1e-5, 0.01);
// Among this many moving triangles, two of a block rarely share a variable.
constexpr auto least_unrelated_rows = knob<int>(4000, 1000, 20000);
// Beyond the cache, rows are shuffled only this far, which keeps those on the same items together.
constexpr auto local_shuffle = knob<int>(16000, 2000, 100000);
} // namespace row_blocks

// exact/relax/sparse_packing.cpp
namespace sparse_packing {
// In a cycle packing's first pass, a search may reach this many times the root of the item count.
constexpr auto first_reach = knob<double>(1.5, 0.3, 10);
// Each pass of a cycle packing lets its searches reach this many times as many items as the last.
constexpr auto reach_growth = knob<int>(3, 2, 16);
} // namespace sparse_packing

// exact/relax/sweep.cpp
namespace sweep {
// A block in which no scaled multiplier changes by more than this, in units of 2^-20, is skipped
// until the next full sweep.
constexpr auto negligible_change = knob<int>(1000, 0, 4095);
} // namespace sweep

// exact/relax/value_matrix.cpp
namespace value_matrix {
// With a smaller share of free pairs than this, triangles through them are cheaper than finding
// paths.
constexpr auto sparse_share = knob<double>(0.2, 0.05, 0.6);
// The least violation, in units of 2^-14, for which a coarse search adds a row. Less is mostly the
// noise of the sweeps.
constexpr auto coarse_tolerance = knob<int>(200, 32, 1000);
} // namespace value_matrix

// heuristic/bioconsert.cpp
namespace bioconsert {
// Work that is worth a thread of its own.
constexpr auto work_per_task = knob<Work>(1'000'000, 1e5, 1e8);
} // namespace bioconsert

// heuristic/buckets.cpp
namespace buckets {
// Tables of whole buckets have wide cells; this keeps one within 40 MiB.
constexpr auto most_buckets_to_move = knob<int>(1500, 100, 5000);
} // namespace buckets

// heuristic/crossover.cpp
namespace crossover {
// The share of children that come from the cycle crossover.
constexpr auto cycle_share = knob<double>(0.3, 0, 1);
// The least share of the items that a child takes in its second parent's order.
constexpr auto shortest_stretch = knob<double>(0.25, 0.05, 0.5);
// The greatest such share.
constexpr auto longest_stretch = knob<double>(0.8, 0.5, 1);
// Random swaps in each child.
constexpr auto swaps = knob<int>(3, 0, 10);
} // namespace crossover

// heuristic/dense_annealing.cpp
namespace dense_annealing {
// The first temperature, as a share of how far an item's cost wanders along a random sequence.
constexpr auto first_swing_share = knob<double>(0.65, 0.3, 1.5);
// The first temperature over the last.
constexpr auto cooling = knob<double>(20, 4, 100);
// How many places an item chooses among, if that leaves 8 to 64 items between them.
constexpr auto places_per_sweep = knob<int>(250, 50, 1000);
} // namespace dense_annealing

// heuristic/local_search.cpp
namespace local_search {
// A larger table no longer fits the cache, and its rows are fetched ahead.
constexpr auto most_cached_items = knob<int>(1000, 300, 3000);
} // namespace local_search

// heuristic/long_walk.cpp
namespace long_walk {
// In a smaller table, finding each item's own cost takes longer than the long walk saves.
constexpr auto least_long_walk_items = knob<int>(400, 128, 2000);
// The share of the items that are priced before any of them moves.
constexpr auto priced_share = knob<double>(0.14, 0.02, 0.3);
} // namespace long_walk

// heuristic/search.cpp
namespace search {
// The population is this times the root of the children that the run can afford, which leaves
// about six generations for each member.
constexpr auto population_factor = knob<double>(0.4, 0.1, 1);
// The fewest members of a population.
constexpr auto smallest_population = knob<int>(8, 4, 32);
// The most members of a population.
constexpr auto largest_population = knob<int>(400, 50, 1000);
// The first spacing, as a share of the distance between unrelated local optima.
constexpr auto first_spacing_share = knob<double>(0.8, 0.2, 1);
// A run on n items finds nothing more after this times n^4 units of work.
constexpr auto enough_work_factor = knob<double>(100, 10, 1000);
// A generation's children are made in this many tasks.
constexpr auto most_tasks = knob<int>(8, 2, 64);
// A generation with less work than this stays on one thread.
constexpr auto least_threaded_work = knob<double>(300'000, 1e4, 1e7);
} // namespace search

// heuristic/sparse_annealing.cpp
namespace sparse_annealing {
// Sparse annealing starts at this temperature, in typical margins, for items of 20 comparisons.
constexpr auto hottest = knob<double>(0.35, 0.1, 1);
// Sparse annealing ends at this temperature, in small margins.
constexpr auto coldest = knob<double>(0.08, 0.02, 0.2);
} // namespace sparse_annealing

// heuristic/tier_search.cpp
namespace tier_search {
// A tabu search over tiers ends after so many moves for each item without a better ranking.
constexpr auto idle_moves_per_item = knob<int>(2, 1, 50);
// An item that has changed its tier stays for at least so many moves, and up to a tenth of the
// items more.
constexpr auto least_tenure = knob<int>(3, 1, 20);
// So many new starts of the search over tiers run side by side.
constexpr auto starts_per_batch = knob<int>(4, 1, 16);
} // namespace tier_search

// reduce/sparse_reduction.cpp
namespace sparse_reduction {
// A round of gluing rebuilds a sparse component's costs, so it must remove this share of the items.
constexpr auto least_glued_share = knob<double>(0.01, 0.001, 0.2);
} // namespace sparse_reduction

} // namespace kcf::tuning
