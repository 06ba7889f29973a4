kemeny <- function(x, unranked = NULL, ..., weights = NULL, scopes = NULL, items = NULL,
                   min_rankings = NULL, progress = FALSE) {
  compute(
    x, "solve", NULL,
    unranked = unranked, ..., weights = weights, scopes = scopes, items = items,
    min_rankings = min_rankings, progress = progress
  )
}

kemeny_score <- function(x, ranking, ...) {
  flat <- flatten_orderings(list(if (inherits(ranking, "kcf_result")) ranking$ranking else ranking))
  kept <- !is_blank(flat$label)
  compute(x, "score", list(flat$label[kept], as.integer(flat$place[kept])), ...)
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
  compare <- function(other) {
    do.call(compute, c(list(list(), "compare_schemes", other), as_options(first)))
  }
  do.call(with_context, c(list(list(), compare), as_options(second)))
}

interrupted <- new.env()

interrupted_result <- function() {
  interrupted$result
}

compute <- function(x, call, arguments, ..., progress = FALSE) {
  if (isTRUE(progress)) {
    progress <- show_progress
    on.exit(message("\r", strrep(" ", 60L), "\r", appendLF = FALSE))
  } else if (isFALSE(progress) || is.null(progress)) {
    progress <- NULL
  } else if (!is.function(progress)) {
    fail("argument", "`progress` must be TRUE, FALSE or a function")
  }
  with_context(x, function(context) {
    outcome <- .Call(C_compute, context, call, arguments, progress)
    result <- if (outcome$status == 0L) as_result(outcome$fields, call)
    if (!is.null(outcome$jump)) {
      interrupted$result <- result
      .Call(C_resume_jump, outcome$jump)
    }
    check_status(context, outcome$status)
    result
  }, ...)
}

show_progress <- function(score, lower_bound, seconds) {
  line <- sprintf("%.1f s: score %.10g, lower bound %.10g", seconds, score, lower_bound)
  message("\r", formatC(line, width = -60L), appendLF = FALSE)
}
