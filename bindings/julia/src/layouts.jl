# The functions that say what a table holds.

is_by_column(options::Options, name::Symbol)::Bool = string(get(options, name, "")) == "columns"

function prepare_numbers!(sheet::Sheet, options::Options, lookup::Lookup)::Nothing
    by_column, is_matrix = is_by_column(options, :items_in), isempty(sheet.headings)
    labels, names = pop!(options, :labels, nothing), pop!(options, :names, nothing)
    if is_matrix && by_column
        labels = something(labels, eachindex(sheet.columns))
        head_columns!(sheet, labels)
        isnothing(names) ? get!(options, :label, :none) : label_rows!(sheet, options, names)
        return remember_labels!(lookup, collect(labels))
    elseif by_column
        return remember_labels!(lookup, sheet.headings)
    end
    isnothing(names) || head_columns!(sheet, names)
    row_count = isempty(sheet.columns) ? length(something(labels, ())) : length(sheet.columns[1])
    label = get(options, :label, nothing)
    if !isnothing(labels) || label === :none || is_matrix && isnothing(label)
        label_rows!(sheet, options, something(labels, 1:row_count))
    elseif isnothing(label)
        texts = findall(!holds_numbers, sheet.columns)
        isempty(texts) && fail(
            :argument, "every column holds numbers: give the column of labels as `label`, ",
            "or `label = nothing` to use the row numbers",
        )
        return foreach(number -> remember_rows!(lookup, sheet, number), union(texts, 1))
    end
    remember_rows!(lookup, sheet, options[:label])
end

function number_tables(input::Symbol, @nospecialize(data), @nospecialize(keywords))::Input
    options = given_options(keywords)
    get(keywords, :label, missing) === nothing && (options[:label] = :none)
    get(options, :label, nothing) === missing && delete!(options, :label)
    data = data isa AbstractDict && holds_numbers(values(data)) ? [data] : data
    if data isa AbstractVector{<:AbstractDict}
        input === :ranks && (options[:lower_is_better] = "all")
        return Base.inferencebarrier(dictionaries_input)(data, options)
    end
    return tables_input(prepare_numbers!, data, input, options)
end

function dictionaries_input(rankings::AbstractVector, options::Options)::Tables
    labels = Labels([label for scores in rankings for label in keys(scores)])
    numbers = as_numbers([score for scores in rankings for score in values(scores)], "a dictionary")
    of = [ranking for (ranking, scores) in enumerate(rankings) for _ in 1:length(scores)]
    count = length(rankings)
    return records_input(of, labels.texts, numbers, count, String[], labels.lookup, options)
end

function as_tables(input::Orderings)::Tables
    return records_input(
        input.rankings .+ 1, input.labels.texts[input.items .+ 1], input.places, input.count,
        input.names, input.labels.lookup, Options(:lower_is_better => "all"),
    )
end

# Records as a long table. A ranking with no record gets a row without a value, to keep its place.
function records_input(
    rankings::Vector, texts::Vector{String}, values::Vector{Float64}, count::Int,
    names::Vector{String}, lookup::Lookup, options::Options,
)::Tables
    empty = isempty(texts) ? Int[] : setdiff(1:count, rankings)
    keys = Float64[rankings; empty]
    rows = sortperm(keys)
    columns = Cells[keys[rows], texts[min.(rows, length(texts))], [values; NaN .* empty][rows]]
    merge!(options, Options(:input => :long, :columns => 1:3))
    return Tables([Table(["ranking", "item", "score"], columns, "", options)], lookup, names)
end

"""
    score_table(table; label, columns, lower_is_better, items_in = :rows, options...)
    score_table(matrix; labels, names, ...)
    score_table(tables; ...)
    score_table(dictionaries; ...)

Rankings from scores, higher first. `missing` and `NaN` are missing; equal scores tie.

A row is an item and a column a ranking, or the reverse with `items_in = :columns`. A table's
`label` is the column, or columns, that name its rows: by default one that holds no numbers,
and `nothing` for the row numbers. A matrix takes its items' `labels` and its rankings' `names`. In
a vector of `tables`, or of `name => table` pairs, a table with one column of data is one ranking of
that name. Each of the `dictionaries` is one ranking, from label to score.

`lower_is_better` is one flag, a flag for each ranking, or the names of some. Without it, scores
that look like ranks or p-values are refused. The other `options` are those of the group `input` in
[`kcf_options`](@ref), such as `keep`, `cutoff` and `by`.

```julia
models = (model = ["a", "b", "c"], accuracy = [0.9, 0.8, 0.7], ms = [5, 7, missing])
kemeny(score_table(models; lower_is_better = [:ms]); unranked = :unknown)
```
"""
score_table(@nospecialize(data); @nospecialize(options...))::Input =
    number_tables(:scores, data, options)

"""
    rank_table(data; ...)

Rankings from ranks, lower first. The rest is as in [`score_table`](@ref).
"""
rank_table(@nospecialize(data); @nospecialize(options...))::Input =
    number_tables(:ranks, data, options)

"""
    name_table(data; rankings_in = :rows, na = (), names, options...)

Rankings from a matrix or table whose cells are labels, best first: a row a ballot, or a column a
list with `rankings_in = :columns`. Cells that are `missing`, empty or in `na` are passed over.
`names` names the rankings.
"""
function name_table(@nospecialize(data); @nospecialize(options...))::Input
    return tables_input(data, :names, given_options(options)) do sheet, own, lookup
        remember_cells!(sheet, own, lookup)
        isempty(sheet.headings) && merge!(own, merge(Options(:label => :none, :header => :no), own))
        names = pop!(own, :names, ())
        isempty(names) && return nothing
        is_by_column(own, :rankings_in) || return label_rows!(sheet, own, names)
        head_columns!(sheet, names)
        delete!(own, :header)
    end
end

"""
    long_table(table; ranking, item, score, lower_is_better, options...)
    long_table(table; ranking, item, rank, options...)

Rankings from a table with one row for each ranking and item. The keywords name its columns, and
`ranking` and `item` may each be several. With none named, the library goes by the headings.
"""
function long_table(@nospecialize(data); @nospecialize(options...))::Input
    return tables_input(data, :long, given_options(options)) do sheet, own, lookup
        haskey(own, :rank) && (own[:lower_is_better] = "all")
        has_keys, is_score = haskey(own, :ranking) && haskey(own, :item), haskey(own, :score)
        roles = Any[pop!(own, key) for key in (:ranking, :item, :score, :rank) if haskey(own, key)]
        isempty(roles) && return remember_cells!(sheet, own, lookup)
        has_keys && length(roles) == 3 ||
            fail(:argument, "long_table needs `ranking`, `item`, and either a `score` or a `rank`")
        for number in (is_score && !isempty(sheet.headings) ? column_numbers(sheet, roles[3]) : ())
            # So that a heading such as "place" does not turn it round.
            roles[3], sheet.headings[number] = number, Symbol("score ", sheet.headings[number])
        end
        own[:ranking_label], own[:label] = roles[1], roles[2]
        own[:columns] = Any[role isa Union{Tie,Tuple} ? first(role) : role for role in roles]
        remember_rows!(lookup, sheet, roles[2])
    end
end
