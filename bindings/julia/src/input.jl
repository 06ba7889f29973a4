# Input as plain data, in the shapes that the library takes in bulk. This file has orderings;
# tables.jl, pairs.jl and files.jl have the others. Each shape has a method of add_input!.

abstract type Input end

const Options = Dict{Symbol,Any}

# Record i puts the label items[i] at places[i] of the ranking rankings[i], both counted from 0.
struct Orderings <: Input
    labels::Labels
    rankings::Vector{Int32}
    items::Vector{Int32}
    places::Vector{Float64}
    count::Int
    names::Vector{String}
end

# The type of the labels in a collection of rankings.
function label_type(@nospecialize(T::Type))::Type
    present = nonmissingtype(T)
    return present === Union{} ? Any : present <: Tie ? label_type(eltype(present)) : present
end

function Orderings(@nospecialize(orderings::AbstractVector), names::Vector{String})::Orderings
    L = eltype(orderings) <: Tie ? label_type(eltype(orderings)) : Any
    numbering = Numbering{L}()
    rankings, items, places = flatten(numbering, orderings)
    return Orderings(Labels(numbering.labels), rankings, items, places, length(orderings), names)
end

function flatten(numbering::Numbering, orderings::AbstractVector)::Tuple
    records = (Int32[], Int32[], Float64[])
    for (ranking, ordering) in enumerate(orderings)
        add_ordering!(records, numbering, ranking, ordering)
    end
    return records
end

function add_ordering!(records::Tuple, numbering::Numbering, ranking::Int, ordering)::Nothing
    if !(ordering isa Union{AbstractVector,Tuple}) || any(entry -> entry isa Pair, ordering)
        fail(:input, "ranking $ranking is not a vector of labels, best first; for scores, ranks ",
             "or the rows of a table, use score_table, rank_table or long_table")
    end
    for (place, entry) in enumerate(ordering)
        add_place!(records, numbering, ranking, place, entry)
    end
end

# An absent label is an empty place.
function add_place!(records::Tuple, numbering::Numbering, ranking::Int, place::Int, entry)::Nothing
    if entry isa Tie
        foreach(label -> add_place!(records, numbering, ranking, place, label), entry)
    elseif !is_absent(entry)
        map(push!, records, (ranking - 1, id!(numbering, entry), place))
    end
    return nothing
end

const ByName = Union{AbstractDict,NamedTuple,AbstractVector{<:Pair}}

# The names and values of a collection by name. A dictionary's are in the order of their names.
function names_and_values(named::ByName)::Tuple{Vector{String},Vector}
    entries = collect(named isa NamedTuple ? pairs(named) : named)
    named isa AbstractDict && sort!(entries; by = string ∘ first)
    return String[string(first(entry)) for entry in entries], [last(entry) for entry in entries]
end

function as_input(@nospecialize(rankings))::Input
    rankings isa Input && return rankings
    if rankings isa Union{AbstractDict,AbstractVector{<:Pair}}
        names, orderings = names_and_values(rankings)
        return Orderings(orderings, names)
    end
    rankings isa AbstractVector || fail(
        :argument, "expected a vector of rankings, not a $(nameof(typeof(rankings))). For files, ",
        "use read_rankings. For a table, wrap it in score_table, rank_table, name_table, ",
        "long_table, pair_table or pair_matrix",
    )
    return Orderings(rankings, String[])
end

function add_items!(context::Context, labels::Labels)::Nothing
    @checked kcf_add_items(context, labels.texts::Ptr{Cstring}, length(labels.texts)::Int32)
    learn!(context, labels.lookup)
end

# The label that an item first came with stays.
function learn!(context::Context, lookup::Lookup)::Nothing
    mergewith!((known, _) -> known, context.lookup, lookup)
    return nothing
end

# Declares the labels, and turns each vector of indices into them into the items' ids.
function item_ids!(context::Context, labels::Labels, indices::Vector{Int32}...)::Tuple
    was_empty = item_count(context) == 0
    add_items!(context, labels)
    was_empty && item_count(context) == length(labels.texts) && return indices
    ids = Int32[find_item(context, text) for text in labels.texts]
    return map(each -> Int32[ids[index+1] for index in each], indices)
end

# These options decide which labels become items, so only the library's readers heed them.
const READER_OPTIONS = (:keep, :cutoff, :by)

function refuse_reader_options(options::Options)::Nothing
    for name in READER_OPTIONS
        haskey(options, name) && fail(:option, "`$name` applies as tables or files are read")
    end
end

function add_input!(context::Context, input::Orderings, options::Options)::Nothing
    if haskey(options, :keep) && !haskey(options, :cutoff) && !haskey(options, :by)
        return add_input!(context, Base.inferencebarrier(as_tables)(input), options)
    end
    refuse_reader_options(options)
    items, = item_ids!(context, input.labels, input.items)
    with_options(context, options, String[]) do
        @checked kcf_add_records(
            context, input.rankings::Ptr{Int32}, items::Ptr{Int32}, input.places::Ptr{Cdouble},
            length(items)::Int64, input.count::Int32, ones(Int32, input.count)::Ptr{Int32},
            C_NULL::Ptr{Cdouble},
        )
    end
    name_last_rankings!(context, input.names)
end

function name_last_rankings!(context::Context, names::Vector{String})::Nothing
    first = ranking_count(context) - length(names)
    for (at, name) in enumerate(names)
        @checked kcf_set_ranking_name(context, (first + at - 1)::Int32, name::Cstring)
    end
end

# One ranking, as the library takes it.
struct Ranking
    texts::Vector{String}
    ranks::Vector{Int32}
    lookup::Lookup
end

# From a result, from a table or file of one ranking, or from an ordering.
function as_ranking(@nospecialize(ranking))::Ranking
    isnothing(ranking) && return Ranking(String[], Int32[], Lookup())
    if ranking isa Input
        read = Base.inferencebarrier(input_ranks)(ranking)
        read isa NamedTuple && length(read.names) == 1 ||
            fail(:argument, "one ranking is needed here, and the input does not hold just one")
        held = findall(!ismissing, vec(read.ranks))
        labels = Labels(read.labels[held])
        return Ranking(labels.texts, read.ranks[held], labels.lookup)
    elseif ranking isa Result
        labels = Labels(ranking.label)
        return Ranking(labels.texts, ranking.rank, labels.lookup)
    end
    flat = Orderings(Base.vect(ranking), String[])
    return Ranking(flat.labels.texts[flat.items .+ 1], flat.places, flat.labels.lookup)
end
