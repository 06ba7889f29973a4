"""
Merges many rankings, incomplete and with ties, into the consensus that disagrees with them least,
and proves it. Start with [`kemeny`](@ref).

The package calls libkcf, which it finds through the variable `KCF_LIBRARY` or else where the
system looks for libraries.
"""
module KCF

import Libdl

export KCFError, compare_schemes, input_ranks, interrupted_result, kcf_options
export kemeny, kemeny_explain, kemeny_medians, kemeny_partition, kemeny_scheme, kemeny_score
export kemeny_stability
export long_table, name_table, rank_table, read_rankings, score_table

include("library.jl")
include("context.jl")
include("labels.jl")
include("profile.jl")
include("tables.jl")
include("result.jl")
include("compute.jl")
include("kemeny.jl")
include("show.jl")

end
