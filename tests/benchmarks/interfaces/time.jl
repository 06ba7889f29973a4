# Julia's side of run.py. Usage: time.jl features TASKS REPEATS | bulk | interrupt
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

# A function that gives the input, from Julia's own vectors or tables, as a user's call does.
function native_input(form::String, file::String)::Function
    if form == "auto"
        (; labels, ranks) = input_ranks(read_rankings(file))
        groups(ranks) = [labels[isequal.(ranks, rank)] for rank in sort(unique(skipmissing(ranks)))]
        lists = [all(length.(g) .== 1) ? only.(g) : g for g in groups.(eachcol(ranks))]
        return () -> lists
    end
    cells = String.(stack(split.(readlines(file)[2:end], ','); dims = 1))
    first, second = cells[:, 1], cells[:, 2]
    form == "pairs" && return () -> pair_list(first, second)
    numbers = something.(tryparse.(Float64, cells[:, 2:end]), NaN)
    return () -> (form == "ranks" ? rank_table : pair_matrix)(numbers; labels = first)
end

function feature_call(call, form, file, option_text, first, second)::Function
    input = native_input(form, file)
    words = split.(split(option_text, ';'), '=')
    options = (; (Symbol(name) => name == "proof" ? true : value for (name, value) in words)...)
    call == "solve" && return () -> kemeny(input(); options...)
    call == "explain" && return () -> kemeny_explain(input(), first, second; options...)
    fit = kemeny(input(); unranked = :last)
    call == "start" && return () -> kemeny(input(); start = fit, options...)
    call == "score" && return () -> kemeny_score(input(), fit; options...)
    analyse = getglobal(KCF, Symbol(:kemeny_, call))
    return () -> analyse(input(); options...)
end

function time_features(tasks::String, repeats::String)::Nothing
    for line in eachline(tasks)
        name, task... = String.(split(line, '\t'))
        report(name, feature_call(task...), parse(Int, repeats))
    end
end

function time_bulk()::Nothing
    ids = [sortperm(randexp(15) ./ (15:-1:1))[1:6] for _ in 1:100_000]
    names = [string.('@' .+ ballot) for ballot in ids]
    table = stack(names; dims = 1)
    winner = rand(1:999, 1_000_000)
    loser = winner + rand(1:50, 1_000_000)
    games = (winner = string.('p', winner), loser = string.('p', loser))
    board = live_profile(names[1:50]; unranked = :last)
    replace_many() = foreach(ballot -> replace_ranking!(board, 7, ballot), names[1:1000])
    report("100,000 lists of names", () -> kemeny(names; unranked = :last), 3)
    report("100,000 lists of ids", () -> kemeny(ids; unranked = :last), 3)
    report("A table of 100,000 ballots", () -> kemeny(name_table(table); unranked = :last), 3)
    report("1,000,000 pairs of ids", () -> kemeny(pair_list(winner, loser)), 3)
    report("A table of 1,000,000 pairs", () -> kemeny(pair_table(games)), 3)
    report("1,000 replacements in a live profile", replace_many, 3)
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

tasks = (features = time_features, bulk = time_bulk, interrupt = await_interrupt)
tasks[Symbol(ARGS[1])](ARGS[2:end]...)
