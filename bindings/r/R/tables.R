# Tables go to the library column by column. What the columns mean is for it to work out.

score_table <- function(x, lower_is_better = NULL, label = NA, items_in = c("rows", "columns"),
                        ...) {
  items_in <- if (!missing(items_in)) match.arg(items_in)
  number_tables(x, label, items_in, "scores", lower_is_better = lower_is_better, ...)
}

rank_table <- function(x, label = NA, items_in = c("rows", "columns"), ...) {
  number_tables(x, label, if (!missing(items_in)) match.arg(items_in), "ranks", ...)
}

name_table <- function(x, rankings_in = c("rows", "columns"), na = character(), label = NA, ...) {
  rankings_in <- if (!missing(rankings_in)) match.arg(rankings_in)
  options <- list(input = "names", rankings_in = rankings_in, na = na, ...)
  tables_profile(x, function(table) {
    if (identical(label, NA) && (is.matrix(table) || has_row_names(table))) {
      label <- if (has_row_names(table) && !identical(rankings_in, "columns")) NULL else "none"
    }
    labelled(table, label, options, as_labels)
  })
}

long_table <- function(x, ranking = NULL, item = NULL, score = NULL, rank = NULL,
                       lower_is_better = NULL, ...) {
  roles <- list(ranking, item, c(score, rank))
  if (any(lengths(roles) > 0L) && (any(lengths(roles) == 0L) || length(roles[[3L]]) > 1L)) {
    fail("argument", "long_table() needs `ranking`, `item`, and either a `score` or a `rank`")
  }
  lower_is_better <- if (is.null(rank)) lower_is_better else TRUE
  tables_profile(x, function(table) {
    columns <- unlist(lapply(roles, function(role) column_numbers(table, role[1L])))
    if (!is.null(score) && !is.null(colnames(table))) {
      # So that a heading such as "place" does not turn it round.
      colnames(table)[columns[3L]] <- paste("score", colnames(table)[columns[3L]])
    }
    labelled(table, NA, list(
      input = "long", ranking_label = ranking, label = item, columns = columns,
      lower_is_better = lower_is_better, ...
    ))
  })
}

column_numbers <- function(table, columns) {
  numbers <- match(columns, if (is.numeric(columns)) seq_len(ncol(table)) else colnames(table))
  if (anyNA(numbers)) {
    fail("argument", "the table has no column ", quoted(columns[is.na(numbers)]))
  }
  numbers
}

number_tables <- function(x, label, items_in, input, ...) {
  if (!is_table(x) && !is_table_list(x)) {
    return(named_numbers(if (is.list(x)) x else list(x), input, ...))
  }
  options <- list(input = input, items_in = items_in, ...)
  by_column <- identical(items_in, "columns")
  tables_profile(x, function(table) {
    if (by_column && is.null(colnames(table))) {
      colnames(table) <- seq_len(ncol(table))
    }
    labelled(table, if (identical(label, NA)) default_label(table, by_column) else label, options)
  })
}

# NULL for the row names, or NA to leave it to the library.
default_label <- function(table, by_column) {
  if (is.matrix(table)) {
    return(if (by_column && !has_row_names(table)) "none")
  }
  numbers <- vapply(table, holds_numbers, TRUE, USE.NAMES = FALSE)
  if (has_row_names(table) && !isFALSE(numbers[1L])) {
    return(NULL)
  }
  if (all(numbers) && !by_column) {
    fail(
      "argument", "every column holds numbers and the rows have no names: ",
      "give the column of labels as `label`, or `label = NULL` to use the row numbers"
    )
  }
  NA
}

# A list of named vectors, one a ranking.
named_numbers <- function(x, input, lower_is_better = if (input == "ranks") TRUE, ...) {
  usable <- function(values) {
    holds_numbers(values) && sum(!is_blank(names(values))) == length(values)
  }
  faulty <- Position(Negate(usable), x)
  if (!is.na(faulty)) {
    fail("input", "ranking ", faulty, " is not a vector of numbers named by their items")
  }
  long_profile(
    rep(seq_along(x), lengths(x)), as.character(unlist(lapply(x, names), use.names = FALSE)),
    as.double(unlist(lapply(x, as_numbers))), length(x), names(x),
    list(lower_is_better = lower_is_better, ...)
  )
}

# Records as a long table. A ranking with no record gets a row without a value, to keep its place.
long_profile <- function(ranking, label, value, count, names, options) {
  empty <- which(tabulate(ranking, count) == 0L)
  rows <- order(c(ranking, empty))
  keys <- if (is.null(names) || anyDuplicated(names) || any(is_blank(names))) 1:count else names
  columns <- list(
    ranking = as_cells(keys)[c(ranking, empty)[rows]], item = label[pmin(rows, length(label))],
    score = value[rows]
  )
  options <- c(list(input = "long", columns = 1:3), options)
  table <- list(columns = columns, source = NA_character_, options = options)
  new_profile("tables", tables = list(table), names = if (!identical(keys, names)) names)
}

is_table <- function(x) {
  is.data.frame(x) || is.matrix(x)
}

is_table_list <- function(x) {
  is.list(x) && !is.data.frame(x) && length(x) > 0L && all(vapply(x, is_table, TRUE))
}

# A subset of a data frame keeps its old row numbers, which are no names.
has_row_names <- function(x) {
  if (is.matrix(x)) !is.null(rownames(x)) else is.character(attr(x, "row.names"))
}

# One table or a list of them, each of which convert() turns into its columns and options.
tables_profile <- function(x, convert) {
  if (is_table(x)) {
    return(new_profile("tables", tables = list(c(convert(x), source = NA_character_))))
  }
  if (!is_table_list(x)) {
    fail("argument", "`x` must be a matrix, a data frame, or a list of them")
  }
  sources <- names_or_numbers(if (is.null(names(x))) character(length(x)) else names(x))
  new_profile("tables", tables = Map(function(table, source) {
    c(convert(table), source = source)
  }, x, sources))
}

# A NULL label stands for the row names. They go last, so that the columns keep their numbers.
labelled <- function(table, label, options, convert = as_cells) {
  columns <- if (is.matrix(table)) {
    `names<-`(lapply(seq_len(ncol(table)), function(at) table[, at]), colnames(table))
  } else {
    as.list(table)
  }
  nested <- Position(function(column) !is.atomic(column) || length(column) != nrow(table), columns)
  if (!is.na(nested)) {
    fail("input", "column ", nested, " does not hold one value a row")
  }
  columns <- lapply(columns, if (is.matrix(table)) convert else as_cells)
  if (is.null(label)) {
    rows <- if (is.null(rownames(table))) as.double(seq_len(nrow(table))) else rownames(table)
    columns <- c(columns, list(rows))
    label <- length(columns)
  }
  list(columns = columns, options = c(options, if (!identical(label, NA)) list(label = label)))
}
