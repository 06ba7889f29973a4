# R's side of run.py. Usage: time.R features FILE REPEATS FEATURE... | ballots | interrupt
library(kcf)
arguments <- commandArgs(TRUE)
set.seed(1)

# Quick calls are repeated until the clock can tell their time.
seconds_a_call <- function(call) {
  used <- function() sum(proc.time()[c("user.self", "sys.self")])
  start <- used()
  calls <- 0
  while (used() - start < 0.1) {
    call()
    calls <- calls + 1
  }
  (used() - start) / calls
}

report <- function(calls, repeats) {
  for (name in names(calls)) {
    cat(name, "\t", min(replicate(repeats, seconds_a_call(calls[[name]]))), "\n", sep = "")
  }
}

if (arguments[1] == "features") {
  # The calls start from R's own lists, as a user's do.
  ranks <- input_ranks(read_rankings(arguments[2]))
  x <- lapply(seq_len(ncol(ranks)), function(ranking) {
    groups <- unname(split(rownames(ranks), ranks[, ranking]))
    if (all(lengths(groups) == 1)) unlist(groups) else groups
  })
  fit <- kemeny(x, "last")
  leaders <- unlist(fit$ranking)
  calls <- list(
    solve = function() kemeny(x, "last"),
    score = function() kemeny_score(x, fit, unranked = "last"),
    partition = function() kemeny_partition(x, unranked = "last"),
    medians = function() kemeny_medians(x, 10, work_limit = 1, unranked = "last"),
    scheme = function() kemeny_scheme(x, unranked = "last"),
    explain = function() kemeny_explain(x, leaders[1], leaders[2], unranked = "last"),
    stability = function() kemeny_stability(x, 10, unranked = "last")
  )
  report(calls[arguments[-(1:3)]], as.integer(arguments[3]))
} else if (arguments[1] == "ballots") {
  ids <- replicate(1e5, sample(15L, 6L, prob = 15:1), simplify = FALSE)
  names <- lapply(ids, function(ballot) LETTERS[ballot])
  table <- do.call(rbind, names)
  report(repeats = 3, list(
    "Lists of names" = function() kemeny(names, "last"),
    "Lists of ids" = function() kemeny(ids, "last"),
    "A table of names" = function() kemeny(name_table(table), "last")
  ))
} else {
  hard <- replicate(7, sample(200), simplify = FALSE)
  cat("solving\n")
  tryCatch(kemeny(hard, time_limit = 30), interrupt = function(...) cat("interrupted\n"))
  if (kemeny(list(1:2))$optimal) cat("working\n")
}
