# The computing functions.

"""
    kemeny(rankings; unranked, options...)

The consensus that disagrees least with the rankings, as a [`Result`](@ref) with its `ranking`,
`score`, `lower_bound` and whether it is proven `optimal`.

`rankings` is a vector of vectors of labels, best first, in which an inner vector or set is a tie;
`name => ranking` pairs; or what [`score_table`](@ref), [`rank_table`](@ref), [`name_table`](@ref),
[`long_table`](@ref) or [`read_rankings`](@ref) returns. Labels keep their type.

# Keywords
- `unranked`: what it means that a ranking leaves an item out: `:last`, `:tied_last` or `:unknown`.
  Incomplete rankings need it, or another way to choose a scheme.
- `weights`: one for each ranking, or some by name. They multiply the weights that a file gives.
- `scopes`: for each ranking, or some by name, the items that it could have ranked.
- `items`: labels that belong to the consensus even if no ranking holds them.
- `min_rankings`: leave out the items that fewer rankings hold.
- `progress`: `true`, or a function of the score, the bound and the seconds; it returns `true` to
  stop the search.
- Any of [`kcf_options`](@ref), such as `method`, `time_limit`, `threads`, `seed` or `tie_penalty`.

After Ctrl-C, [`interrupted_result`](@ref) has the best ranking so far.

```julia
result = kemeny([[:a, :b, :c], [:b, [:a, :c]], [:a, :c]]; unranked = :last)
result.ranking
```
"""
kemeny(rankings; options...)::Result = compute(:solve, rankings; options...)

"""
    kemeny_score(rankings, ranking; options...)

The `score` of a ranking of all items, or of an earlier result, and each input ranking's `distance`
from it. Keywords are those of [`kemeny`](@ref).
"""
function kemeny_score(rankings, ranking; options...)::Result
    ordering = ranking isa Result ? ranking.ranking : ranking
    return compute(:score, rankings, orderings_profile([ordering], String[]); options...)
end

"""
    kemeny_partition(rankings; options...)

Each item's frontier `block`, whose order every optimal ranking shares, and its `component`, which
can be solved alone. Keywords are those of [`kemeny`](@ref).
"""
kemeny_partition(rankings; options...)::Result = compute(:partition, rankings; options...)

"""
    kemeny_medians(rankings; limit, options...)

The `count` of optimal rankings, and up to `limit` of them as the columns of `medians`, a matrix of
ranks with one row for each `label`. Other keywords are those of [`kemeny`](@ref).
"""
kemeny_medians(rankings; options...)::Result = compute(:medians, rankings; options...)

"""
    kemeny_explain(rankings, first, second; options...)

Why two items stand as they do: the pair's six `counts`, its three `costs`, and the `extra_score`
of the best consensus that has them the other way round. Keywords are those of [`kemeny`](@ref).
"""
function kemeny_explain(rankings, first, second; options...)::Result
    return compute(:explain, rankings, label_text(first), label_text(second); options...)
end

"""
    kemeny_stability(rankings; resampling, resamples, level, top, options...)

The consensus, with each item's interval from `rank_low` to `rank_high` and its `top_share` over
resamples of the rankings. Other keywords are those of [`kemeny`](@ref).
"""
kemeny_stability(rankings; options...)::Result = compute(:stability, rankings; options...)

"""
    kemeny_scheme(preset::Symbol; options...)
    kemeny_scheme([rankings]; options...)

What the scheme that the keywords choose guarantees. With rankings, also their `condorcet_winner`
and `smith_set`.
"""
kemeny_scheme(rankings = []; options...)::Result = compute(:describe_scheme, rankings; options...)
kemeny_scheme(scheme::Union{Symbol,String}; options...)::Result =
    kemeny_scheme(; scheme, options...)

"""
    compare_schemes(first, second)

Whether two schemes are `equivalent`, which is to have the same optimal rankings on every input.
Each is a preset's name or a NamedTuple of options, such as `(unranked = :last, no_ties = true)`.
"""
function compare_schemes(first, second)::Result
    as_options(scheme) = scheme isa NamedTuple ? scheme : (; scheme)
    with_context([]; as_options(second)...) do other, _
        compute(:compare_schemes, [], other; as_options(first)...)
    end
end

"""
    input_ranks(rankings; options...)

The rankings as the library read them: `labels`, `names`, and a matrix of `ranks` with one column a
ranking, in which an item that the ranking does not hold is `missing`.
"""
function input_ranks(rankings; options...)::NamedTuple
    with_context(rankings; options...) do context, lookup
        labels, names = own_labels(lookup, item_texts(context)), ranking_names(context)
        ranks, get = Matrix{Int32}(undef, length(labels), length(names)), c(:kcf_ranking_ranks)
        for (ranking, column) in enumerate(eachcol(ranks))
            status = @ccall $get(context::Handle, (ranking - 1)::Int32, column::Ptr{Int32})::Int32
            check(context, status)
        end
        return (; labels, names, ranks = [rank > 0 ? Int(rank) : missing for rank in ranks])
    end
end
