# Each line of the file named is a form (file or table), paths, and options as the program spells
# them. Prints the score and the consensus, or the error.
using KCF

const LAYOUTS = (
    scores = score_table, ranks = rank_table, names = name_table, long = long_table,
    pairs = pair_table,
)

function read_table(path::String)::NamedTuple
    cells = String.(stack(split.(readlines(path), '\t'); dims = 1))
    numbers(texts) = [isempty(text) ? missing : tryparse(Float64, text) for text in texts]
    typed(texts) = any(isnothing, numbers(texts)) ? texts : numbers(texts)
    return (; (Symbol(column[1]) => typed(column[2:end]) for column in eachcol(cells))...)
end

for line in eachline(only(ARGS))
    form, paths, words... = String.(split(line, '\t'))
    options = Dict(zip(Symbol.(words[1:2:end]), words[2:2:end]))
    unranked = pop!(options, :unranked, nothing)
    try
        input = form == "file" ? read_rankings(split(paths, ','); options...) :
            LAYOUTS[Symbol(pop!(options, :input))](read_table(paths); options...)
        result = first(vcat(kemeny(input; unranked)))
        println(result.score, '\t', join(join.(result.ranking, " = "), " > "))
    catch error
        error isa KCFError || rethrow()
        println("error\t", replace(error.message, '\n' => ' '))
    end
end
