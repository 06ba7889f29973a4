# Keywords as the library's options.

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

const COLUMN_OPTIONS =
    (:columns, :label, :ranking_label, :by, :weights, :lower_is_better, :higher_is_better)
const LIST_OPTIONS = (COLUMN_OPTIONS..., :na, :unlisted, :outcomes, :draw)

# The keywords that have a value. It is compiled once, whatever their names and types.
function given_options(@nospecialize(keywords::Base.Pairs))::Options
    options, values = Options(), getfield(keywords, :data)
    for index in 1:nfields(values)
        value = getfield(values, index)
        isnothing(value) || (options[fieldname(typeof(values), index)] = value)
    end
    spell_direction!(options, :lower_is_better, :higher_is_better)
    spell_direction!(options, :higher_is_better, :lower_is_better)
    return options
end

# One flag, or flags by name, become "all" or names.
function spell_direction!(options::Options, name::Symbol, opposite::Symbol)::Nothing
    flags = get(options, name, nothing)
    if flags === true
        options[name] = "all"
    elseif flags === false || flags isa ByName
        names, values = flags === false ? (String[], Bool[]) : names_and_values(flags)
        options[name], options[opposite] = names[findall(values)], "all"
    end
    return nothing
end

in_quotes(text::String)::String = string('"', replace(text, '"' => "\"\""), '"')

value_text(value::Union{AbstractString,Real})::String = string(value)
value_text(value::Rational)::String = "$(numerator(value))/$(denominator(value))"
# A symbol cannot be written with a hyphen: :tied_last stands for "tied-last".
value_text(value::Symbol)::String = replace(string(value), '_' => '-')
value_text(value::AbstractChar)::String = string(value)
value_text(value)::String = fail(:option, "an option cannot take the value ", repr(value))

# A range of one column cannot be taken for a heading.
function entry_text(name::Symbol, @nospecialize(entry))::String
    name in LIST_OPTIONS && !(entry isa Real) && return in_quotes(string(entry))
    is_column = name in COLUMN_OPTIONS && entry isa Integer && !(entry isa Bool)
    return is_column ? "$entry-$entry" : value_text(entry)
end

# One string may be in the library's syntax already, as "6-13" is; so may :all and :none.
function option_text(name::Symbol, @nospecialize(value), headings::Vector{String})::String
    name === :require && return Base.inferencebarrier(chains_text)(value)
    if value isa Union{Tie,Tuple}
        return join(String[entry_text(name, entry) for entry in value], ",")
    end
    is_verbatim = value isa AbstractString || value === :all || value === :none
    return is_verbatim && !(string(value) in headings) ? string(value) : entry_text(name, value)
end

# A chain is text, or an ordering, whose labels need no quoting by the caller.
chains_text(chain::AbstractString)::String = chain
chains_text(chains::Union{AbstractVector,Tuple})::String = join(map(chain_text, chains), "\n")
chains_text(other)::String = fail(:option, "`require` takes text such as \"A > B\", or rankings")

chain_text(chain::AbstractString)::String = chain

function chain_text(chain)::String
    (; texts, ranks) = as_ranking(chain)
    groups = (texts[ranks .== rank] for rank in sort(unique(ranks)))
    return join((join(in_quotes.(group), " = ") for group in groups), " > ")
end

# `headings` are those of the table to be read, if they are known.
function set_options!(context::Context, options::Options, headings::Vector{String})::Nothing
    for (name, value) in options
        if value isa Union{Integer,AbstractFloat} && !(name in LIST_OPTIONS)
            @checked kcf_set_number(context, name::Cstring, (Float64(value)::Float64)::Cdouble)
        elseif !(value isa Union{Tie,Tuple} && isempty(value))
            text = option_text(name, value, headings)
            @checked kcf_set_option(context, name::Cstring, text::Cstring)
        end
    end
end

# The options of one read do not bear on the next.
function with_options(read::Function, context::Context, options::Options, headings)::Nothing
    try
        set_options!(context, options, headings)
        read()
    finally
        for name in keys(options)
            @ccall $(c(:kcf_set_option))(context::Handle, name::Cstring, C_NULL::Ptr{UInt8})::Int32
        end
    end
    return nothing
end
