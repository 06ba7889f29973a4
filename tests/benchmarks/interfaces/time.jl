# Julia's side of run.py. Usage: time.jl features FILE REPEATS FEATURE... | ballots | interrupt
using KCF, Random

Random.seed!(1)

# Quick calls are repeated until the clock can tell their time. The first, which compiles, is free.
function seconds_a_call(call::Function)::Float64
    used() = @ccall(clock()::Clong) / 1e6
    start, calls = used(), 0
    while used() - start < 0.1
        call()
        calls += 1
    end
    return (used() - start) / calls
end

function report(name::String, call::Function, repeats::Int)::Nothing
    call()
    println(name, '\t', minimum(seconds_a_call(call) for _ in 1:repeats))
end

function time_features(file::String, repeats::String, features::String...)::Nothing
    # The calls start from Julia's own vectors, as a user's do.
    (; labels, ranks) = input_ranks(read_rankings(file))
    groups(column) = [labels[isequal.(column, rank)] for rank in sort(unique(skipmissing(column)))]
    x = [all(length.(g) .== 1) ? only.(g) : g for g in groups.(eachcol(ranks))]
    unranked = :last
    fit = kemeny(x; unranked)
    calls = (
        solve = () -> kemeny(x; unranked),
        score = () -> kemeny_score(x, fit; unranked),
        partition = () -> kemeny_partition(x; unranked),
        medians = () -> kemeny_medians(x; unranked, limit = 10, work_limit = 1),
        scheme = () -> kemeny_scheme(x; unranked),
        explain = () -> kemeny_explain(x, fit.table.item[1:2]...; unranked),
        stability = () -> kemeny_stability(x; unranked, resamples = 10),
    )
    foreach(name -> report(name, calls[Symbol(name)], parse(Int, repeats)), features)
end

function time_ballots()::Nothing
    ids = [sortperm(randexp(15) ./ (15:-1:1))[1:6] for _ in 1:100_000]
    names = [string.('@' .+ ballot) for ballot in ids]
    table = stack(names; dims = 1)
    report("Lists of names", () -> kemeny(names; unranked = :last), 3)
    report("Lists of ids", () -> kemeny(ids; unranked = :last), 3)
    report("A table of names", () -> kemeny(name_table(table); unranked = :last), 3)
end

function await_interrupt()::Nothing
    Base.exit_on_sigint(false)
    hard = [randperm(200) for _ in 1:7]
    kemeny(hard; time_limit = 0.1)
    println("solving")
    try
        kemeny(hard; time_limit = 30.0)
    catch error
        error isa InterruptException && println("interrupted")
    end
    kemeny([[1, 2]]).optimal && println("working")
    return nothing
end

tasks = (features = time_features, ballots = time_ballots, interrupt = await_interrupt)
tasks[Symbol(ARGS[1])](ARGS[2:end]...)
