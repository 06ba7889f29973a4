using KCF, Random, Serialization, SparseArrays, Test

const EXAMPLE1 = [
    [:A, [:B, :C, :D], :E],
    [:A, :B, :G, :C, :F, :E],
    [:A, [:G, :C], :D, :B],
    [:H, :A, :C, :B, :G, :D, :F, :E],
    [:H, :B, :A, :D, :F, :C, :G, :E],
]

outcome(result) = (join(join.(result.ranking, " = "), " > "), result.score)

function refuses(call, kind, pattern)
    try
        call()
        return false
    catch error
        error isa KCFError || rethrow()
        return error.kind == kind && occursin(pattern, error.message)
    end
end

@testset "KCF" begin
    include("input.jl")
    include("calls.jl")
    include("stopping.jl")
end
