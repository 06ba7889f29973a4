# Comparisons of two items at a time.

# `first` and `second` are indices into the labels, from 0.
struct Pairs <: Input
    labels::Labels
    first::Vector{Int32}
    second::Vector{Int32}
    margins::Union{Nothing,Vector{Float64}}
    weights::Union{Nothing,Vector{Float64}}
end

function add_input!(context::Context, pairs::Pairs, options::Options)::Nothing
    refuse_reader_options(options)
    first, second = item_ids!(context, pairs.labels, pairs.first, pairs.second)
    @checked kcf_add_comparisons(
        context, first::Ptr{Int32}, second::Ptr{Int32},
        something(pairs.margins, C_NULL)::Ptr{Cdouble},
        something(pairs.weights, C_NULL)::Ptr{Cdouble}, length(first)::Int64,
    )
end

"""
    pair_list(first, second; margin, weight)
    pair_list(pairs; margin, weight)

Comparisons from two vectors of labels, or from one of tuples or `winner => loser` pairs. The first
item wins, unless `margin` says otherwise: above 0 for the first, below 0 for the second, and 0 for
a draw. `weight` counts each comparison that many times.
"""
function pair_list(
    first::AbstractVector, second::AbstractVector; margin = nothing, weight = nothing,
)::Input
    for values in (second, margin, weight)
        isnothing(values) || length(values) == length(first) ||
            fail(:argument, "$(length(values)) values for $(length(first)) pairs")
    end
    numbering = Numbering{label_type(typejoin(eltype(first), eltype(second)))}()
    ids = side_ids!(numbering, first), side_ids!(numbering, second)
    margins = isnothing(margin) ? nothing : as_numbers(margin, "`margin`")
    weights = isnothing(weight) ? nothing : as_numbers(weight, "`weight`")
    return Pairs(Labels(numbering.labels), ids..., margins, weights)
end

function pair_list(pairs::AbstractVector{<:Union{Pair,NTuple{2,Any}}}; options...)::Input
    return pair_list(first.(pairs), last.(pairs); options...)
end

function side_ids!(numbering::Numbering, labels::AbstractVector)::Vector{Int32}
    return Int32[
        is_absent(label) ? fail(:input, "pair $at lacks an item") : id!(numbering, label)
        for (at, label) in enumerate(labels)
    ]
end

"""
    pair_table(table; columns, weights, options...)

Comparisons from a table with a row each. Two `columns` are the winner and the loser; three are two
items and the outcome; four are two items and their scores. `weights` is a column.
"""
function pair_table(@nospecialize(data); @nospecialize(options...))::Input
    return tables_input(remember_cells!, data, :pairs, given_options(options))
end

"""
    pair_matrix(matrix; labels)
    pair_matrix(table; options...)

Comparisons from a square matrix, dense or sparse, whose cell `(i, j)` is the weight of item `i`
over `j`. The diagonal is ignored. A table has the labels as its headings and in its first column.
"""
function pair_matrix(@nospecialize(data); @nospecialize(options...))::Input
    return tables_input(data, :matrix, given_options(options)) do sheet, own, lookup
        if data isa AbstractMatrix
            labels = square_labels(data, pop!(own, :labels, axes(data, 1)))
            head_columns!(sheet, labels)
            label_rows!(sheet, own, labels)
        end
        remember_rows!(lookup, sheet, get(own, :label, 1))
    end
end

function square_labels(matrix::AbstractMatrix, labels)::Vector
    rows, columns = size(matrix)
    rows == columns || fail(:input, "the matrix is not square: it is $rows by $columns")
    length(labels) == rows && allunique(labels) ||
        fail(:argument, "the matrix needs $rows different `labels`")
    return collect(labels)
end
