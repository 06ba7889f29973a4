# R's side of run.py. Usage: time.R features TASKS REPEATS | bulk | interrupt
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

# A function that gives the input, from R's own lists or tables, as a user's call does.
native_input <- function(form, file) {
  if (form == "auto") {
    ranks <- input_ranks(read_rankings(file))
    lists <- lapply(seq_len(ncol(ranks)), function(ranking) {
      groups <- unname(split(rownames(ranks), ranks[, ranking]))
      if (all(lengths(groups) == 1)) unlist(groups) else groups
    })
    return(function() lists)
  }
  table <- read.csv(file)
  wins <- if (form == "matrix") as.matrix(table[-1])
  switch(form,
    ranks = function() rank_table(table),
    pairs = function() pair_list(table$winner, table$loser),
    matrix = function() pair_matrix(wins)
  )
}

feature_call <- function(call, form, file, options, first, second) {
  input <- native_input(form, file)
  words <- strsplit(options, "[=;]")[[1]]
  options <- as.list(setNames(words[c(FALSE, TRUE)], words[c(TRUE, FALSE)]))
  options$proof <- if (!is.null(options$proof)) TRUE
  fit <- if (call %in% c("start", "score")) kemeny(input(), "last")
  entry <- get(if (call %in% c("solve", "start")) "kemeny" else paste0("kemeny_", call))
  more <- switch(call, start = list(start = fit), score = list(fit), explain = list(first, second))
  function() do.call(entry, c(list(input()), more, options))
}

if (arguments[1] == "features") {
  tasks <- read.delim(arguments[2], header = FALSE, quote = "", colClasses = "character")
  calls <- do.call(Map, c(feature_call, unname(tasks[-1])))
  report(setNames(calls, tasks[[1]]), as.integer(arguments[3]))
} else if (arguments[1] == "bulk") {
  ids <- replicate(1e5, sample(15L, 6L, prob = 15:1), simplify = FALSE)
  names <- lapply(ids, function(ballot) LETTERS[ballot])
  table <- do.call(rbind, names)
  winner <- sample(999L, 1e6, replace = TRUE)
  loser <- winner + sample(50L, 1e6, replace = TRUE)
  games <- data.frame(winner = paste0("p", winner), loser = paste0("p", loser))
  board <- live_profile(names[1:50], unranked = "last")
  report(repeats = 3, list(
    "100,000 lists of names" = function() kemeny(names, "last"),
    "100,000 lists of ids" = function() kemeny(ids, "last"),
    "A table of 100,000 ballots" = function() kemeny(name_table(table), "last"),
    "1,000,000 pairs of ids" = function() kemeny(pair_list(winner, loser)),
    "A table of 1,000,000 pairs" = function() kemeny(pair_table(games)),
    "1,000 replacements in a live profile" = function() {
      for (ballot in names[1:1000]) replace_ranking(board, 7, ballot)
    }
  ))
} else {
  hard <- replicate(7, sample(200), simplify = FALSE)
  cat("solving\n")
  tryCatch(kemeny(hard, time_limit = 30), interrupt = function(...) cat("interrupted\n"))
  if (kemeny(list(1:2))$optimal) cat("working\n")
}
