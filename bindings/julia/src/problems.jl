# From the caller's input and keywords to contexts that are ready to compute on.

"""
    KCF.LiveProfile

A profile that stays in the library between calls. [`live_profile`](@ref) makes one.
"""
struct LiveProfile
    context::Context
    lock::ReentrantLock
end

# Calls use(context, name) for the one problem that the input holds, whose name is `nothing`, or
# returns a vector with the outcome for each of its many. Each call of the package works on contexts
# of its own, so that no option or cancel outlasts it.
function with_problems(use::Function, @nospecialize(rankings), options::Options)
    own, for_readers = Options(), Options()
    for name in (:weights, :scopes, :items, :min_rankings, READER_OPTIONS...)
        value = get(options, name, nothing)
        is_column = name === :weights && value isa Union{Symbol,AbstractString}
        isnothing(value) || is_column ||
            ((name in READER_OPTIONS ? for_readers : own)[name] = pop!(options, name))
    end
    context = rankings isa LiveProfile ? copy(rankings).context : Context()
    problems = [context]
    try
        set_options!(context, options, String[])
        rankings isa LiveProfile ? refuse_reader_options(for_readers) :
            add_input!(context, as_input(rankings), for_readers)
        names = collect_texts(context, :kcf_problem_name)
        if !isempty(names)
            problems = Context[load_problem(context, index, options) for index in eachindex(names)]
        end
        isempty(own) || Base.inferencebarrier(adjust!)(problems, own, 0)
        isempty(names) && return use(context, nothing)
        return Base.inferencebarrier(map)(use, problems, names)
    finally
        close(context)
        foreach(close, problems)
    end
end

function load_problem(source::Context, index::Int, options::Options)::Context
    context = Context(source.lookup)
    set_options!(context, options, String[])
    @checked kcf_load_problem(context, source::Handle, (index - 1)::Int32)
    return context
end

# Weights and scopes are for the rankings that follow the first `skip`.
function adjust!(problems::Vector{Context}, own::Options, skip::Int)::Nothing
    if haskey(own, :items)
        labels = label_set(own[:items], :items)
        foreach(context -> add_items!(context, labels), problems)
    end
    haskey(own, :weights) && for_rankings(scale_weight!, problems, own[:weights], :weights, skip)
    haskey(own, :scopes) && for_rankings(set_scope!, problems, own[:scopes], :scopes, skip)
    least = get(own, :min_rankings, nothing)
    least isa Union{Nothing,Integer} || fail(:argument, "`min_rankings` must be an integer")
    for context in (isnothing(least) ? Context[] : problems)
        @checked kcf_drop_rare_items(context, Int32(clamp(least, 0, typemax(Int32)))::Int32)
    end
end

function scale_weight!(context::Context, ranking::Int, factor)::Nothing
    factor isa Real || fail(:input, "the weight of ranking $ranking is not a number")
    weight = @ccall $(c(:kcf_ranking_weight))(context::Handle, (ranking - 1)::Int32)::Cdouble
    @checked kcf_set_ranking_weight(context, (ranking - 1)::Int32, (weight * factor)::Cdouble)
end

function set_scope!(context::Context, ranking::Int, scope)::Nothing
    is_absent(scope) && return nothing
    texts = label_set(scope, :scopes).texts
    # An empty scope is not the NULL that removes one.
    count, texts = length(texts), push!(texts, "")
    @checked kcf_set_scope(context, (ranking - 1)::Int32, texts::Ptr{Cstring}, count::Int32)
end

# Calls use(context, ranking, value). Values are for every ranking in order, or for some by name.
function for_rankings(use::Function, problems::Vector{Context}, values, keyword::Symbol, skip::Int)
    for context in problems
        count = ranking_count(context) - skip
        values isa Union{AbstractVector,Tuple} && length(values) == count ||
            fail(:argument, "`$keyword` needs one value for each of the $count rankings")
        foreach(((at, value),) -> use(context, skip + at, value), enumerate(values))
    end
end

function for_rankings(
    use::Function, problems::Vector{Context}, named::ByName, keyword::Symbol, skip::Int,
)
    for (name, value) in zip(names_and_values(named)...)
        found = [filter(>(skip), find_rankings(context, name)) for context in problems]
        all(isempty, found) && fail(:argument, "`$keyword` names no ranking in ", repr(name))
        for (context, rankings) in zip(problems, found), ranking in rankings
            use(context, ranking, value)
        end
    end
end

"""
    input_ranks(rankings; options...)

The rankings as the library read them: `labels`, `names`, and a matrix of `ranks` with one column a
ranking, in which an item that the ranking does not hold is `missing`.
"""
function input_ranks(@nospecialize(rankings); @nospecialize(options...))
    return with_problems(rankings, given_options(options)) do context, _
        labels = own_labels(context.lookup, collect_texts(context, :kcf_item_label))
        names = ranking_names(context)
        ranks = Matrix{Int32}(undef, item_count(context), length(names))
        for (ranking, column) in enumerate(eachcol(ranks))
            @checked kcf_ranking_ranks(context, (ranking - 1)::Int32, column::Ptr{Int32})
        end
        return (; labels, names, ranks = [rank > 0 ? Int(rank) : missing for rank in ranks])
    end
end
