# Matrices and tables as profiles. A table is anything whose properties are its columns, such as
# a NamedTuple of vectors, a DataFrame or a CSV.File.

const Column = Union{Symbol,AbstractString,Integer}

function column_name(table, column::Column)::Symbol
    names = propertynames(table)
    name = column isa Integer ? get(collect(names), column, nothing) : Symbol(column)
    name in names || fail(:argument, "the table has no column ", repr(column))
    return name
end

column_names(table, column::Column)::Vector{Symbol} = [column_name(table, column)]
column_names(table, columns)::Vector{Symbol} = [column_name(table, column) for column in columns]
column_names(table, ::Nothing)::Vector{Symbol} = Symbol[]

function get_columns(table, names::Vector{Symbol})::Vector{AbstractVector}
    columns = [getproperty(table, name) for name in names]
    if isempty(columns) || !all(column -> column isa AbstractVector, columns)
        fail(:argument, "expected a matrix, or a table whose properties are its columns")
    end
    allequal(length.(columns)) || fail(:input, "the table's columns differ in length")
    return columns
end

# One column's values, or a tuple for each row of several.
function row_labels(table, names::Vector{Symbol})::Vector
    columns = get_columns(table, names)
    for (name, column) in zip(names, columns)
        row = findfirst(is_absent, column)
        isnothing(row) || fail(:input, "row $row has no label in column ", repr(name))
    end
    return length(columns) == 1 ? [label for label in only(columns)] : collect(zip(columns...))
end

holds_numbers(values)::Bool = all(value -> value isa Real || is_absent(value), values)

function as_scores(values::AbstractArray, place::String)::Array{Float64}
    holds_numbers(values) || fail(:input, "$place does not hold numbers")
    return Float64[is_absent(value) ? NaN : value for value in values]
end

function is_rows(choice::Symbol, keyword::Symbol)::Bool
    choice in (:rows, :columns) || fail(:argument, "`$keyword` is :rows or :columns")
    return choice == :rows
end

# One flag a ranking, from one flag for all, a flag for each, or the names of the flagged ones.
directions(flag::Bool, names::Vector{String})::Vector{Bool} = fill(flag, length(names))
directions(name::Union{Symbol,AbstractString}, names::Vector{String}) = directions([name], names)

function directions(flagged, names::Vector{String})::Vector{Bool}
    by_name = !(flagged isa ByName) && (isempty(flagged) || !all(flag -> flag isa Bool, flagged))
    flags = by_name ? Dict(name => true for name in flagged) : flagged
    return by_ranking(flags, names, :lower_is_better, false)
end

"""
    score_table(matrix; labels, names, lower_is_better = false, items_in = :rows)
    score_table(table; label, lower_is_better = false, items_in = :rows)
    score_table(dictionaries; lower_is_better = false)

Rankings from scores, higher first. `missing` and `NaN` are missing; equal scores tie.

A row is an item and a column a ranking, or the reverse with `items_in = :columns`. A matrix takes
its items' `labels` and its rankings' `names`, which default to numbers. A table's `label` is the
column, or columns, that name its rows: by default the first if it holds no numbers, and `nothing`
for the row numbers. Each of the `dictionaries` is one ranking, from label to score.
`lower_is_better` is one flag, a flag for each ranking, or the names of some.

```julia
models = (model = ["a", "b", "c"], accuracy = [0.9, 0.8, 0.7], ms = [5, 7, missing])
kemeny(score_table(models; lower_is_better = [:ms]); unranked = :unknown)
```
"""
function score_table(
    matrix::AbstractMatrix;
    labels = nothing, names = nothing, lower_is_better = false, items_in::Symbol = :rows,
)::Profile
    values = as_scores(is_rows(items_in, :items_in) ? matrix : permutedims(matrix), "the matrix")
    labels = collect(something(labels, axes(values, 1)))
    given_names = isnothing(names) ? String[] : String[string(name) for name in names]
    all_names = isnothing(names) ? fill("", size(values, 2)) : given_names
    if (length(labels), length(all_names)) != size(values) || any(is_absent, labels)
        items, rankings = size(values)
        fail(:argument, "the matrix needs $items `labels` and $rankings `names`")
    end
    flags = directions(lower_is_better, all_names)
    return Scores{eltype(labels)}(labels, values, flags, given_names)
