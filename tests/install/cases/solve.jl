# Solves each row of a table of cases from Julia vectors, and prints the score and the consensus.
using KCF

for row in readlines(only(ARGS))[2:end]
    _, scheme, tie_penalty, text = split(row, '\t')
    lines = match.(r"^(?:([0-9.]+): )?(.*)$", split(text, "; "))
    weights = [parse(Float64, something(line[1], "1")) for line in lines]
    rankings = [split.(split(line[2], " > "), " = ") for line in lines]
    result = kemeny(rankings; weights, scheme, tie_penalty = parse(Float64, tie_penalty))
    println(result.score, '\t', join(join.(result.ranking, " = "), " > "))
end
