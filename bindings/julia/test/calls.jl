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
    @test keys(result.table)[1:3] == (:item, :rank, :rank_range)
    @test result.table.rank == [1, 2, 3, 3, 5, 6, 7, 8]
    @test first(result)[(:item, :rank, :rank_range, :support)] ==
          (item = :H, rank = 1, rank_range = 1:1, support = 2)
    @test result[1] == first(result) && last(result).item == :E && length(result[2:end]) == 7
    @test_throws BoundsError result[9]
    again = kemeny(EXAMPLE1; unranked = :unknown, tie_penalty = 0.5)
    @test result == again && hash(result) == hash(again) && result != kemeny([[:a]])
    common(rankings) = (r = kemeny(rankings; unranked = :last); (r.score, r.optimal, r.rank))
    @test @inferred(common(EXAMPLE1)) isa Tuple{Float64,Bool,Vector{Int}}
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
    agreed = kemeny_stability(fill([:a, :b], 50); resampling = :leave_one_out, top = 1)
    @test agreed.top_share == [1, 0] && agreed.table.rank_high == [1, 2]
end

@testset "schemes" begin
    @test kemeny_scheme(:gpdp).axioms
    @test !kemeny_scheme(unranked = :last, tie_penalty = 1 // 4).axioms
    @test kemeny_scheme(EXAMPLE1; unranked = :last).condorcet_winner == [:A]
    @test compare_schemes(:gpdp, (unranked = :last,)).equivalent == "yes"
    @test compare_schemes(:gpdp, :igks).equivalent == "no"
end

@testset "every result shows the library's reading and summary" begin
    shows(value, text) = occursin(text, repr(MIME"text/plain"(), value))
    unranked = :last
    result = kemeny(EXAMPLE1; unranked)
    @test repr(result) == "KCF.Result{:solve}(8 items, score 32, proven optimal)"
    for (each, text) in (
        result => r"rank_range.*support", kemeny([[:a, :b], [:b, :a]]) => " 1-2 ",
        kemeny(EXAMPLE1; unranked, method = :borda) => "not proven",
        kemeny_score(EXAMPLE1; unranked) => "distance",
        kemeny_partition(EXAMPLE1; unranked) => "block",
        kemeny_medians(EXAMPLE1; unranked) => "A > B > C > ",
        kemeny_explain(EXAMPLE1, :A, :H; unranked) => "other_rank",
        kemeny_stability(EXAMPLE1; unranked, resamples = 100) => "rank_high",
        kemeny_scheme(EXAMPLE1; scheme = :uksp) => "Smith", compare_schemes(:gpdp, :uksp) => "gpdp",
    )
        @test shows(each, text) && !isempty(each.summary)
        @test all(sentence -> shows(each, sentence), [each.reading; each.summary; each.note])
    end
    @test shows(kemeny([1:25, 25:-1:1]), "5 more in")
    @test !shows(kemeny([1:25, 25:-1:1]; top = 1), "more in .table")
    @test shows(rank_table([1 2; 2 1]), "2 rankings")
    @test !shows(kemeny([["\e[31m", "b"], ["b", "\e[31m"]]), "\e")
end

@testset "ranges and agreement" begin
    @test kemeny([[:a, :b, :c], [:b, :a, :c]]).rank_range == [1:2, 1:2, 3:3]
    @test kemeny_score([1:3, 1:3, 3:-1:1]).table.agreements == [1, 1, -1]
    rankings = [[[:once, :a]]; fill([:a, :b, :c, :d], 9)]
    @test first(kemeny(rankings; unranked = :unknown)).item == :once
    @test first(kemeny(rankings; unranked = :anywhere, unranked_weight = 1)).item == :a
end

@testset "requirements, tiers and a start" begin
    votes = [["a", "b > x", "c"]]
    @test outcome(kemeny(votes; require = "c > *")) == ("c > a > b > x", 2)
    @test outcome(kemeny(votes; require = [["b > x", "a"]])) == ("b > x > a > c", 1)
    @test refuses(() -> kemeny(votes; require = ["a > c", "c > a"]), :option, "contradicts")
    @test length(kemeny(EXAMPLE1; unranked = :last, tiers = 2).ranking) == 2
    heat = [[1, 2], [2, 1]]
    for start in ([1, 2], [2, 9, 1])
        kept = kemeny(heat; no_ties = true, start)
        @test kept.table.item == setdiff(start, 9) && kept.moved == Int[]
        @test kemeny(heat; no_ties = true, start = kept, seed = 2).ranking == kept.ranking
    end
    @test kemeny(heat; start = rank_table(Dict(1 => 2, 2 => 1))).table.item == [2, 1]
end

@testset "a live profile" begin
    board = live_profile([:x => [:a, :b, :c]]; unranked = :last)
    original = copy(board)
    add_rankings!(board, [:y => [:d, :b, :a]]; weights = [3])
    @test outcome(kemeny(board)) == ("d > b > a > c", 4)
    remove_item!(replace_ranking!(board, :y, [:c, :b, :a, :d]), :b)
    @test kemeny(board).ranking == [[:c], [:a], [:d]]
    remove_ranking!(board, 2)
    add_rankings!(board, score_table((id = [:a, :d], z = [0.1, 7])); weights = (z = 2,))
    @test kemeny(board; method = :borda).method == :borda && kemeny(board).method == :auto
    @test outcome(kemeny(original)) == ("a > b > c", 0)

    @test refuses(() -> add_rankings!(board, [[:n, :n]]), :input, "`duplicates`")
    @test refuses(() -> add_rankings!(board, [[:n]]; weights = [-1]), :input, "weight")
    @test refuses(() -> remove_ranking!(board, 3), :argument, "no ranking")
    @test refuses(() -> remove_item!(board, :n), :argument, "no item")
    @test input_ranks(board).names == ["x", "z"]
    @test_throws DomainError kemeny(board; verbose = _ -> sqrt(-1))
    @test kemeny(board).stop_reason == :proven
end

@testset "the log and the proof" begin
    lines, file = String[], tempname()
    kemeny(EXAMPLE1; unranked = :last, verbose = line -> push!(lines, line), proof = file)
    @test !isempty(lines)
    @test read(file, String) == kemeny(EXAMPLE1; unranked = :last, proof = true).proof
    @test any(startswith("VER "), eachline(file))
    @test_throws DomainError kemeny(EXAMPLE1; unranked = :last, verbose = _ -> sqrt(-1))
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
