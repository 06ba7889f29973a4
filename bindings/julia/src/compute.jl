# Runs one computing call on a context.
#
# An exception must not cross the library's C++ frames. Ctrl-C is therefore held back except inside
# a callback, which keeps any exception, cancels the call, and has it thrown afterwards.

# Julia gives Ctrl-C to one task. It is counted here, and so stops every running computation.
const INTERRUPTS = Threads.Atomic{Int}(0)

mutable struct Watcher
    const progress::Any
    const trace::Any
    const interrupts::Int
    exception::Any
    timer::Union{Nothing,Timer} # wakes the listener

    Watcher(@nospecialize(progress), @nospecialize(trace)) =
        new(progress, trace, INTERRUPTS[], nothing, nothing)
end

# Returns whether the call is to stop.
function visit(report::Function, watcher::Watcher)::Bool
    isnothing(watcher.exception) || return true
    try
        return reenable_sigint(report) === true
    catch exception
        exception isa InterruptException && Threads.atomic_add!(INTERRUPTS, 1)
        watcher.exception = exception
        return true
    end
end

# Only the first thread gets Ctrl-C, in the task that last ran there. While that thread waits for a
# computation on another, this task is the one.
function start_listener(watcher::Watcher)::Nothing
    timer = watcher.timer = Timer(0.05; interval = 0.05)
    listener = Task() do
        while isopen(timer)
            try
                wait(timer)
            catch exception
                exception isa InterruptException && Threads.atomic_add!(INTERRUPTS, 1)
            end
        end
    end
    listener.sticky = true
    @ccall jl_set_task_tid(listener::Any, 0::Cint)::Cint
    schedule(listener)
    return nothing
end

function on_progress(user::Ptr{Cvoid}, score::Cdouble, bound::Cdouble, seconds::Cdouble)::Int32
    watcher = unsafe_pointer_to_objref(user)::Watcher
    if INTERRUPTS[] != watcher.interrupts && isnothing(watcher.exception)
        watcher.exception = InterruptException()
    end
    return visit(watcher) do
        is_deaf = Threads.threadid() != 1 && isnothing(watcher.timer)
        is_deaf && seconds > 0.04 && start_listener(watcher)
        !isnothing(watcher.progress) && watcher.progress(score, bound, seconds)
    end
end

function on_trace(user::Ptr{Cvoid}, line::Cstring)::Nothing
    watcher = unsafe_pointer_to_objref(user)::Watcher
    visit(() -> watcher.trace(unsafe_string(line)), watcher)
    return nothing
end

function show_progress(score::Float64, bound::Float64, seconds::Float64)::Nothing
    print(stderr, "\r", rpad("$(round(seconds; digits = 1)) s: score $score, bound $bound", 60))
end

show_trace(line::String)::Nothing = println(stderr, line)

# A long call lets other threads collect garbage meanwhile, where Julia allows it.
macro long_ccall(call::Expr)
    return esc(VERSION >= v"1.12" ? :(@ccall gc_safe = true $call) : :(@ccall $call))
end

const Out = Base.RefValue{Handle}
const Argument = Union{Nothing,Context,Ranking,Vector{String}}

call_library(entry::Handle, context::Context, out::Out, ::Nothing)::Int32 =
    @long_ccall $entry(context::Handle, out::Ref{Handle})::Int32

call_library(entry::Handle, context::Context, out::Out, other::Context)::Int32 =
    @ccall $entry(context::Handle, other::Handle, out::Ref{Handle})::Int32

function call_library(entry::Handle, context::Context, out::Out, pair::Vector{String})::Int32
    @long_ccall $entry(context::Handle, pair[1]::Cstring, pair[2]::Cstring, out::Ref{Handle})::Int32
end

function call_library(entry::Handle, context::Context, out::Out, ranking::Ranking)::Int32
    (; texts, ranks) = ranking
    @long_ccall $entry(
        context::Handle, texts::Ptr{Cstring}, ranks::Ptr{Int32}, length(ranks)::Int32,
        out::Ref{Handle},
    )::Int32
end

