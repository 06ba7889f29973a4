@testset "Example 1 has the paper's scores" begin
    @test kemeny(EXAMPLE1; unranked = :last).score == 32
    @test kemeny(EXAMPLE1; unranked = :tied_last, tie_penalty = 1 // 2).score == 32.5
    @test kemeny(EXAMPLE1; scheme = :eks, method = :ilp, no_ties = true).score == 10
    result = kemeny(EXAMPLE1; before = [0, 1, 0.5, 0, 0, 0], tied = (0.5, 1 // 2, 0, 0, 0, 0))
    @test outcome(result) == ("H > A > B = C > G > D > F > E", 11.5)
    @test result.optimal === true && result.stop_reason == :proven
end

@testset "a result is plain data, shaped like a table" begin
    result = kemeny(EXAMPLE1; unranked = :unknown, tie_penalty = 0.5)
    @test keys(result.table) == (:item, :rank, :block, :support)
    @test result.table.rank == [1, 2, 3, 3, 5, 6, 7, 8]
    @test first(result) == (item = :H, rank = 1, block = 1, support = 2)
    @test length(collect(result)) == 8
    @test kemeny([[:a]]).rank == [1]
    buffer = IOBuffer()
    serialize(buffer, result)
    @test deserialize(seekstart(buffer)).table == result.table
end

@testset "errors have a kind" begin
    @test refuses(() -> kemeny(EXAMPLE1), :scheme, "`unranked`")
    @test refuses(() -> kemeny([[:a, :a]]), :input, "`duplicates`")
    @test refuses(() -> kemeny([[:a]]; speed = 1), :option, "speed")
    @test issubset(["method", "duplicates"], kcf_options().name)
end

@testset "analyses" begin
    unranked = :last
    @test kemeny_score(EXAMPLE1[4:5], EXAMPLE1[4]).table.distance == [0, 6]
    @test kemeny_score(EXAMPLE1, kemeny(EXAMPLE1; unranked); unranked).score == 32

    partition = kemeny_partition(EXAMPLE1; unranked)
    @test partition.block[sortperm(partition.label)] == [1, 2, 2, 3, 5, 4, 3, 3]

    medians = kemeny_medians(EXAMPLE1; unranked)
    @test size(medians.medians) == (8, 6) && medians.complete
    for ranks in eachcol(medians.medians)
        ranking = [medians.label[ranks .== rank] for rank in sort(unique(ranks))]
        @test kemeny_score(EXAMPLE1, ranking; unranked).score == 32
    end
    @test !kemeny_medians(EXAMPLE1; unranked, limit = 2).complete

    @test kemeny_explain(EXAMPLE1, :A, :H; unranked).counts == [0, 2, 0, 3, 0, 0]
    agreed = kemeny_stability(fill([:a, :b], 3); resampling = :leave_one_out, top = 1)
    @test agreed.top_share == [1, 0] && agreed.table.rank_high == [1, 2]
end

@testset "schemes" begin
    @test kemeny_scheme(:gpdp).axioms
    @test !kemeny_scheme(unranked = :last, tie_penalty = 1 // 4).axioms
    @test kemeny_scheme(EXAMPLE1; unranked = :last).condorcet_winner == [:A]
    @test compare_schemes(:gpdp, (unranked = :last,)).equivalent == "yes"
    @test compare_schemes(:gpdp, :igks).equivalent == "no"
end

@testset "every result shows, with its labels as text" begin
    shows(value, text) = occursin(text, repr(MIME"text/plain"(), value))
    unranked = :last
    result = kemeny(EXAMPLE1; unranked)
    @test repr(result) == "KCF.Result{:solve}(8 items, score 32, proven optimal)"
    @test shows(result, "Score 32, proven optimal")
    @test shows(kemeny(EXAMPLE1; unranked, method = :borda), "not proven")
    @test shows(kemeny_score(EXAMPLE1, result; unranked), "distance")
    @test shows(kemeny_partition(EXAMPLE1; unranked), "block")
    @test shows(kemeny_medians(EXAMPLE1; unranked), "Medians: 6")
    @test shows(kemeny_explain(EXAMPLE1, :A, :H; unranked), "A before H")
    @test shows(kemeny_stability(EXAMPLE1; unranked, resamples = 10), "rank_high")
    @test shows(kemeny_scheme(EXAMPLE1; scheme = :uksp), "Smith-like set")
    @test shows(compare_schemes(:gpdp, :uksp), "Same medians")
    @test shows(rank_table([1 2; 2 1]), "2 rankings")
    @test !shows(kemeny([["\e[31m", "b"]]), "\e")
end

@testset "a context that is never closed is finalized" begin
    context = KCF.Context()
    finalize(context)
    @test context.handle == C_NULL
end

@testset "threads solve side by side" begin
    tasks = [Threads.@spawn kemeny(EXAMPLE1; unranked = :last, method = :ilp).score for _ in 1:8]
    GC.gc()
    @test all(==(32), fetch.(tasks))
end
