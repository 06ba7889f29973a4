module KCFSparseArraysExt

import KCF, SparseArrays

# Each stored cell is one weighted comparison.
function KCF.pair_matrix(matrix::SparseArrays.SparseMatrixCSC; labels = axes(matrix, 1))::KCF.Input
    rows, columns, weights = SparseArrays.findnz(matrix)
    kept = (rows .!= columns) .& .!iszero.(weights)
    own = KCF.Labels(KCF.square_labels(matrix, labels))
    return KCF.Pairs(own, rows[kept] .- 1, columns[kept] .- 1, nothing, weights[kept])
end

end
