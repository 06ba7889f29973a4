# Rankings as plain data, in the three shapes that the library takes in bulk.

abstract type Profile end

struct Records{L} <: Profile
    labels::Vector{L}
    ids::Dict{L,Int32}
    rankings::Vector{Int32}
    items::Vector{Int32}
    values::Vector{Float64}
    lower_is_better::Vector{Int32}
    names::Vector{String}
end

struct Scores{L} <: Profile
    labels::Vector{L}
    values::Matrix{Float64}
    lower_is_better::Vector{Int32}
    names::Vector{String}
end

struct Texts <: Profile
    contents::Vector{Vector{UInt8}}
    sources::Vector{String}
    input::Union{Nothing,Symbol,String}
end

function Records{L}(lower_is_better::AbstractVector, names::Vector{String}) where {L}
    return Records{L}(L[], Dict{L,Int32}(), Int32[], Int32[], Float64[], lower_is_better, names)
end

# Rankings count from 1 here, and from 0 in the library. An absent label is an empty place.
function add_record!(records::Records, ranking::Integer, label, value::Real)::Nothing
    is_absent(label) && return nothing
    item = get!(records.ids, label) do
        push!(records.labels, label)
        length(records.labels) - 1
    end
    push!(records.rankings, ranking - 1)
    push!(records.items, item)
    push!(records.values, value)
    return nothing
end

function add_ordering!(records::Records, ranking::Integer, ordering)::Nothing
    if !(ordering isa Union{AbstractVector,Tuple}) || any(entry -> entry isa Pair, ordering)
        fail(:input, "ranking $ranking is not a vector of labels, best first; for scores or ",
             "ranks, use score_table or rank_table")
    end
    for (place, entry) in enumerate(ordering)
        if entry isa Tie
            foreach(label -> add_record!(records, ranking, label, place), entry)
        else
            add_record!(records, ranking, entry, place)
        end
    end
end

function add_orderings!(records::Records, orderings::AbstractVector)::Records
    for (ranking, ordering) in enumerate(orderings)
        add_ordering!(records, ranking, ordering)
    end
    return records
end

function orderings_profile(orderings::AbstractVector, names::Vector{String})::Records
    L = eltype(orderings) <: Tie ? label_type(eltype(orderings)) : Any
    return add_orderings!(Records{L}(trues(length(orderings)), names), orderings)
end

as_profile(profile::Profile)::Profile = profile
as_profile(orderings::AbstractVector)::Profile = orderings_profile(orderings, String[])
as_profile(named::AbstractDict)::Profile = as_profile(sort!(collect(named); by = string ∘ first))

function as_profile(named::AbstractVector{<:Pair})::Profile
    return orderings_profile(last.(named), String[string(first(pair)) for pair in named])
end

const WRAP_ADVICE = "wrap it in score_table, rank_table, name_table or long_table"

as_profile(other)::Profile = fail(
    :argument, "expected a vector of rankings, not a $(nameof(typeof(other))). For files, use ",
    "read_rankings. For a table, ", WRAP_ADVICE,
)

"""
    read_rankings(files; input = nothing)
    read_rankings(io::IO; input = nothing)

Rankings from one file or several, read by the library. The formats `:orders`, `:brackets` and
`:preflib` are recognised; `input = :list` reads one ranking a file, one label a line.
"""
function read_rankings(files::AbstractVector; input::Union{Nothing,Symbol,String} = nothing)::Texts
    return Texts(read.(files), files, input)
end

read_rankings(file::AbstractString; options...)::Texts = read_rankings([file]; options...)

function read_rankings(io::IO; input::Union{Nothing,Symbol,String} = nothing)::Texts
    return Texts([read(io)], ["text"], input)
end

function add_items(context::Context, texts::Vector{String})::Nothing
    add, count = c(:kcf_add_items), length(texts)
    check(context, @ccall $add(context::Handle, texts::Ptr{Cstring}, count::Int32)::Int32)
end

function add_rankings(context::Context, records::Records, texts::Vector{String})::Nothing
    add_items(context, texts)
    check(context, @ccall $(c(:kcf_add_records))(
        context::Handle, records.rankings::Ptr{Int32}, records.items::Ptr{Int32},
        records.values::Ptr{Cdouble}, length(records.items)::Int64,
        length(records.lower_is_better)::Int32, records.lower_is_better::Ptr{Int32},
        C_NULL::Ptr{Cdouble},
    )::Int32)
end

function add_rankings(context::Context, scores::Scores, texts::Vector{String})::Nothing
    check(context, @ccall $(c(:kcf_add_scores))(
        context::Handle, texts::Ptr{Cstring}, length(texts)::Int32, scores.values::Ptr{Cdouble},
        size(scores.values, 2)::Int32, scores.lower_is_better::Ptr{Int32}, C_NULL::Ptr{Cdouble},
    )::Int32)
end

# Returns the caller's label for each text.
function add_profile(context::Context, profile::Union{Records,Scores})::Dict
    texts = label_texts(profile.labels)
    lookup = label_lookup(profile.labels, texts)
    add_rankings(context, profile, texts)
    set = c(:kcf_set_ranking_name)
    for (ranking, name) in enumerate(profile.names)
        check(context, @ccall $set(context::Handle, (ranking - 1)::Int32, name::Cstring)::Int32)
    end
    return lookup
end

function add_profile(context::Context, texts::Texts)::Dict
    set_option(context, :input, texts.input)
    for (bytes, source) in zip(texts.contents, texts.sources)
        status = @ccall $(c(:kcf_read_text))(
            context::Handle, bytes::Ptr{UInt8}, length(bytes)::Int64, source::Cstring,
        )::Int32
        # The library answers a table with the layouts of the program, which here are functions.
        if occursin(r"`input` (to its|names a) layout", last_error(context))
            fail(:input, "$source is a table: read it as one, and ", WRAP_ADVICE)
        end
        check(context, status)
    end
    return Dict{String,String}()
end

# Values for every ranking in order, or for some by name; the others get `default`.
function by_ranking(values, names::Vector{String}, keyword::Symbol, default)::AbstractVector
    values isa Union{AbstractVector,Tuple} && length(values) == length(names) ||
        fail(:argument, "`$keyword` needs one value for each of the $(length(names)) rankings")
    return collect(values)
end

const ByName = Union{AbstractDict,NamedTuple,AbstractVector{<:Pair}}

function by_ranking(values::ByName, names::Vector{String}, keyword::Symbol, default)::AbstractVector
    entries = values isa NamedTuple ? pairs(values) : values
    named = Dict(string(name) => value for (name, value) in entries)
    unknown = setdiff(keys(named), names)
    isempty(unknown) || fail(:argument, "`$keyword` names no ranking in ", repr(first(unknown)))
    return [get(named, name, default) for name in names]
end
