# Results and input for people to read. The library words every summary, and says which fields a
# table shows.

const SHOWN_ROWS = 20

shown(@nospecialize(value))::String = escape_string(string(value)::String, ""; keep = '\\')
shown(value::Int)::String = string(value)
shown(value::Bool)::String = value ? "yes" : "no"
shown(ends::UnitRange{Int})::String = length(ends) == 1 ? "$(ends[1])" : "$(ends[1])-$(ends[end])"
shown(value::Float64)::String = chopsuffix(string(round(value; digits = 3)), ".0")

shown_cells(values::Vector, rows::Vector{Int})::Vector{String} =
    map(row -> shown(values[row]), rows)

# The first rows, and with `top` all others that could be in the top.
function rows_to_show(fields::Dict{Symbol,Any}, count::Int)::Vector{Int}
    rows = collect(1:min(count, SHOWN_ROWS))
    haskey(fields, :top) && !haskey(fields, :distance) || return rows
    order = fields[:order]::Vector{Int}
    bests = Any[fields[name] for name in (:rank, :rank_range, :rank_low) if haskey(fields, name)]
    could_be_in(row) = any(best -> first(best[order[row]]) <= fields[:top], bests)::Bool
    return append!(rows, filter(could_be_in, SHOWN_ROWS+1:count))
end

function table_lines(fields::Dict{Symbol,Any}, columns::Columns)::Vector{String}
    names = get(fields, :shown, String[])::Vector{String}
    (isempty(names) || isempty(columns)) && return String[]
    rows = rows_to_show(fields, row_count(columns))
    lines = fill("", 1 + length(rows))
    for (at, (name, values)) in enumerate(columns)
        at == 1 || String(name) in names || continue
        cells = pushfirst!(shown_cells(values, rows)::Vector{String}, String(name))
        width = maximum(textwidth, cells)
        for line in eachindex(lines)
            lines[line] *= " " * (at == 1 ? rpad : lpad)(cells[line], width + (at > 1))
        end
    end
    hidden = row_count(columns) - length(rows)
    return hidden > 0 ? push!(lines, " ... and $hidden more in .table") : lines
end

function median_lines(fields::Dict{Symbol,Any})::Vector{String}
    medians = fields[:medians]::Matrix{Int}
    all_ranks = Vector{Int}[medians[:, at] for at in 1:min(size(medians, 2), SHOWN_ROWS)]
    labels = String[shown(label) for label in fields[:label]]
    lines = map(isempty(all_ranks) ? Vector{Int}[fields[:rank]] : all_ranks) do ranks
        groups = groups_of(labels, fields[:order]::Vector{Int}, ranks)
        " " * join(String[join(group, " = ") for group in groups], " > ")
    end
    return size(medians, 2) > SHOWN_ROWS ? push!(lines, " ... and more in .medians") : lines
end

function result_text(fields::Dict{Symbol,Any}, columns::Columns)::String
    texts(name) = get(fields, name, String[])::Vector{String}
    body = haskey(fields, :medians) ? median_lines(fields) : table_lines(fields, columns)
    notes = String["Note: $note" for note in texts(:note)]
    return join(vcat(texts(:reading), body, texts(:summary), notes), '\n')
end

function Base.show(io::IO, ::MIME"text/plain", @nospecialize(result::Result))::Nothing
    print(io, result_text(fields_of(result), columns_of(result)))
end

function Base.show(io::IO, result::Result{kind})::Nothing where {kind}
    parts = ["$(length(result.label)) items"]
    hasproperty(result, :by) && pushfirst!(parts, repr(result.by))
    hasproperty(result, :score) && push!(parts, "score $(chopsuffix(string(result.score), ".0"))")
    hasproperty(result, :optimal) && push!(parts, result.optimal ? "proven optimal" : "not proven")
    print(io, "KCF.Result{:$kind}(", join(parts, ", "), ")")
end

function Base.show(io::IO, input::Union{Input,LiveProfile})::Nothing
    describe(context, name) = (isnothing(name) ? "" : "$(repr(name)): ") *
                              "$(ranking_count(context)) rankings of $(item_count(context)) items"
    try
        join(io, vcat(with_problems(describe, input, Options())), "; ")
    catch error
        error isa KCFError ? print(io, error.message) : rethrow()
    end
    return nothing
end
