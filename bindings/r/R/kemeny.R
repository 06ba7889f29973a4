kemeny <- function(x, unranked = NULL, ..., weights = NULL, scopes = NULL, items = NULL,
                   min_rankings = NULL, start = NULL, progress = FALSE, verbose = FALSE,
                   proof = FALSE) {
  compute(
    x, "solve", NULL,
    unranked = unranked, ..., weights = weights, scopes = scopes, items = items,
    min_rankings = min_rankings, start = start, progress = progress, verbose = verbose,
    proof = proof
  )
}

# The library takes an empty ranking to mean the consensus.
kemeny_score <- function(x, ranking = NULL, ...) {
  compute(x, "score", as_ranking(ranking), ...)
}

kemeny_partition <- function(x, ...) {
  compute(x, "partition", NULL, ...)
}

kemeny_medians <- function(x, limit = NULL, ...) {
  compute(x, "medians", NULL, limit = limit, ...)
}

kemeny_explain <- function(x, first, second, ...) {
  pair <- c(label_set(first, "first"), label_set(second, "second"))
  if (length(first) != 1L || length(pair) != 2L) {
    fail("argument", "`first` and `second` must be one label each")
  }
  compute(x, "explain", pair, ...)
}

kemeny_stability <- function(x, resamples = NULL, ...) {
  compute(x, "stability", NULL, resamples = resamples, ...)
}

kemeny_scheme <- function(x = list(), ...) {
  if (is.character(x) && length(x) == 1L) {
    return(kemeny_scheme(scheme = x, ...))
  }
  compute(x, "describe_scheme", NULL, ...)
}

compare_schemes <- function(first, second) {
  as_options <- function(scheme) if (is.list(scheme)) scheme else list(scheme = scheme)
  compare <- function(other, name) {
    do.call(compute, c(list(list(), "compare_schemes", other), as_options(first)))
  }
  do.call(with_problems, c(list(list(), compare), as_options(second)))
}

interrupted <- new.env()

interrupted_result <- function() {
  interrupted$result
}

compute <- function(x, call, arguments, ..., start = NULL, progress = FALSE, verbose = FALSE,
                    proof = FALSE) {
  if (isTRUE(progress)) {
    on.exit(message("\r", strrep(" ", 60L), "\r", appendLF = FALSE))
  }
  progress <- as_callback(progress, show_progress, "progress")
  trace <- as_callback(verbose, message, "verbose")
  solve_one <- function(context, name) {
    check_proof_file(proof, name)
    if (!is.null(start)) {
      ranking <- as_ranking(if (inherits(start, "kcf_results")) start[name][[1L]] else start)
      .Call(C_set_start, context, ranking$label, ranking$rank)
    }
    outcome <- .Call(C_compute, context, call, arguments, progress, trace)
    result <- if (!is.null(outcome$fields)) as_result(write_proof(outcome$fields, proof), call)
    if (!is.null(outcome$jump)) {
      interrupted$result <- result
      .Call(C_resume_jump, outcome$jump)
    }
    result
  }
  wants_proof <- if (is.character(proof)) TRUE else if (!isFALSE(proof)) proof
  results <- with_problems(x, solve_one, ..., proof = wants_proof)
  if (inherits(results, "kcf_result")) results else structure(results, class = "kcf_results")
}

as_callback <- function(choice, standard, argument) {
  if (isTRUE(choice)) {
    standard
  } else if (is.function(choice)) {
    choice
  } else if (!isFALSE(choice) && !is.null(choice)) {
    fail("argument", "`", argument, "` must be TRUE, FALSE or a function")
  }
}

show_progress <- function(score, lower_bound, seconds) {
  line <- sprintf("%.1f s: score %.10g, lower bound %.10g", seconds, score, lower_bound)
  message("\r", formatC(line, width = -60L), appendLF = FALSE)
}

# Before the search, so that a long one is not spent in vain.
check_proof_file <- function(proof, problem) {
  if (!is.character(proof)) {
    return()
  }
  if (!is.null(problem)) {
    fail("argument", "one file holds one proof: with many problems, give `proof = TRUE`")
  }
  refuse <- function(condition) fail("argument", "cannot write the proof to ", quoted(proof))
  tryCatch(close(suppressWarnings(file(proof, "ab", raw = TRUE))), error = refuse)
}

write_proof <- function(fields, file) {
  if (is.character(file) && !is.null(fields[["proof"]])) {
    writeBin(charToRaw(fields[["proof"]]), file)
    fields[["proof"]] <- NULL
  }
  fields
}
