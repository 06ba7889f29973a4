# Prints the processor seconds from a loaded package to the display of its first result.
using KCF

lists = [[:TP53, :BRCA1, :EGFR], [:BRCA1, [:TP53, :MYC]], [:TP53, :MYC]]
start = @ccall clock()::Clong
result = kemeny(lists; unranked = :last)
show(IOContext(IOBuffer()), MIME"text/plain"(), result)
stop = @ccall clock()::Clong
println((stop - start) / 1e6)
