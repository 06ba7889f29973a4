"""
Merges many rankings, incomplete and with ties, into the consensus that disagrees with them least,
and proves it. Start with [`kemeny`](@ref).

The package calls libkcf. Where the machine has none, [`KCF.install`](@ref) builds one.
"""
module KCF

import Libdl
using Zlib_jll: libz

export KCFError, compare_schemes, input_ranks, interrupted_result, kcf_options
export kemeny, kemeny_explain, kemeny_medians, kemeny_partition, kemeny_scheme, kemeny_score
export kemeny_stability
export long_table, name_table, rank_table, read_rankings, score_table
export pair_list, pair_matrix, pair_table
export add_rankings!, live_profile, remove_item!, remove_ranking!, replace_ranking!

include("library.jl")
include("context.jl")
include("labels.jl")
include("result.jl")
include("input.jl")
include("options.jl")
include("files.jl")
include("tables.jl")
include("layouts.jl")
include("pairs.jl")
include("problems.jl")
include("live.jl")
include("compute.jl")
include("kemeny.jl")
include("show.jl")
include("precompile.jl")

end
