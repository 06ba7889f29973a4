# The computing functions. Each is compiled once, whatever the types of its arguments.
@nospecialize

const Outcome{kind} = Union{Result{kind},Vector{Result{kind}}}

"""
    kemeny(rankings; unranked, options...)

The consensus that disagrees least with the rankings, as a [`Result`](@ref) with its `ranking`,
each item's `rank_range` among equally good rankings, its `score`, `lower_bound` and whether it is
proven `optimal`. With `by`, a vector of results, each with its problem's name in `by`.

`rankings` is a vector of vectors of labels, best first, in which an inner vector or set is a tie;
`name => ranking` pairs; or what [`score_table`](@ref), [`rank_table`](@ref), [`name_table`](@ref),
[`long_table`](@ref), [`pair_list`](@ref), [`pair_table`](@ref), [`pair_matrix`](@ref),
[`read_rankings`](@ref) or [`live_profile`](@ref) returns. Labels keep their type.

# Keywords
- `unranked`: what it means that a ranking leaves an item out: `:last`, `:tied_last`, `:unknown` or
  `:anywhere`. Incomplete rankings need it, or another way to choose a scheme.
- `weights`: one for each ranking, or some by name. They multiply the weights that a file gives.
- `scopes`: for each ranking, or some by name, the items that it could have ranked.
- `items`: labels that belong to the consensus even if no ranking holds them.
- `min_rankings`: leave out the items that fewer rankings hold.
- `top`: how many places matter. The summary says who is surely among them, and who contends.
- `require`: what the consensus must do, as `"A > B = C"`, or a vector of such texts or of rankings.
  `"*"` is all other items.
- `tiers`: the most groups of tied items that the consensus may have.
- `start`: an earlier result or any ranking. It is kept if it is still optimal.
- `proof`: a file for the proof in the VIPR format, or `true` for the result's `proof`.
- `verbose`: `true` for a log of the search on `stderr`, or a function that takes each line.
- `progress`: `true`, or a function of the score, the bound and the seconds; it returns `true` to
  stop the search.
- Any of [`kcf_options`](@ref), such as `method`, `time_limit`, `threads`, `seed` or `tie_penalty`.

After Ctrl-C, [`interrupted_result`](@ref) has the best ranking so far.

```julia
result = kemeny([[:a, :b, :c], [:b, [:a, :c]], [:a, :c]]; unranked = :last)
result.ranking
```
"""
function kemeny(rankings; options...)
    return compute(:solve, rankings, nothing, given_options(options))::Outcome{:solve}
end

"""
    kemeny_score(rankings, [ranking]; options...)

The `score` of a ranking of all items, of an earlier result, or else of the consensus, with each
input ranking's `distance` from it and their `agreements`. Keywords are those of [`kemeny`](@ref).
"""
function kemeny_score(rankings, ranking = nothing; options...)
    return compute(:score, rankings, as_ranking(ranking), given_options(options))::Outcome{:score}
end

"""
    kemeny_partition(rankings; options...)

Each item's frontier `block`, whose order every optimal ranking shares, and its `component`, which
can be solved alone. Keywords are those of [`kemeny`](@ref).
"""
function kemeny_partition(rankings; options...)
    return compute(:partition, rankings, nothing, given_options(options))::Outcome{:partition}
end

"""
    kemeny_medians(rankings; limit, options...)

The `count` of optimal rankings, and up to `limit` of them as the columns of `medians`, a matrix of
ranks with one row for each `label`. Other keywords are those of [`kemeny`](@ref).
"""
function kemeny_medians(rankings; options...)
    return compute(:medians, rankings, nothing, given_options(options))::Outcome{:medians}
end

"""
    kemeny_explain(rankings, first, second; options...)

Why two items stand as they do: the pair's six `counts`, its three `costs`, and the `extra_score`
of the best consensus that has them the other way round. Keywords are those of [`kemeny`](@ref).
"""
function kemeny_explain(rankings, first, second; options...)
    pair = String[label_text(first), label_text(second)]
    return compute(:explain, rankings, pair, given_options(options))::Outcome{:explain}
end

"""
    kemeny_stability(rankings; resampling, resamples, level, top, options...)

The consensus, with each item's interval from `rank_low` to `rank_high` and its `top_share` over
resamples of the rankings, and `noise_p`: how often noise agrees as well. Other keywords are those
of [`kemeny`](@ref).
"""
function kemeny_stability(rankings; options...)
    return compute(:stability, rankings, nothing, given_options(options))::Outcome{:stability}
end

"""
    kemeny_scheme(preset::Symbol; options...)
    kemeny_scheme([rankings]; options...)

What the scheme that the keywords choose guarantees. With rankings, also their `condorcet_winner`
and `smith_set`.
"""
function kemeny_scheme(rankings = []; options...)
    own, is_preset = given_options(options), rankings isa Union{Symbol,String}
    is_preset && (own[:scheme] = rankings)
    input = is_preset ? [] : rankings
    return compute(:describe_scheme, input, nothing, own)::Outcome{:describe_scheme}
end

"""
    compare_schemes(first, second)

Whether two schemes are `equivalent`, which is to have the same optimal rankings on every input.
Each is a preset's name or a NamedTuple of options, such as `(unranked = :last, no_ties = true)`.
"""
function compare_schemes(first, second)::Result{:compare_schemes}
    as_options(scheme) = given_options(pairs(scheme isa NamedTuple ? scheme : (; scheme)))
    return with_problems([], as_options(second)) do other, _
        compute(:compare_schemes, [], other, as_options(first))
    end
end

@specialize
