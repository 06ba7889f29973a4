# A kcf_result, copied into plain Julia data. The library gives each field's type and shape.

const Columns = Vector{Pair{Symbol,Vector}}

"""
    KCF.Result{kind}

What a computation found. Each field of the library's result is a property, such as `score`,
`lower_bound`, `optimal`, `rank` and `rank_range`; `propertynames` lists them. There are two more:

- `ranking`: the groups of tied labels, best first.
- `table`: one row an item, best first, as a NamedTuple of vectors, which Tables.jl reads as it is.

Indexing a result, or iterating over it, gives the rows of its `table`. Two results are equal if
they differ in nothing but `seconds`.
"""
struct Result{kind}
    fields::Dict{Symbol,Any}
    columns::Columns
end

fields_of(@nospecialize(result::Result))::Dict{Symbol,Any} = getfield(result, :fields)
columns_of(@nospecialize(result::Result))::Columns = getfield(result, :columns)

function Base.propertynames(result::Result)::Vector{Symbol}
    names = collect(keys(fields_of(result)))
    return sort!(isempty(columns_of(result)) ? names : push!(names, :table))
end

# For inference only: any field is converted without being named here.
const CommonFields = @NamedTuple{
    score::Float64, lower_bound::Float64, optimal::Bool, stop_reason::Symbol, agreement::Float64,
    rank::Vector{Int}, order::Vector{Int}, support::Vector{Float64}, seconds::Float64,
    note::Vector{String}, summary::Vector{String}, label::Vector, ranking::Vector,
    table::NamedTuple,
}

Base.@constprop :aggressive @inline function Base.getproperty(result::Result, name::Symbol)
    value = field(fields_of(result), columns_of(result), name)
    return hasfield(CommonFields, name) ? value::fieldtype(CommonFields, name) : value
end

function field(fields::Dict{Symbol,Any}, columns::Columns, name::Symbol)
    name === :table && !isempty(columns) && return NamedTuple(columns)
    return get(() -> fail(:argument, "the result has no field `$name`"), fields, name)
end

row_count(columns::Columns)::Int = isempty(columns) ? 0 : length(columns[1].second)

Base.length(result::Result)::Int = row_count(columns_of(result))
Base.firstindex(::Result)::Int = 1
Base.lastindex(result::Result)::Int = length(result)
Base.keys(result::Result)::Base.OneTo{Int} = Base.OneTo(length(result))
Base.getindex(result::Result, rows::AbstractVector)::Vector =
    getindex.(Ref(result), keys(result)[rows])
Base.iterate(result::Result, row::Int = 1) = row > length(result) ? nothing : (result[row], row + 1)

function Base.getindex(result::Result, row::Integer)::NamedTuple
    row in keys(result) || throw(BoundsError(result, row))
    return NamedTuple(name => values[row] for (name, values) in columns_of(result))
end

timeless(result::Result)::Dict{Symbol,Any} = delete!(copy(fields_of(result)), :seconds)
Base.:(==)(left::Result, right::Result)::Bool = isequal(timeless(left), timeless(right))
Base.hash(result::Result, seed::UInt)::UInt = hash(timeless(result), seed)

struct RawField
    name::Symbol
    type::Symbol
    shape::Symbol
    numbers::Vector{Float64}
    texts::Vector{String}
end

function raw_fields(result::Handle)::Vector{RawField}
    name_at, describe, length_of, numbers_of, text_at = map(c, (
        :kcf_result_field, :kcf_describe_field, :kcf_result_length, :kcf_result_numbers,
        :kcf_result_text,
    ))
    as_symbol(text::Cstring) = text == C_NULL ? :unknown : Symbol(unsafe_string(text))
    fields = RawField[]
    while true
        name = @ccall $name_at(result::Handle, length(fields)::Int32)::Cstring
        name == C_NULL && return fields
        count = @ccall $length_of(result::Handle, name::Cstring)::Int64
        start = @ccall $numbers_of(result::Handle, name::Cstring)::Ptr{Cdouble}
        numbers = start == C_NULL ? Float64[] : copy(unsafe_wrap(Array, start, count))
        texts = String[
            unsafe_string(@ccall $text_at(result::Handle, name::Cstring, index::Int64)::Cstring)
            for index in length(numbers):count-1
        ]
        type = as_symbol(@ccall $describe(name::Cstring, "type"::Cstring)::Cstring)
        shape = as_symbol(@ccall $describe(name::Cstring, "shape"::Cstring)::Cstring)
        push!(fields, RawField(as_symbol(name), type, shape, numbers, texts))
    end
