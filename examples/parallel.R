# Spreads problems and resamples over workers, and checks them against the serial run:
#     Rscript parallel.R
library(kcf)
library(parallel)

set.seed(1)
problems <- replicate(8, replicate(5, sample(letters, 12), simplify = FALSE), simplify = FALSE)

# A result is plain data, and the same wherever it is computed, but for its running time.
solve_one <- function(rankings) {
  kcf::kemeny(rankings, unranked = "last")[c("ranking", "score", "optimal")]
}

# Each batch of resamples has a seed of its own.
resample <- function(seed, rankings) {
  kcf::kemeny_stability(rankings, resamples = 25, unranked = "last", top = 3, seed = seed)$top_share
}

serial <- lapply(problems, solve_one)
serial_shares <- lapply(1:4, resample, problems[[1]])

# Forked workers on this machine.
stopifnot(
  identical(mclapply(problems, solve_one, mc.cores = 2), serial),
  identical(mclapply(1:4, resample, problems[[1]], mc.cores = 2), serial_shares)
)

# A socket cluster. For other machines, give their names in place of the number.
cluster <- makeCluster(2, master = "localhost")
solved <- parLapply(cluster, problems, solve_one)
shares <- parLapply(cluster, 1:4, resample, problems[[1]])
stopCluster(cluster)
stopifnot(identical(solved, serial), identical(shares, serial_shares))

print(head(sort(Reduce(`+`, shares) / length(shares), decreasing = TRUE), 3))
cat("All workers agree with the serial run.\n")
