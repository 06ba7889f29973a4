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
    @test refuses(() -> kemeny(score_table(models; lower_is_better = :time)), :input, "time")
    @test outcome(kemeny(score_table(models; columns = [:acc]))) == ("a > b > c", 0)
    @test outcome(kemeny(score_table(models; columns = 3:4, lower_is_better = :all)))[2] == 0
    rows = [(model = :a, acc = 0.5, f1 = missing), (model = :b, acc = 0.7, f1 = 3)]
    @test kemeny(score_table(rows); unranked = :unknown).ranking == [[:b], [:a]]

    scores, labels = [3 3 NaN; missing 2 2; 1 1 1], [:a, :b, :c]
    @test outcome(kemeny(score_table(scores; labels); unranked = :unknown)) == ("a > b > c", 0)
    turned = score_table(permutedims(scores); labels, items_in = :columns)
    @test outcome(kemeny(turned; unranked = :unknown)) == ("a > b > c", 0)
    @test outcome(kemeny(rank_table((a = [2], b = [1]); items_in = :columns))) == ("b > a", 0)

    same_name = score_table([2 1 1; 1 2 2]; labels = [:a, :b], names = [:m1, :m2, :m2])
    @test outcome(kemeny(same_name)) == ("b > a", 1)

    genes = (id = [672, 7157], size = ["s", "l"], effect = [2, 1])
    @test refuses(() -> score_table(genes[(:id, :effect)]), :argument, "`label`")
    @test refuses(() -> kemeny(score_table(genes; label = :id)), :input, "size")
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
    table(; options...) = read_rankings(IOBuffer("model,acc,f1\na,1,5\nb,2,7\n"); options...)
    @test refuses(() -> kemeny(table()), :input, "`input`")
    @test outcome(kemeny(table(input = :scores))) == ("b > a", 0)

    file = tempname()
    write(file, [0x63, 0xe9])
    @test refuses(() -> kemeny(read_rankings(file)), :input, "`encoding`")
    @test kemeny(read_rankings(file; encoding = "latin1")).label == ["cé"]
    @test refuses(() -> read_rankings(file; encoding = "ASCII"), :input, "not ASCII")
    packed = read(pipeline(`echo "b > a"`, `gzip`))
    write(file, packed)
    @test outcome(kemeny(read_rankings(file))) == ("b > a", 0)
    write(file, packed[1:end-9])
    @test refuses(() -> read_rankings(file), :input, "end of file")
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

@testset "a list of tables is a ranking each, of which the best are kept" begin
    study(gene, p) = (; gene, effect = collect(eachindex(p)), p)
    studies = [
        :one => study([:a, :b, :c], [0.01, 0.02, 0.9]), :two => study([:b, :d], [0.001, 0.5]),
        :three => study([:b, :a, :d], [0.03, 0.04, 0.2]),
    ]
    tables(; options...) = score_table(studies; lower_is_better = true, columns = :p, options...)
    @test input_ranks(tables(keep = 1)).names == ["one", "two", "three"]
    # Study two did not measure a, so it has no say on the pair.
    weights = (one = 1.5,)
    @test outcome(kemeny(tables(keep = 1); unranked = :last, weights)) == ("a > b", 1)
    @test sort(kemeny(tables(cutoff = 0.05); unranked = :last).label) == [:a, :b]
    lists = [:x => [1, 2, 3], :y => Int[], :z => [2, 3]]
    @test isequal(input_ranks(lists; keep = 1).ranks, [1 missing missing; missing missing 1])
    @test refuses(() -> kemeny(lists; cutoff = 1), :option, "`cutoff`")
end

@testset "`by` gives a result for each problem" begin
    votes = (
        year = [2001, 2001, 2002, 2002, 2002, 2002], judge = [:x, :x, :x, :x, :y, :y],
        song = [:a, :b, :a, :b, :a, :b], points = [12, 8, 1, 10, 7, 3],
    )
    input = long_table(votes; ranking = :judge, item = :song, score = :points, by = :year)
    results = kemeny(input; weights = (y = 0.5,))
    @test [r.by => r.table.item for r in results] == ["2001" => [:a, :b], "2002" => [:b, :a]]
    @test all(result -> isempty(result.moved), kemeny(input; start = results))
    @test refuses(() -> kemeny(input; weights = (z = 2,)), :argument, "z")
end

@testset "comparisons come as vectors, tables and matrices" begin
    games = (
        home = [:a, :b, :c, :a, :b], away = [:b, :c, :a, :b, :c], home_goals = [2, 1, 0, 0, 3],
        away_goals = [0, 0, 4, 1, 3], times = [3, 1, 1, 1, 1],
    )
    margin, labels = games.home_goals - games.away_goals, [:a, :b, :c]
    wins = [0 3 1; 1 0 1; 0 0 0]
    for input in (
        pair_list(games.home, games.away; margin, weight = games.times),
        pair_table(games; weights = :times), pair_matrix(wins; labels),
        pair_matrix(sparse(wins); labels),
        pair_matrix((team = labels, a = wins[:, 1], b = wins[:, 2], c = wins[:, 3])),
    )
        result = kemeny(input)
        @test result.table.item == labels && result.score == 1
    end
    @test kemeny(pair_list([7 => 2, 9 => 7])).table.item == [9, 7, 2]
    @test kemeny(pair_matrix(wins)).table.item == [1, 2, 3]
    @test refuses(() -> pair_list([1, missing], [2, 3]), :input, "pair 2")
    @test refuses(() -> pair_matrix(ones(2, 3)), :input, "square")
    @test refuses(() -> kemeny(pair_matrix(-wins)), :input, "")
end