end

function known_values(change::Function, ::Type{T}, numbers::Vector{Float64})::Vector where {T}
    any(isnan, numbers) || return T[change(number) for number in numbers]
    return Union{Missing,T}[isnan(number) ? missing : change(number) for number in numbers]
end

function typed_values(raw::RawField, lookup::Lookup)::Vector
    raw.type === :flag && return known_values(isone, Bool, raw.numbers)
    raw.type === :integer && return known_values(identity, Int, raw.numbers)
    raw.type === :item && return known_values(id -> id + 1, Int, raw.numbers)
    raw.type === :word && return Symbol[Symbol(text) for text in raw.texts]
    raw.type === :label && return own_labels(lookup, raw.texts)
    return raw.type === :number || !isempty(raw.numbers) ? raw.numbers : raw.texts
end

item_pair(low::Int, high::Int)::UnitRange{Int} = low:high
item_pair(low, high) = ismissing(low) || ismissing(high) ? missing : (low, high)
item_pairs(ends::Vector)::Vector = [item_pair(ends[at-1], ends[at]) for at in 2:2:length(ends)]

only_value(values::Vector) = values[1]

function shaped_values(raw::RawField, lookup::Lookup, item_count::Int)
    values = typed_values(raw, lookup)
    raw.shape === :one && length(values) == 1 && return only_value(values)
    raw.shape === :item_pair && return item_pairs(values)
    raw.shape === :item_rows || return values
    return reshape(values, item_count, (length(values)::Int) ÷ max(item_count, 1))
end

# The labels in each group, for a rank given to each item; the best group comes first.
function groups_of(labels::Vector{L}, order::Vector{Int}, ranks::Vector{Int})::Vector where {L}
    by_rank = Vector{Vector{L}}(undef, length(labels))
    for item in order
        isassigned(by_rank, ranks[item]) || (by_rank[ranks[item]] = L[])
        push!(by_rank[ranks[item]], labels[item])
    end
    return Vector{L}[by_rank[rank] for rank in eachindex(by_rank) if isassigned(by_rank, rank)]
end

# Unlike a call of getindex on a vector of unknown type, this is kept by precompilation.
picked(values::Vector, indices::Vector{Int})::Vector = values[indices]

# The first column names the rows, and those that the library shows come next.
function table_columns(raws::Vector{RawField}, fields::Dict{Symbol,Any}, kind::Symbol)::Columns
    haskey(fields, :order) || return Columns()
    shapes = kind === :score ? [:ranking] : [:item, :item_pair]
    all_names = Symbol[raw.name for raw in raws if raw.shape in shapes]
    shown = Symbol[Symbol(name) for name in get(fields, :shown, String[])::Vector{String}]
    names = setdiff(union(intersect(shown, all_names), all_names), [:label, :ranking_name])
    if kind === :score
        given = fields[:ranking_name]::Vector{String}
        rows = String[isempty(name) ? string(number) : name for (number, name) in enumerate(given)]
        columns = Columns([Pair{Symbol,Vector}(:ranking, rows)])
    else
        columns = Columns([Pair{Symbol,Vector}(:item, picked(fields[:label], fields[:order]))])
    end
    for name in names
        values = kind === :score ? fields[name] : picked(fields[name], fields[:order])
        push!(columns, Pair{Symbol,Vector}(name, values))
    end
    return columns
end

function as_result(raws::Vector{RawField}, kind::Symbol, lookup::Lookup)::Result
    item_count = sum(length(raw.texts) for raw in raws if raw.name === :label; init = 0)
    fields = sizehint!(Dict{Symbol,Any}(), 2 * length(raws))
    for raw in raws
        fields[raw.name] = shaped_values(raw, lookup, item_count)
    end
    if haskey(fields, :rank)
        fields[:ranking] = groups_of(fields[:label], fields[:order], fields[:rank])
    end
    return Result{kind}(fields, table_columns(raws, fields, kind))
end
