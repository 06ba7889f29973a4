# The library knows items by text. Results give the caller's own values back.

const Tie = Union{AbstractVector,AbstractSet}

is_absent(value)::Bool = ismissing(value) || isnothing(value)
is_absent(value::Real)::Bool = isnan(value)
is_absent(value::AbstractString)::Bool = isempty(value)

label_text(label)::String = checked_text(string(label))

function label_text(label::AbstractFloat)::String
    isinteger(label) || fail(
        :input, "the label $label is not a whole number; for scores or ranks, use score_table ",
        "or rank_table",
    )
    return string(BigInt(label))
end

function checked_text(text::AbstractString)::String
    '\0' in text && fail(:input, "the label ", repr(text), " holds a NUL character")
    return text
end

# The type of the labels in a ranking, or in a collection of rankings.
label_type(T::Type)::Type = T === Union{} ? Any : T <: Tie ? label_type(eltype(T)) : present_type(T)

function present_type(T::Type)::Type
    present = nonmissingtype(T)
    return present === Union{} ? Any : present
end

# The caller's value for each text. Two values that print alike would silently become one item.
function label_lookup(labels::Vector{L}, texts::Vector{String})::Dict{String,L} where {L}
    lookup = sizehint!(Dict{String,L}(), length(labels))
    for (label, text) in zip(labels, texts)
        known = get!(lookup, text, label)
        isequal(known, label) ||
            fail(:input, "the labels ", repr(known), " and ", repr(label), " are written alike")
    end
    return lookup
end

function own_labels(lookup::Dict{String,L}, texts::Vector{String})::Vector where {L}
    labels = [get(lookup, text, text) for text in texts]
    return isconcretetype(L) && all(label -> label isa L, labels) ? Vector{L}(labels) : labels
end

function label_list(labels, keyword::Symbol)::Vector
    labels isa Union{Tie,Tuple,Base.Generator} ||
        fail(:argument, "`$keyword` needs a collection of labels, not ", repr(labels))
    return unique(label for label in labels if !is_absent(label))
end

label_texts(labels::Vector)::Vector{String} = String[label_text(label) for label in labels]
