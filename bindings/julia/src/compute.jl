# Fills a context, and runs one computing call on it.
#
# An exception must not cross the library's C++ frames. Ctrl-C is therefore held back except inside
# the progress callback, which keeps any exception, cancels the call, and has it thrown afterwards.

function scale_weights(context::Context, weights)::Nothing
    factors = by_ranking(weights, ranking_names(context), :weights, 1)
    get, set = c(:kcf_ranking_weight), c(:kcf_set_ranking_weight)
    for (ranking, factor) in enumerate(as_scores(factors, "`weights`"))
        weight = factor * @ccall $get(context::Handle, (ranking - 1)::Int32)::Cdouble
        check(context, @ccall $set(context::Handle, (ranking - 1)::Int32, weight::Cdouble)::Int32)
    end
end

function set_scopes(context::Context, scopes)::Nothing
    for (ranking, scope) in enumerate(by_ranking(scopes, ranking_names(context), :scopes, nothing))
        is_absent(scope) && continue
        texts = label_texts(label_list(scope, :scopes))
        # An empty scope is not the NULL that removes one.
        count, texts = length(texts), push!(texts, "")
        check(context, @ccall $(c(:kcf_set_scope))(
            context::Handle, (ranking - 1)::Int32, texts::Ptr{Cstring}, count::Int32,
        )::Int32)
    end
end

function declare_items(context::Context, items, lookup::Dict)::Dict
    labels = label_list(items, :items)
    texts = label_texts(labels)
    add_items(context, texts)
    return merge(label_lookup(labels, texts), lookup)
end

# Calls use(context, lookup), where `lookup` gives the caller's label for each text.
function with_context(
    use::Function, rankings;
    weights = nothing, scopes = nothing, items = nothing,
    min_rankings::Union{Nothing,Integer} = nothing, options...,
)
    context = Context()
    try
        for (name, value) in options
            set_option(context, name, value)
        end
        lookup = add_profile(context, as_profile(rankings))
        isnothing(items) || (lookup = declare_items(context, items, lookup))
        isnothing(weights) || scale_weights(context, weights)
        isnothing(scopes) || set_scopes(context, scopes)
        if !isnothing(min_rankings)
            drop = c(:kcf_drop_rare_items)
            check(context, @ccall $drop(context::Handle, min_rankings::Int32)::Int32)
        end
        return use(context, lookup)
    finally
        close(context)
    end
end

mutable struct Watcher
    progress::Any
    exception::Any
end

function on_progress(user::Ptr{Cvoid}, score::Cdouble, bound::Cdouble, seconds::Cdouble)::Int32
    watcher = unsafe_pointer_to_objref(user)::Watcher
    isnothing(watcher.exception) || return 1
    try
        return reenable_sigint() do
            !isnothing(watcher.progress) && watcher.progress(score, bound, seconds) === true
        end
    catch exception
        watcher.exception = exception
        return 1
    end
end

function show_progress(score::Float64, bound::Float64, seconds::Float64)::Nothing
    print(stderr, "\r", rpad("$(round(seconds; digits = 1)) s: score $score, bound $bound", 60))
end

# A long call lets other threads collect garbage meanwhile, where Julia allows it.
macro long_ccall(call::Expr)
    return esc(VERSION >= v"1.12" ? :(@ccall gc_safe = true $call) : :(@ccall $call))
end

const Out = Ref{Handle}

function call_library(entry::Handle, context::Context, out::Out)::Int32
    @long_ccall $entry(context::Handle, out::Out)::Int32
end

function call_library(entry::Handle, context::Context, out::Out, other::Context)::Int32
    @ccall $entry(context::Handle, other::Handle, out::Out)::Int32
end

function call_library(entry::Handle, context::Context, out::Out, x::String, y::String)::Int32
    @long_ccall $entry(context::Handle, x::Cstring, y::Cstring, out::Out)::Int32
end

function call_library(entry::Handle, context::Context, out::Out, ranking::Records)::Int32
    texts, ranks = label_texts(ranking.labels)[ranking.items .+ 1], Int32.(ranking.values)
    @long_ccall $entry(
        context::Handle, texts::Ptr{Cstring}, ranks::Ptr{Int32}, length(ranks)::Int32, out::Out,
    )::Int32
end

const INTERRUPTED = Ref{Union{Nothing,Result}}(nothing)

"""
    interrupted_result()

The best result so far of the last computation that Ctrl-C stopped, or `nothing`.
"""
interrupted_result()::Union{Nothing,Result} = INTERRUPTED[]

function run_watched(
    context::Context, lookup::Dict, kind::Symbol, arguments::Tuple, progress,
)::Result
    watcher, out = Watcher(progress, nothing), Ref(C_NULL)
    callback = @cfunction(on_progress, Int32, (Ptr{Cvoid}, Cdouble, Cdouble, Cdouble))
    set, entry = c(:kcf_set_progress), c(Symbol(:kcf_, kind))
    check(context, @ccall $set(context::Handle, callback::Ptr{Cvoid}, watcher::Ref{Watcher})::Int32)
    try
        status = GC.@preserve watcher disable_sigint() do
            call_library(entry, context, out, arguments...)
        end
        result = status == 0 ? copy_result(out[], kind, lookup) : nothing
        if !isnothing(watcher.exception)
            INTERRUPTED[] = result
            throw(watcher.exception)
        end
        check(context, status)
        return result
    finally
        @ccall $(c(:kcf_result_free))(out[]::Handle)::Cvoid
    end
end

function compute(kind::Symbol, rankings, arguments...; progress = false, options...)::Result
    report = progress === true ? show_progress : progress === false ? nothing : progress
    try
        with_context(rankings; options...) do context, lookup
            run_watched(context, lookup, kind, arguments, report)
        end
    finally
        progress === true && print(stderr, "\r", " "^60, "\r")
    end
end
