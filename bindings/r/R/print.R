# The library words every summary, and says which fields a table shows.

say <- function(lines) {
  writeLines(strwrap(lines, exdent = 2L))
}

number_text <- function(values, digits = 12L) {
  trimws(formatC(as.double(values), digits = digits, format = "fg"))
}

cell_text <- function(column) {
  if (is.matrix(column)) {
    ends <- matrix(cell_text(c(column)), ncol = 2L)
    ifelse(ends[, 1L] == ends[, 2L], ends[, 1L], paste0(ends[, 1L], "-", ends[, 2L]))
  } else if (is.logical(column)) {
    ifelse(column, "yes", "no")
  } else if (is.numeric(column)) {
    number_text(round(column, 3L))
  } else {
    column
  }
}

# The first `n` rows. With `top`, by default all that could be in the top.
rows_to_show <- function(x, n, default) {
  count <- length(if (has_ranking_rows(x)) x$ranking_name else x$order)
  if (!is.null(n) || is.null(x[["top"]]) || has_ranking_rows(x)) {
    return(seq_len(min(count, if (is.null(n)) default else n)))
  }
  best <- do.call(pmin, c(
    Filter(length, list(x[["rank"]], x[["rank_range"]][, 1L], x[["rank_low"]])),
    na.rm = TRUE
  ))
  which(best[x$order] <= x[["top"]] | seq_len(count) <= default)
}

print_table <- function(x, n) {
  fields <- if (is.null(x[["shown"]])) table_fields(x) else x[["shown"]]
  if (length(fields) == 0L || is.null(x[["order"]])) {
    return()
  }
  columns <- table_columns(x, fields)
  rows <- rows_to_show(x, n, 20L)
  cells <- lapply(columns, function(column) {
    cell_text(if (is.matrix(column)) column[rows, , drop = FALSE] else column[rows])
  })
  print(data.frame(cells), row.names = FALSE)
  hidden <- length(columns[[1L]]) - length(rows)
  if (hidden > 0L) {
    say(paste("... and", hidden, "more; as.data.frame() gives them all."))
  }
}

print_fields <- function(x, shapes) {
  for (field in setdiff(fields_shaped(x, shapes), c("order", "note", "proof", "scheme_text"))) {
    values <- x[[field]]
    texts <- if (is.numeric(values)) number_text(values) else encodeString(as.character(values))
    say(paste0(field, ": ", toString(texts)))
  }
}

print_summary <- function(x) {
  if (is.null(x[["summary"]])) {
    # Version 1.0.0 saved no sentences.
    print_fields(x, c("one", "list"))
    say(x$scheme_text)
  }
  say(c(x[["summary"]], sprintf("Note: %s", x$note)))
}

print.kcf_result <- function(x, n = NULL, ...) {
  say(x[["reading"]])
  print_table(x, n)
  print_summary(x)
  invisible(x)
}

print.kcf_medians <- function(x, n = 10L, ...) {
  say(x[["reading"]])
  ranks <- if (x$listed > 0L) x$medians else cbind(x$rank)
  for (median in seq_len(min(n, ncol(ranks)))) {
    say(ranking_text(groups_of(x, ranks[, median]), encodeString))
  }
  if (x$listed > n) {
    say(paste("... and", x$listed - n, "more in $medians."))
  }
  print_summary(x)
  invisible(x)
}

print.kcf_results <- function(x, n = NULL, problems = 5L, ...) {
  for (at in seq_len(min(length(x), problems))) {
    writeLines(paste("==>", encodeString(names(x)[at]), "<=="))
    if (is.null(n)) print(x[[at]]) else print(x[[at]], n = n)
  }
  if (length(x) > problems) {
    say(paste("... and", length(x) - problems, "more problems; as.data.frame() gives them all."))
  }
  invisible(x)
}

summary.kcf_consensus <- function(object, ...) {
  structure(unclass(object), class = "summary.kcf_consensus")
}

print.summary.kcf_consensus <- function(x, ...) {
  say(x[["reading"]])
  print_summary(x)
  if (!is.null(x[["summary"]])) {
    print_fields(x, "one")
  }
  invisible(x)
}
