# The library knows items by text, and values as doubles. Results give the caller's own labels back.

const Tie = Union{AbstractVector,AbstractSet}

is_absent(value)::Bool = ismissing(value) || isnothing(value)
is_absent(value::Real)::Bool = isnan(value)
is_absent(value::AbstractString)::Bool = isempty(value)

function label_text(label)::String
    text = String(string(label))
    '\0' in text && fail(:input, "the label ", repr(text), " holds a NUL character")
    return text
end

function label_text(label::AbstractFloat)::String
    isinteger(label) || fail(
        :input, "the label $label is not a whole number; for scores or ranks, use score_table ",
        "or rank_table",
    )
    return string(BigInt(label))
end

cell_text(value)::String = is_absent(value) ? "" : label_text(value)
cell_text(value::AbstractFloat)::String =
    isnan(value) ? "" : isinteger(value) ? label_text(value) : string(value)

# As the library writes a label that comes from several columns, which so comes back as a tuple.
label_text(parts::Tuple)::String = join((cell_text(p) for p in parts if !is_absent(p)), " / ")

# Two values that print alike would silently become one item.
function remember!(lookup::Lookup, text::String, label)::Nothing
    known = get!(lookup, text, label)
    isequal(known, label) ||
        fail(:input, "the labels ", repr(known), " and ", repr(label), " are written alike")
    return nothing
end

struct Labels
    texts::Vector{String}
    lookup::Lookup
end

function Labels(labels::AbstractVector)::Labels
    texts, lookup = String[label_text(label) for label in labels], Lookup()
    if eltype(labels) != String
        sizehint!(lookup, length(labels))
        for (text, label) in zip(texts, labels)
            remember!(lookup, text, label)
        end
    end
    return Labels(texts, lookup)
end

function label_set(labels, keyword::Symbol)::Labels
    labels isa Union{Tie,Tuple,Base.Generator} ||
        fail(:argument, "`$keyword` needs a collection of labels, not ", repr(labels))
    return Labels(unique(label for label in labels if !is_absent(label)))
end

# A vector of the narrowest type. With no text, that is the type of the other labels.
function own_labels(lookup::Lookup, texts::Vector{String})::Vector
    isempty(lookup) && return texts
    labels = Any[get(lookup, text, text) for text in texts]
    type = typeof(isempty(labels) ? first(values(lookup)) : first(labels))
    for label in labels
        type = typeof(label) === type ? type : typejoin(type, typeof(label))
    end
    return narrowed(type, labels)
end

narrowed(::Type{L}, labels::Vector{Any}) where {L} = L[label::L for label in labels]

# Numbers labels from 0 as they come.
struct Numbering{L}
    labels::Vector{L}
    ids::Dict{L,Int32}
end

Numbering{L}() where {L} = Numbering{L}(L[], Dict{L,Int32}())

function id!(numbering::Numbering, label)::Int32
    id = get(numbering.ids, label, Int32(-1))
    id >= 0 && return id
    push!(numbering.labels, label)
    return numbering.ids[label] = length(numbering.labels) - 1
end

holds_numbers(values)::Bool = all(value -> value isa Real || is_absent(value), values)

function as_numbers(values, place::String)::Vector{Float64}
    holds_numbers(values) || fail(:input, "$place does not hold numbers")
    return Float64[is_absent(value) ? NaN : value for value in values]
end
