# Tables go to the library column by column. What the columns mean is for it to work out.

const Cells = Union{Vector{Float64},Vector{String}}

struct Table
    headings::Vector{String} # none, or one a column
    columns::Vector{Cells}
    source::String
    options::Options
end

struct Tables <: Input
    tables::Vector{Table}
    lookup::Lookup
    names::Vector{String} # of the rankings, where the table cannot hold them
end

function add_input!(context::Context, input::Tables, options::Options)::Nothing
    for table in input.tables
        with_options(context, merge(options, table.options), table.headings) do
            read_table!(context, table)
        end
    end
    learn!(context, input.lookup)
    name_last_rankings!(context, input.names)
end

function read_table!(context::Context, table::Table)::Nothing
    (; headings, columns, source) = table
    addresses(texts::Vector{String}) = Ptr{UInt8}[pointer(text) for text in texts]
    cells = [addresses(column isa Vector{String} ? column : String[]) for column in columns]
    names = addresses(headings)
    GC.@preserve table cells names begin
        numbers = Handle[each isa Vector{Float64} ? pointer(each) : C_NULL for each in columns]
        @checked kcf_read_columns(
            context, (isempty(names) ? C_NULL : Handle(pointer(names)))::Handle,
            Handle[pointer(texts) for texts in cells]::Ptr{Handle}, numbers::Ptr{Handle},
            length(columns)::Int32, (isempty(columns) ? 0 : length(columns[1]))::Int32,
            (isempty(source) ? C_NULL : Handle(pointer(source)))::Handle,
        )
    end
end

# An integer may be an id with more digits than a double holds.
function as_cells(values::AbstractVector)::Cells
    is_number(value) = value isa Integer ? !(value isa Bool) && abs(value) <= 2^53 : value isa Real
    if all(value -> is_number(value) || is_absent(value), values)
        return Float64[is_absent(value) ? NaN : value for value in values]
    end
    return String[cell_text(value) for value in values]
end

# A table as the caller gave it.
struct Sheet
    headings::Vector{Symbol}
    columns::Vector{AbstractVector}
end

is_row(@nospecialize(row))::Bool =
    row isa NamedTuple && !all(cell -> cell isa AbstractVector, values(row))

is_rows(@nospecialize(table))::Bool = table isa Vector && !isempty(table) && is_row(first(table))

# From a matrix, a vector of NamedTuples, or anything whose properties are its columns.
function Sheet(@nospecialize(table))::Sheet
    table isa AbstractMatrix && return Sheet(Symbol[], [table[:, at] for at in axes(table, 2)])
    by_row = is_rows(table)
    headings = collect(Symbol, by_row ? keys(first(table)) : propertynames(table))
    if by_row && !all(row -> is_row(row) && issetequal(keys(row), headings), table)
        fail(:input, "the table's rows differ in their names")
    end
    columns = Any[by_row ? row_cells(table, name) : getproperty(table, name) for name in headings]
    if isempty(columns) || !all(column -> column isa AbstractVector, columns)
        fail(:argument, "expected a matrix, a vector of NamedTuples, or a table whose properties ",
             "are its columns")
    end
    all(column -> length(column) == length(columns[1]), columns) ||
        fail(:input, "the table's columns differ in length")
    return Sheet(headings, columns)
end

row_cells(rows::Vector, name::Symbol)::Vector = [getfield(row, name) for row in rows]

# The names and tables of a list of tables, or else the one table under no name.
function named_tables(@nospecialize(data))::Tuple{Vector{String},Vector}
    is_column(value) = value isa AbstractVector && !is_rows(value)
    if data isa Union{AbstractDict,Vector{<:Pair}} || data isa NamedTuple && !any(is_column, data)
        return names_and_values(data)
    elseif data isa Vector && !is_rows(data)
        return string.(eachindex(data)), data
    end
    return [""], Any[data]
end

# Calls prepare!(sheet, options, lookup) for each table, which may add to all three.
function tables_input(prepare!::Function, @nospecialize(data), layout::Symbol, options)::Tables
    input, options[:input] = Tables(Table[], Lookup(), String[]), layout
    sources, tables = named_tables(data)
    for at in eachindex(sources)
        sheet, own_options = Sheet(tables[at]), copy(options)
        prepare!(sheet, own_options, input.lookup)
        columns = Cells[as_cells(column) for column in sheet.columns]
        push!(input.tables, Table(map(String, sheet.headings), columns, sources[at], own_options))
    end
    return input
end

# The numbers of the columns that are given by heading or number; the library reports any others.
function column_numbers(sheet::Sheet, @nospecialize(wanted))::Vector{Int}
    numbers = Int[]
    for column in (wanted isa Union{AbstractVector,Tuple} ? wanted : (wanted,))
        number = column isa Integer ? column : findfirst(==(Symbol(column)), sheet.headings)
        number in eachindex(sheet.columns) && push!(numbers, number)
    end
    return numbers
end

function remember_labels!(lookup::Lookup, labels::AbstractVector)::Nothing
    nonmissingtype(eltype(labels)) == String && return nothing
    for label in Set(labels)
        is_absent(label) || label isa AbstractFloat && !isinteger(label) ||
            remember!(lookup, label_text(label), label)
    end
end

function remember_rows!(lookup::Lookup, sheet::Sheet, @nospecialize(wanted))::Nothing
    columns = sheet.columns[column_numbers(sheet, wanted)]
    isempty(columns) && return nothing
    remember_labels!(lookup, length(columns) == 1 ? columns[1] : collect(zip(columns...)))
end

function remember_cells!(sheet::Sheet, options::Options, lookup::Lookup)::Nothing
    chosen = column_numbers(sheet, get(options, :columns, ()))
    for number in (isempty(chosen) ? eachindex(sheet.columns) : chosen)
        remember_labels!(lookup, sheet.columns[number])
    end
end

# Row labels go last, so that the columns keep their numbers.
function label_rows!(sheet::Sheet, options::Options, @nospecialize(labels))::Nothing
    isempty(sheet.columns) || length(labels) == length(sheet.columns[1]) ||
        fail(:argument, "$(length(labels)) labels or names for $(length(sheet.columns[1])) rows")
    push!(sheet.columns, collect(labels))
    isempty(sheet.headings) || push!(sheet.headings, Symbol(""))
    options[:label] = length(sheet.columns)
    return nothing
end

function head_columns!(sheet::Sheet, @nospecialize(headings))::Nothing
    length(headings) == length(sheet.columns) ||
        fail(:argument, "$(length(headings)) labels or names for $(length(sheet.columns)) columns")
    append!(empty!(sheet.headings), Symbol(label_text(heading)) for heading in headings)
    return nothing
end
