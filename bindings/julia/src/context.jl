# A kcf_ctx and its options.

# In the order of the KCF_ERROR_ statuses.
const ERROR_KINDS = (:argument, :input, :option, :scheme, :limit, :memory, :stopped, :internal)

const Handle = Ptr{Cvoid}

mutable struct Context
    handle::Handle

    function Context()
        handle = @ccall $(c(:kcf_new))()::Handle
        handle == C_NULL && throw(OutOfMemoryError())
        return finalizer(close, new(handle))
    end
end

function Base.close(context::Context)::Nothing
    handle, context.handle = context.handle, C_NULL
    @ccall $(c(:kcf_free))(handle::Handle)::Cvoid
end

Base.unsafe_convert(::Type{Handle}, context::Context)::Handle = context.handle

function last_error(context::Context)::String
    return GC.@preserve context unsafe_string(@ccall $(c(:kcf_error))(context::Handle)::Cstring)
end

function check(context::Context, status::Int32)::Nothing
    status == 0 || fail(get(ERROR_KINDS, status, :internal), last_error(context))
    return nothing
end

option_text(value::Union{AbstractString,Real})::String = string(value)
option_text(value::Rational)::String = "$(numerator(value))/$(denominator(value))"
option_text(values::Union{AbstractVector,Tuple})::String = join(map(option_text, values), ",")
# A symbol cannot be written with a hyphen: :tied_last stands for "tied-last".
option_text(value::Symbol)::String = replace(string(value), '_' => '-')
option_text(value)::String = fail(:option, "an option cannot take the value ", repr(value))

set_option(::Context, ::Symbol, ::Nothing)::Nothing = nothing

function set_option(context::Context, name::Symbol, value::Union{Integer,AbstractFloat})::Nothing
    set = c(:kcf_set_number)
    check(context, @ccall $set(context::Handle, name::Cstring, value::Cdouble)::Int32)
end

function set_option(context::Context, name::Symbol, value)::Nothing
    set, text = c(:kcf_set_option), option_text(value)
    check(context, @ccall $set(context::Handle, name::Cstring, text::Cstring)::Int32)
end

function collect_texts(context::Context, count_name::Symbol, text_name::Symbol)::Vector{String}
    count, text = @ccall($(c(count_name))(context::Handle)::Int32), c(text_name)
    return GC.@preserve context [
        unsafe_string(@ccall $text(context::Handle, index::Int32)::Cstring) for index in 0:count-1
    ]
end

item_texts(context::Context)::Vector{String} =
    collect_texts(context, :kcf_item_count, :kcf_item_label)

ranking_names(context::Context)::Vector{String} =
    collect_texts(context, :kcf_ranking_count, :kcf_ranking_name)

"""
    kcf_options()

The library's options, as a table with the columns `name`, `group`, `type`, `default`, `choices`
and `help`. Each is a keyword of [`kemeny`](@ref) and its siblings.
"""
function kcf_options()::NamedTuple
    entry = c(:kcf_describe_option)
    describe(index, part) = @ccall $entry(index::Int32, part::Cstring)::Cstring
    exists(index) = describe(index, :name) != C_NULL
    indices = collect(Iterators.takewhile(exists, Iterators.countfrom(0)))
    parts = (:name, :group, :type, :default, :choices, :help)
    return NamedTuple{parts}(map(part -> unsafe_string.(describe.(indices, part)), parts))
end
