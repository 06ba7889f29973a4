number <- function(value) {
  format(value, digits = 12L, scientific = 12L, trim = TRUE)
}

say <- function(...) {
  writeLines(strwrap(paste0(...), exdent = 2L))
}

print_rows <- function(frame, n) {
  print(utils::head(frame, n), row.names = FALSE, digits = 12L)
  if (nrow(frame) > n) {
    say("... and ", nrow(frame) - n, " more; as.data.frame() gives them all.")
  }
}

print_scheme <- function(x) {
  say("Scheme ", x$scheme, ": ", x$scheme_text)
  for (note in x$note) {
    say("Note: ", note)
  }
}

print_verdict <- function(x) {
  if (x$optimal) {
    say("Score ", number(x$score), ", proven optimal.")
  } else {
    say(
      "Score ", number(x$score), ", not proven: no ranking scores less than ",
      number(x$lower_bound), " (", chartr("_", " ", x$stop_reason), ")."
    )
  }
  print_scheme(x)
}

ranking_text <- function(groups) {
  paste(vapply(groups, function(group) paste(encodeString(group), collapse = " = "), ""),
    collapse = " > "
  )
}

print.kcf_consensus <- function(x, n = 20L, ...) {
  frame <- as.data.frame(x)
  print_rows(frame[setdiff(names(frame), c("support", "other_rank", "block"))], n)
  print_verdict(x)
  invisible(x)
}

print.kcf_stability <- function(x, ...) {
  say(
    number(x$resamples), " resamples (", x$resampling, "), ", number(x$resamples_proven),
    " proven; ", number(100 * x$level), "% intervals; share in the top ", x$top, "."
  )
  NextMethod()
}

print.kcf_medians <- function(x, n = 10L, ...) {
  say("Medians: ", if (!x$count_exact) "at least ", x$count_text, " (", x$listed, " listed).")
  for (median in seq_len(min(n, x$listed))) {
    say(ranking_text(groups_of(x, x$medians[, median])))
  }
  if (x$listed > n) {
    say("... and ", x$listed - n, " more in $medians.")
  }
  print_verdict(x)
  invisible(x)
}

print.kcf_explanation <- function(x, ...) {
  pair <- encodeString(x$pair)
  cases <- c(
    paste(pair, "before", rev(pair)), "tied", paste("only", pair), "neither"
  )
  print(
    data.frame(case = cases, weight = x$counts, cost = c(number(x$costs), "", "", "")),
    row.names = FALSE
  )
  say(
    "The consensus has ", pair[1L], " ", sub("tied", "tied with", x$relation), " ", pair[2L], ". ",
    if (x$relation == "tied") "Parting" else "Reversing", " them adds ",
    if (!x$extra_optimal) paste("between", number(x$extra_lower_bound), "and "),
    number(x$extra_score), " to the score."
  )
  print_verdict(x)
  invisible(x)
}

print.kcf_score <- function(x, n = 20L, ...) {
  print_rows(as.data.frame(x), n)
  say("Score ", number(x$score), ".")
  print_scheme(x)
  invisible(x)
}

print.kcf_partition <- function(x, n = 20L, ...) {
  print_rows(as.data.frame(x), n)
  say("Every median puts the blocks in this order, and some median the components.")
  print_scheme(x)
  invisible(x)
}

print.kcf_scheme <- function(x, ...) {
  yes_no <- function(flag) if (flag) "yes" else "no"
  listed <- function(labels) if (length(labels) > 0L) toString(encodeString(labels)) else "none"
  print_scheme(x)
  say("Before: ", toString(signif(x$before, 6L)))
  say("Tied: ", if (anyNA(x$tied)) "no ties" else toString(signif(x$tied, 6L)))
  say("Majority, Condorcet and Smith axioms: ", yes_no(x$axioms))
  say("A median without ties is guaranteed: ", yes_no(x$strict_median))
  say("Complexity: ", x$hardness)
  say("Same medians as: ", listed(x[["preset"]][x$preset_equivalent == "yes"]))
  if (length(x$label) > 0L) {
    say("Condorcet-like winner: ", listed(x$condorcet_winner))
    say("Smith-like set: ", listed(x$smith_set))
  }
  invisible(x)
}

print.kcf_comparison <- function(x, ...) {
  say("Same medians: ", x$equivalent, ". ", x$reason)
  invisible(x)
}

summary.kcf_consensus <- function(object, ...) {
  structure(unclass(object), class = "summary.kcf_consensus")
}

print.summary.kcf_consensus <- function(x, ...) {
  say(length(x$label), " items in ", length(x$ranking), " places.")
  say("First: ", ranking_text(x$ranking[1L]))
  if (!anyNA(x$block)) {
    say(
      "Frontier blocks, whose order every median shares: ", max(x$block),
      "; the largest holds ", max(tabulate(x$block)), "."
    )
  }
  print_verdict(x)
  say(
    "Method ", x$method, ", seed ", number(x$seed), ", kcf ", x$version, ", ",
    signif(x$seconds, 2L), " s."
  )
  counts <- unlist(x[c("components", "rows", "cuts", "nodes", "lp_solve_nodes")])
  say("Search: ", toString(paste(names(counts), number(counts))), ".")
  invisible(x)
}
