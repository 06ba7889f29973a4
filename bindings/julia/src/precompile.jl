# Compiles the common paths with the package. libkcf may be absent then, so what calls it is
# compiled by its signature, and the rest runs on fields that are made up here.

function made_up_fields()::Vector{RawField}
    numbers(name, type, shape, values...) = RawField(name, type, shape, Float64[values...], [])
    texts(name, type, shape, values...) = RawField(name, type, shape, [], String[values...])
    return [
        texts(:label, :label, :item, "1", "2"), texts(:method, :word, :one, "auto"),
        texts(:version, :text, :one, "1"),
        texts(:shown, :text, :list, "rank", "rank_range", "range_exact", "support"),
        texts(:ranking_name, :text, :ranking, ""), numbers(:weight, :number, :ranking, 1),
        numbers(:rank, :integer, :item, 1, 2), numbers(:order, :item, :list, 0, 1),
        numbers(:rank_range, :integer, :item_pair, 1, 2, 2, 2), numbers(:top, :integer, :one, 1),
        numbers(:range_exact, :flag, :item, 1, 0), numbers(:block, :integer, :item, 1, NaN),
        numbers(:support, :number, :item, 1, 0.5), numbers(:score, :number, :one, 1),
        numbers(:optimal, :flag, :one, 1), numbers(:medians, :integer, :item_rows, 1, 2),
    ]
end

function exercise(x, y)::Nothing
    for rankings in ([[x, y]], [[x, [y]], [x]], [[[x], [y]]], [:a => [x, y]], ["a" => [x, y]])
        as_input(rankings)
    end
    lookup, raws = Labels([x, y]).lookup, made_up_fields()
    for kind in (:solve, :score, :medians)
        result = as_result(kind === :medians ? raws : raws[1:end-1], kind, lookup)
        show(IOBuffer(), MIME"text/plain"(), result)
        as_ranking(result)
    end
    table = (item = [x, y], a = [1, 2], b = [0.5, missing], c = [0.5, 1], d = [1, missing])
    score_table(table; label = :item, lower_is_better = [:a])
    x isa Real || score_table(table)
    score_table([1.0 2; 2 1]; labels = [x, y])
    name_table([x y])
    long_table((a = [x], b = [y], c = [1.0]); ranking = :a, item = :b, score = :c)
    pair_table((a = [x], b = [y]))
    pair_list([x], [y])
    return nothing
end

if ccall(:jl_generating_output, Cint, ()) == 1
    exercise(1, 2)
    exercise("1", "2")
    exercise(Symbol(1), Symbol(2))
    for value in (:last, "last", 1 // 2, 1, [:a], ["a"], [1], 1:2)
        option_text(:columns, value, String[])
        option_text(:unranked, value, String[])
    end
    for entry in (kemeny, kemeny_score, kemeny_medians, kemeny_partition, kemeny_stability,
                  read_rankings, live_profile)
        precompile(entry, (Any,))
        precompile(Core.kwcall, (NamedTuple, typeof(entry), Any))
    end
    for input in (Orderings, Tables, Texts, Pairs)
        precompile(add_input!, (Context, input, Options))
    end
    for io in (Base.TTY, IOContext{Base.TTY}, Base.PipeEndpoint, IOStream, IOContext{IOBuffer})
        precompile(show, (io, MIME"text/plain", Result{:solve}))
    end
    precompile(compute, (Symbol, Any, Any, Options))
    for weights in (Vector{Int}, Vector{Float64})
        precompile(for_rankings, (typeof(scale_weight!), Vector{Context}, weights, Symbol, Int))
    end
    precompile(on_progress, (Ptr{Cvoid}, Cdouble, Cdouble, Cdouble))
    precompile(adjust!, (Vector{Context}, Options, Int))
end
