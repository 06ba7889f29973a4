# Results and profiles for people to read.

const SHOWN_ROWS = 20

shown(value::AbstractFloat)::String = isinteger(value) ? string(BigInt(value)) : string(value)
shown(value)::String = escape_string(string(value), ""; keep = '\\')

ranking_text(groups::Vector)::String = join((join(shown.(group), " = ") for group in groups), " > ")

function show_table(io::IO, table::NamedTuple)::Nothing
    count = length(first(table))
    columns = [[string(name); shown.(first(values, SHOWN_ROWS))] for (name, values) in pairs(table)]
    widths = [maximum(textwidth, column) for column in columns]
    for cells in zip(columns...)
        println(io, " ", rstrip(join(rpad.(cells, widths), "  ")))
    end
    count > SHOWN_ROWS && println(io, " ... and $(count - SHOWN_ROWS) more in .table")
    return nothing
end

function verdict(result::Result)::String
    score = "score $(shown(result.score))"
    hasproperty(result, :optimal) || return score
    result.optimal && return "$score, proven optimal"
    reason = replace(string(result.stop_reason), '_' => ' ')
    return "$score, not proven: no ranking scores less than $(shown(result.lower_bound)) ($reason)"
end

function show_body(io::IO, result::Result)::Nothing
    show_table(io, Base.structdiff(result.table, NamedTuple{(:block, :support)}))
end

function show_body(io::IO, result::Result{:partition})::Nothing
    show_table(io, result.table)
    println(io, "Every median puts the blocks in this order, and some median the components.")
end

function show_body(io::IO, result::Result{:medians})::Nothing
    count = result.count_exact ? result.count_text : "at least $(result.count_text)"
    println(io, "Medians: $count ($(result.listed) listed).")
    for ranks in Iterators.take(eachcol(result.medians), SHOWN_ROWS)
        println(io, " ", ranking_text(groups_of(result.label, result.order, ranks)))
    end
    result.listed > SHOWN_ROWS && println(io, " ... and more in .medians")
    return nothing
end

function show_body(io::IO, result::Result{:explain})::Nothing
    x, y = result.pair
    case = ["$x before $y", "$y before $x", "tied", "only $x", "only $y", "neither"]
    show_table(io, (; case, weight = result.counts, cost = [shown.(result.costs); ""; ""; ""]))
    tied = result.relation == :tied
    extra = shown(result.extra_score)
    result.extra_optimal || (extra = "between $(shown(result.extra_lower_bound)) and $extra")
    print(io, "The consensus has $(shown(x)) $(tied ? "tied with" : result.relation) $(shown(y)). ")
    println(io, tied ? "Parting" : "Reversing", " them adds $extra to the score.")
end

function show_body(io::IO, result::Result{:describe_scheme})::Nothing
    yes_no(flag) = flag ? "yes" : "no"
    listed(values) = isempty(values) ? "none" : join(shown.(values), ", ")
    println(io, "Before: ", listed(result.before))
    println(io, "Tied: ", any(isnan, result.tied) ? "no ties" : listed(result.tied))
    println(io, "Majority, Condorcet and Smith axioms: ", yes_no(result.axioms))
    println(io, "A median without ties is guaranteed: ", yes_no(result.strict_median))
    println(io, "Complexity: ", result.hardness)
    println(io, "Same medians as: ", listed(result.preset[result.preset_equivalent .== "yes"]))
    isempty(result.label) && return nothing
    println(io, "Condorcet-like winner: ", listed(result.condorcet_winner))
    println(io, "Smith-like set: ", listed(result.smith_set))
end

function show_body(io::IO, result::Result{:compare_schemes})::Nothing
    println(io, "Same medians: $(result.equivalent). $(result.reason)")
end

function Base.show(io::IO, ::MIME"text/plain", result::Result)::Nothing
    show_body(io, result)
    hasproperty(result, :score) && println(io, uppercasefirst(verdict(result)), ".")
    print(io, "Scheme $(result.scheme): $(result.scheme_text)")
    foreach(note -> print(io, "\nNote: ", note), result.note)
end

function Base.show(io::IO, result::Result{kind})::Nothing where {kind}
    outcome = hasproperty(result, :score) ? ", $(verdict(result))" : ""
    print(io, "KCF.Result{:$kind}($(length(result.label)) items$outcome)")
end

function Base.show(io::IO, profile::Union{Records,Scores})::Nothing
    print(io, "$(length(profile.lower_is_better)) rankings of $(length(profile.labels)) items")
end

Base.show(io::IO, texts::Texts)::Nothing =
    print(io, "Rankings from ", join(repr.(texts.sources), ", "))
