# A kcf_result, copied into plain Julia data.

"""
    KCF.Result{kind}

What a computation found. Each field of the library's result is a property, such as `score`,
`lower_bound`, `optimal` and `rank`; `propertynames` lists them. There are two more:

- `ranking`: the groups of tied labels, best first.
- `table`: one row an item, best first, as a NamedTuple of vectors, which Tables.jl reads as it is.

Iterating over a result gives the rows of its `table`.
"""
struct Result{kind}
    fields::Dict{Symbol,Any}
end

fields_of(result::Result)::Dict{Symbol,Any} = getfield(result, :fields)

Base.propertynames(result::Result)::Vector{Symbol} = sort!(collect(keys(fields_of(result))))

function Base.getproperty(result::Result, name::Symbol)
    haskey(fields_of(result), name) || fail(:argument, "the result has no field `$name`")
    return fields_of(result)[name]
end

Base.length(result::Result)::Int = hasproperty(result, :table) ? length(first(result.table)) : 0

function Base.iterate(result::Result, row::Int = 1)
    row > length(result) && return nothing
    return map(column -> column[row], result.table), row + 1
end

# The library's fields are all arrays of doubles or of texts.
const BOOL_FIELDS = (:optimal, :count_exact, :complete, :axioms, :strict_median, :extra_optimal)
const INT_FIELDS = (
    :rank, :order, :block, :group, :component, :other_rank, :medians, :listed, :seed, :components,
    :largest_component, :rows, :cuts, :nodes, :lp_solve_nodes, :resamples, :resamples_proven, :top,
)
const SYMBOL_FIELDS = (:scheme, :stop_reason, :method, :relation)
const LABEL_FIELDS = (:label, :pair, :condorcet_winner, :smith_set)
const TABLE_FIELDS = (
    :rank, :block, :support, :component, :other_rank, :rank_low, :rank_median, :rank_high,
    :top_share,
)
# These stay vectors even when they hold one value.
const LIST_FIELDS = (
    TABLE_FIELDS..., LABEL_FIELDS..., :group, :order, :medians, :note, :distance, :weight,
    :ranking_name,
)

function copy_field(handle::Handle, name::Symbol)::Union{Vector{Float64},Vector{String}}
    count = @ccall $(c(:kcf_result_length))(handle::Handle, name::Cstring)::Int64
    numbers = @ccall $(c(:kcf_result_numbers))(handle::Handle, name::Cstring)::Ptr{Cdouble}
    numbers == C_NULL || return copy(unsafe_wrap(Array, numbers, count))
    text = c(:kcf_result_text)
    return String[
        unsafe_string(@ccall $text(handle::Handle, name::Cstring, index::Int64)::Cstring)
        for index in 0:count-1
    ]
end

as_integers(values::Vector)::Vector = [isnan(value) ? missing : Int(value) for value in values]

function convert_field(name::Symbol, values::Vector, lookup::Dict)
    converted = if name in BOOL_FIELDS
        values .== 1
    elseif name in INT_FIELDS
        as_integers(name == :order ? values .+ 1 : values)
    elseif name in SYMBOL_FIELDS
        Symbol.(values)
    elseif name in LABEL_FIELDS
        own_labels(lookup, values)
    else
        values
    end
    return length(converted) == 1 && !(name in LIST_FIELDS) ? only(converted) : converted
end

# The labels in each group, for a number given to each item; the lowest number comes first.
function groups_of(labels::Vector{L}, order::Vector, numbers::AbstractVector)::Vector where {L}
    groups, previous = Vector{L}[], nothing
    for item in sort(order; by = item -> numbers[item])
        numbers[item] == previous || push!(groups, L[])
        push!(last(groups), labels[item])
        previous = numbers[item]
    end
    return groups
end

function result_table(fields::Dict{Symbol,Any})::NamedTuple
    if haskey(fields, :distance)
        names = [isempty(name) ? string(i) : name for (i, name) in enumerate(fields[:ranking_name])]
        return (ranking = names, weight = fields[:weight], distance = fields[:distance])
    end
    order = fields[:order]
    columns = (name => fields[name][order] for name in TABLE_FIELDS if haskey(fields, name))
    return (; item = fields[:label][order], columns...)
end

function copy_result(handle::Handle, kind::Symbol, lookup::Dict)::Result
    fields, field_name = Dict{Symbol,Any}(), c(:kcf_result_field)
    for index in Iterators.countfrom(0)
        text = @ccall $field_name(handle::Handle, index::Int32)::Cstring
        text == C_NULL && break
        name = Symbol(unsafe_string(text))
        fields[name] = convert_field(name, copy_field(handle, name), lookup)
    end
    if haskey(fields, :medians)
        fields[:medians] = reshape(fields[:medians], length(fields[:label]), fields[:listed])
    end
    if haskey(fields, :rank)
        fields[:ranking] = groups_of(fields[:label], fields[:order], fields[:rank])
    end
    if haskey(fields, :order)
        fields[:table] = result_table(fields)
    end
    return Result{kind}(fields)
end