const INTERRUPTED = Ref{Union{Nothing,Result}}(nothing)

"""
    interrupted_result()

The best result so far of the last computation that Ctrl-C stopped, or `nothing`.
"""
interrupted_result()::Union{Nothing,Result} = INTERRUPTED[]

function watch!(context::Context, watcher::Watcher)::Nothing
    progress = @cfunction(on_progress, Int32, (Ptr{Cvoid}, Cdouble, Cdouble, Cdouble))
    trace = isnothing(watcher.trace) ? C_NULL : @cfunction(on_trace, Cvoid, (Ptr{Cvoid}, Cstring))
    @checked kcf_set_progress(context, progress::Ptr{Cvoid}, watcher::Ref{Watcher})
    @checked kcf_set_trace(context, trace::Ptr{Cvoid}, watcher::Ref{Watcher})
end

function run_watched(context::Context, kind::Symbol, argument::Argument, watcher::Watcher)::Result
    entry, out, task = c(Symbol(:kcf_, kind)), Ref(C_NULL), current_task()
    watch!(context, watcher)
    # A task that yields in a callback must come back on the thread that the library was called on.
    was_sticky, task.sticky = task.sticky, true
    try
        status = GC.@preserve watcher disable_sigint() do
            call_library(entry, context, out, argument)
        end
        result = status == 0 ? as_result(raw_fields(out[]), kind, context.lookup) : nothing
        if !isnothing(watcher.exception)
            INTERRUPTED[] = result
            throw(watcher.exception)
        end
        check(context, status)
        return result
    finally
        task.sticky = was_sticky
        isnothing(watcher.timer) || close(watcher.timer)
        @ccall $(c(:kcf_result_free))(out[]::Handle)::Cvoid
    end
end

function callback!(options::Options, keyword::Symbol, standard::Function)
    choice = pop!(options, keyword, false)
    return choice === true ? standard : choice === false ? nothing : choice
end

# Among the results for many problems, each starts from its own.
function set_start!(context::Context, @nospecialize(start), problem::Union{Nothing,String})::Nothing
    if start isa AbstractVector{<:Result}
        own = findfirst(result -> result.by == problem, start)
        start = isnothing(own) ? nothing : start[own]
    end
    (; texts, ranks) = as_ranking(start)
    @checked kcf_set_start(context, texts::Ptr{Cstring}, ranks::Ptr{Int32}, length(ranks)::Int32)
end

# The file is opened before the search, so that a long one is not spent in vain.
function check_proof_file(file::String, problem::Union{Nothing,String})::Nothing
    isnothing(problem) ||
        fail(:argument, "one file holds one proof: with many problems, give `proof = true`")
    close(open(file, "a"))
end

struct Request
    kind::Symbol
    argument::Argument
    progress::Any
    trace::Any
    start::Any
    proof_file::String

    # It takes from the options what is not the library's.
    function Request(kind::Symbol, @nospecialize(argument), options::Options)
        progress = callback!(options, :progress, show_progress)
        trace = callback!(options, :verbose, show_trace)
        proof = get(options, :proof, nothing)
        proof isa AbstractString && (options[:proof] = true)
        start = pop!(options, :start, nothing)
        return new(kind, argument, progress, trace, start, proof isa AbstractString ? proof : "")
    end
end

function answer(request::Request, context::Context, problem::Union{Nothing,String})::Result
    file = request.proof_file
    isempty(file) || check_proof_file(file, problem)
    isnothing(request.start) || set_start!(context, request.start, problem)
    watcher = Watcher(request.progress, request.trace)
    result = run_watched(context, request.kind, request.argument, watcher)
    isempty(file) || write(file, pop!(fields_of(result), :proof, "")::String)
    return result
end

# Gives a result, or a vector of them where the input holds many problems.
function compute(kind::Symbol, @nospecialize(rankings), @nospecialize(argument), options::Options)
    request = Request(kind, argument, options)
    try
        return with_problems((each, name) -> answer(request, each, name), rankings, options)
    finally
        request.progress === show_progress && print(stderr, "\r", " "^60, "\r")
    end
end
