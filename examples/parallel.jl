# Spreads problems and resamples over workers, and checks them against the serial run:
#     julia parallel.jl
using Distributed, Random

# For other machines, give their names in place of the number.
addprocs(2; exeflags = "--project=$(Base.active_project())")
@everywhere using KCF

random = Xoshiro(1)
problems = [[shuffle(random, 1:26)[1:12] for _ in 1:5] for _ in 1:8]

@everywhere solve_one(rankings) = kemeny(rankings; unranked = :last)

# Each batch of resamples has a seed of its own.
@everywhere function resample(seed, rankings)
    return kemeny_stability(rankings; unranked = :last, resamples = 25, top = 3, seed).top_share
end

outcome(result) = (result.ranking, result.score, result.optimal)
outcome.(pmap(solve_one, problems)) == outcome.(map(solve_one, problems)) || error("results differ")

same_problem = fill(problems[1], 4)
shares = pmap(resample, 1:4, same_problem)
shares == map(resample, 1:4, same_problem) || error("resamples differ")

println("Largest share in the top 3: ", maximum(sum(shares) / length(shares)))
println("All workers agree with the serial run.")