end

function score_table(
    table; label = missing, lower_is_better = false, items_in::Symbol = :rows,
)::Profile
    names, in_rows = collect(Symbol, propertynames(table)), is_rows(items_in, :items_in)
    columns = get_columns(table, names)
    if ismissing(label)
        label = holds_numbers(first(columns)) ? nothing : 1
        in_rows && isnothing(label) && fail(
            :argument, "the first column holds numbers: give the column of labels as `label`, ",
            "or `label = nothing` to use the row numbers",
        )
    end
    label_names = column_names(table, label)
    rows = isempty(label_names) ? nothing : row_labels(table, label_names)
    kept = findall(!in(label_names), names)
    values = Matrix{Float64}(undef, length(first(columns)), length(kept))
    for (target, source) in enumerate(kept)
        values[:, target] = as_scores(columns[source], "column $(repr(names[source]))")
    end
    labels, names = in_rows ? (rows, names[kept]) : (names[kept], rows)
    return score_table(values; labels, names, lower_is_better, items_in)
end

function score_table(rankings::AbstractVector{<:AbstractDict}; lower_is_better = false)::Profile
    L = mapreduce(keytype, typejoin, rankings; init = Union{})
    records = Records{L}(directions(lower_is_better, fill("", length(rankings))), String[])
    for (ranking, scores) in enumerate(rankings)
        numbers = as_scores(collect(values(scores)), "ranking $ranking")
        add_record!.(Ref(records), ranking, collect(keys(scores)), numbers)
    end
    return records
end

score_table(ranking::AbstractDict; options...)::Profile = score_table([ranking]; options...)

"""
    rank_table(data; ...)

Rankings from ranks, lower first: [`score_table`](@ref) with `lower_is_better = true`.
"""
rank_table(data; options...)::Profile = score_table(data; options..., lower_is_better = true)

"""
    name_table(data; rankings_in = :rows, na = ())

Rankings from a matrix or table whose cells are labels, best first: a row a ballot, or a column a
list with `rankings_in = :columns`. Cells that are `missing`, empty or in `na` are passed over.
"""
function name_table(
    cells::AbstractMatrix; rankings_in::Symbol = :rows, na = (), names = (),
)::Profile
    by_column = is_rows(rankings_in, :rankings_in) ? permutedims(cells) : cells
    blanks = Set(na isa Union{Tie,Tuple} ? na : (na,))
    L = present_type(eltype(cells))
    records = Records{L}(trues(size(by_column, 2)), String[string(name) for name in names])
    return add_cells!(records, by_column, blanks)
end

function add_cells!(records::Records, cells::AbstractMatrix, blanks::Set)::Records
    for ranking in axes(cells, 2), place in axes(cells, 1)
        cell = cells[place, ranking]
        cell in blanks || add_record!(records, ranking, cell, place)
    end
    return records
end

function name_table(table; rankings_in::Symbol = :rows, na = ())::Profile
    names = collect(Symbol, propertynames(table))
    cells = hcat(get_columns(table, names)...)
    return name_table(cells; rankings_in, na, names = rankings_in == :columns ? names : ())
end

"""
    long_table(table; ranking, item, score, lower_is_better = false)
    long_table(table; ranking, item, rank)

Rankings from a table with one row for each ranking and item. The keywords name its columns.
"""
function long_table(
    table; ranking, item, score = nothing, rank = nothing, lower_is_better = false,
)::Profile
    isnothing(score) != isnothing(rank) ||
        fail(:argument, "long_table needs either a `score` or a `rank` column")
    column = column_name(table, something(score, rank))
    values = as_scores(getproperty(table, column), "column $(repr(column))")
    rankings = row_labels(table, column_names(table, ranking))
    items = row_labels(table, column_names(table, item))
    allequal(length.((values, rankings, items))) ||
        fail(:input, "the table's columns differ in length")
    distinct = unique(rankings)
    names = String[string(name) for name in distinct]
    flags = directions(isnothing(rank) ? lower_is_better : true, names)
    records = Records{eltype(items)}(flags, names)
    add_record!.(Ref(records), indexin(rankings, distinct), items, values)
    return records
end
