@testset "labels keep their type" begin
    ids = kemeny([[7157, 672, 3], [672, 7157]]; unranked = :last)
    @test ids.label == [7157, 672, 3] && ids.label isa Vector{Int}
    @test kemeny(EXAMPLE1; unranked = :last).ranking isa Vector{Vector{Symbol}}
    @test kemeny([[("m", 7), ("m", 70)]]).ranking == [[("m", 7)], [("m", 70)]]
    @test kemeny([["é", 2]]).ranking == [["é"], [2]]
    @test kemeny([[1, 2]]; items = [3], unranked = :last).label isa Vector{Int}
    @test refuses(() -> kemeny([[1, "1"]]), :input, "written alike")
    @test refuses(() -> kemeny([["a\0b"]]), :input, "NUL")
end

@testset "ties and empty places" begin
    @test outcome(kemeny([[:c, Set([:b, :a])], [[:c], [:a, :b]]])) == ("c > a = b", 0)
    @test outcome(kemeny([["b", missing, "a"], String[]]; unranked = :last)) == ("b > a", 0)
    @test outcome(kemeny([[2.0, NaN, 1.0]])) == ("2.0 > 1.0", 0)
end

@testset "ranks and scores are not read as orderings" begin
    @test refuses(() -> kemeny([[0.5, 0.2]]), :input, "score_table")
    @test refuses(() -> kemeny([Dict(:a => 3, :b => 1)]), :input, "rank_table")
    @test refuses(() -> kemeny([[:a => 3, :b => 1]]), :input, "rank_table")
    @test refuses(() -> kemeny([1 2; 2 1]), :argument, "rank_table")
    @test refuses(() -> kemeny((item = [:a, :b], rank = [2, 1])), :argument, "rank_table")
    @test outcome(kemeny(rank_table(Dict(:a => 3, :b => 1, :c => 2)))) == ("b > c > a", 0)
end

@testset "tables of scores" begin
    models = (model = ["a", "b", "c"], acc = [0.9, 0.8, 0.7], err = [0.1, 0.2, 0.3], ms = [5, 7, 9])
    for lower_is_better in ([:err, :ms], [false, true, true], (err = true, ms = true))
        @test outcome(kemeny(score_table(models; lower_is_better))) == ("a > b > c", 0)
    end
    @test refuses(() -> score_table(models; lower_is_better = :time), :argument, "time")

    scores, labels = [3 3 NaN; missing 2 2; 1 1 1], [:a, :b, :c]
    @test outcome(kemeny(score_table(scores; labels); unranked = :unknown)) == ("a > b > c", 0)
    turned = score_table(permutedims(scores); labels, items_in = :columns)
    @test outcome(kemeny(turned; unranked = :unknown)) == ("a > b > c", 0)
    @test outcome(kemeny(rank_table((a = [2], b = [1]); items_in = :columns))) == ("b > a", 0)

    same_name = score_table([2 1 1; 1 2 2]; labels = [:a, :b], names = [:m1, :m2, :m2])
    @test outcome(kemeny(same_name)) == ("b > a", 1)

    genes = (id = [672, 7157], size = ["s", "l"], effect = [2, 1])
    @test refuses(() -> score_table(genes), :argument, "`label`")
    @test refuses(() -> score_table(genes; label = :id), :input, "size")
    @test kemeny(score_table(genes; label = [:id, :size])).table.item == [(672, "s"), (7157, "l")]
    @test kemeny(score_table(genes[(:effect,)]; label = nothing)).table.item == [1, 2]
end

@testset "ballots and long tables" begin
    ballots = (first = ["a", "b", "a"], second = ["b", "blank", missing])
    @test outcome(kemeny(name_table(ballots; na = "blank"); unranked = :last)) == ("a > b", 1)
    lists = name_table(["a" "b" "a"; "b" "" ""]; rankings_in = :columns)
    @test outcome(kemeny(lists; unranked = :last)) == ("a > b", 1)
    long = (study = [1, 2, 1, 3], gene = [:b, :b, :a, :a], place = [2, 1, 1, 1])
    solve(; value...) =
        kemeny(long_table(long; ranking = :study, item = :gene, value...); unranked = :last)
    @test outcome(solve(rank = :place)) == ("a > b", 1)
    @test outcome(solve(score = :place)) == ("b > a", 1)
    @test refuses(solve, :argument, "either")
end

@testset "files" begin
    names = ["# ALTERNATIVE NAME $id: $name\n" for (id, name) in enumerate("abc")]
    header = "# NUMBER ALTERNATIVES: 3\n" * join(names)
    file = tempname() * ".soi"
    write(file, header, "2: 1,2\n1: 2\n")
    @test outcome(kemeny(read_rankings(file); scheme = :uksp)) == ("a > b > c", 2)
    write(file, header, "2: 2;1\n")
    @test refuses(() -> kemeny(read_rankings(file); unranked = :last), :input, r"(line |:)5")
    @test outcome(kemeny(read_rankings(IOBuffer("b\na\n"); input = :list))) == ("b > a", 0)
    table = read_rankings(IOBuffer("model,acc,f1\na,1,2\nb,2,1\n"))
    @test refuses(() -> kemeny(table), :input, "score_table")
end

@testset "the order of the input does not decide the winner" begin
    @test kemeny([[:a, :b], [:b, :a]]).ranking == kemeny([[:b, :a], [:a, :b]]).ranking
end

@testset "weights, scopes and the filter" begin
    votes = [:x => [:a, :b], :y => [:b, :a], :z => [:b, :a]]
    @test outcome(kemeny(votes; weights = [2.5, 1, 1])) == ("a > b", 2)
    @test outcome(kemeny(Dict(votes); weights = (z = 1 // 2, x = 2))) == ("a > b", 1.5)
    weighted = read_rankings(IOBuffer("3: a > b\nb > a"))
    @test outcome(kemeny(weighted; weights = [2, 5])) == ("a > b", 5)
    @test refuses(() -> kemeny(votes; weights = [1]), :argument, "3 rankings")
    @test refuses(() -> kemeny(votes; weights = [1, missing, 1]), :input, "weight")

    lists = [:x => [:n, :a, :b], :y => [:a, :b], :z => [:a, :b]]
    @test outcome(kemeny(lists; unranked = :last)) == ("a > b > n", 2)
    scopes = (y = [:a, :b], z = [])
    @test outcome(kemeny(lists; unranked = :last, scopes)) == ("n > a > b", 0)
    @test kemeny(lists; min_rankings = 2).ranking == [[:a], [:b]]
    @test isequal(input_ranks(lists).ranks[:, 2], [missing, 1, 2])
end
