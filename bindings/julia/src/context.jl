# A kcf_ctx, and what can be read from one.

# In the order of the KCF_ERROR_ statuses.
const ERROR_KINDS = (:argument, :input, :option, :scheme, :limit, :memory, :stopped, :internal)

const Handle = Ptr{Cvoid}

# The caller's label for each of the library's texts. A text that is absent stands for itself.
const Lookup = Dict{String,Any}

mutable struct Context
    handle::Handle
    const lookup::Lookup

    function Context(handle::Handle, lookup::Lookup)
        handle == C_NULL && throw(OutOfMemoryError())
        return finalizer(close, new(handle, lookup))
    end
end

Context(lookup::Lookup = Lookup())::Context = Context(@ccall($(c(:kcf_new))()::Handle), lookup)

function Base.copy(context::Context)::Context
    return Context(@ccall($(c(:kcf_copy))(context::Handle)::Handle), copy(context.lookup))
end

function Base.close(context::Context)::Nothing
    handle, context.handle = context.handle, C_NULL
    handle == C_NULL || @ccall $(c(:kcf_free))(handle::Handle)::Cvoid
    return nothing
end

function Base.unsafe_convert(::Type{Handle}, context::Context)::Handle
    context.handle == C_NULL &&
        fail(:argument, "a live profile cannot be saved or sent to another process")
    return context.handle
end

function check(context::Context, status::Int32)::Nothing
    status == 0 && return nothing
    text = GC.@preserve context unsafe_string(@ccall $(c(:kcf_error))(context::Handle)::Cstring)
    fail(get(ERROR_KINDS, status, :internal), text)
end

# `@checked kcf_name(context, argument::Type...)` makes a call that returns a status.
macro checked(call::Expr)
    name, context, arguments... = call.args
    entry = Expr(:$, :(c($(QuoteNode(name)))))
    return esc(:(check($context, @ccall $entry($context::Handle, $(arguments...))::Int32)))
end

item_count(context::Context)::Int = @ccall $(c(:kcf_item_count))(context::Handle)::Int32
ranking_count(context::Context)::Int = @ccall $(c(:kcf_ranking_count))(context::Handle)::Int32

# The texts from index 0 until NULL comes back.
function collect_texts(context::Context, getter::Symbol)::Vector{String}
    texts, entry = String[], c(getter)
    GC.@preserve context while true
        text = @ccall $entry(context::Handle, length(texts)::Int32)::Cstring
        text == C_NULL && return texts
        push!(texts, unsafe_string(text))
    end
end

ranking_names(context::Context)::Vector{String} = collect_texts(context, :kcf_ranking_name)

find_item(context::Context, text::String)::Int32 =
    @ccall $(c(:kcf_find_item))(context::Handle, text::Cstring)::Int32

# The numbers, from 1, of the rankings that answer to a name.
function find_rankings(context::Context, name::String)::Vector{Int}
    found, find = Vector{Int32}(undef, ranking_count(context) + 1), c(:kcf_find_rankings)
    count = @ccall $find(context::Handle, name::Cstring, found::Ptr{Int32})::Int32
    return Int[found[at] + 1 for at in 1:count]
end
