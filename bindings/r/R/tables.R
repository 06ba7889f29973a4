score_table <- function(x, lower_is_better = FALSE, label = NA, items_in = c("rows", "columns")) {
  in_rows <- match.arg(items_in) == "rows"
  if (is.data.frame(x)) {
    x <- frame_as_matrix(x, label, needs_labels = in_rows)
  } else if (!is.matrix(x)) {
    return(named_scores(if (is.list(x)) x else list(x), lower_is_better))
  }
  if (!holds_numbers(x)) {
    fail("input", "the matrix holds ", typeof(x), " values, not numbers; see name_table()")
  }
  values <- if (in_rows) x else t(x)
  labels <- if (is.null(rownames(values))) as.character(seq_len(nrow(values))) else rownames(values)
  if (any(is_blank(labels))) {
    fail("input", "item ", which(is_blank(labels))[1L], " has no label")
  }
  new_profile(
    "scores",
    labels = labels, values = as.double(values), names = colnames(values),
    lower_is_better = directions(lower_is_better, colnames(values), ncol(values))
  )
}

rank_table <- function(x, label = NA, items_in = c("rows", "columns")) {
  score_table(x, lower_is_better = TRUE, label = label, items_in = items_in)
}

name_table <- function(x, rankings_in = c("rows", "columns"), na = character()) {
  if (!is.data.frame(x) && !is.matrix(x)) {
    fail("argument", "`x` must be a matrix or a data frame")
  }
  cells <- if (is.matrix(x)) as_labels(x) else unlist(lapply(x, as_labels), use.names = FALSE)
  cells <- as.character(cells)
  cells[cells %in% as_labels(na)] <- NA
  row <- rep(seq_len(nrow(x)), times = ncol(x))
  column <- rep(seq_len(ncol(x)), each = nrow(x))
  if (match.arg(rankings_in) == "rows") {
    records_profile(row - 1L, cells, column, rep(TRUE, nrow(x)), own_row_names(x))
  } else {
    records_profile(column - 1L, cells, row, rep(TRUE, ncol(x)), colnames(x))
  }
}

long_table <- function(x, ranking, item, score = NULL, rank = NULL, lower_is_better = FALSE) {
  if (!is.data.frame(x) || is.null(score) == is.null(rank)) {
    fail("argument", "long_table() needs a data frame, and either a `score` or a `rank` column")
  }
  column <- find_columns(x, c(score, rank))
  if (length(column) != 1L) {
    fail("argument", "`score` or `rank` must be one column")
  }
  check_numeric_columns(x, column)
  ranking <- joined_labels(x, find_columns(x, ranking))
  item <- joined_labels(x, find_columns(x, item))
  names <- unique(ranking)
  lower_is_better <- directions(if (is.null(rank)) lower_is_better else TRUE, names, length(names))
  records_profile(match(ranking, names) - 1L, item, x[[column]], lower_is_better, names)
}

# A list of named vectors, one a ranking.
named_scores <- function(x, lower_is_better) {
  usable <- function(scores) {
    holds_numbers(scores) && sum(!is_blank(names(scores))) == length(scores)
  }
  faulty <- Position(Negate(usable), x)
  if (!is.na(faulty)) {
    fail("input", "ranking ", faulty, " is not a vector of numbers named by their items")
  }
  labels <- as.character(unlist(lapply(x, names), use.names = FALSE))
  records_profile(
    rep(seq_along(x) - 1L, lengths(x)), labels, unlist(x, use.names = FALSE),
    directions(lower_is_better, names(x), length(x)), names(x)
  )
}

frame_as_matrix <- function(x, label, needs_labels) {
  if (identical(label, NA)) {
    label <- if (ncol(x) > 0L && !holds_numbers(x[[1L]])) 1L
    if (is.null(label) && needs_labels && is.null(own_row_names(x))) {
      fail(
        "argument", "the first column holds numbers and the rows have no names: ",
        "give the column of labels as `label`, or `label = NULL` to use the row numbers"
      )
    }
  }
  label <- find_columns(x, label)
  columns <- setdiff(seq_along(x), label)
  check_numeric_columns(x, columns)
  labels <- if (length(label) > 0L) joined_labels(x, label) else rownames(x)
  values <- as.double(unlist(lapply(.subset(x, columns), as.double), use.names = FALSE))
  matrix(values, nrow(x), length(columns), dimnames = list(labels, names(x)[columns]))
}

# read.csv() gives a blank column the type logical.
holds_numbers <- function(values) {
  is.numeric(values) || (is.logical(values) && all(is.na(values)))
}

check_numeric_columns <- function(x, columns) {
  for (column in columns) {
    if (!holds_numbers(x[[column]]) || length(x[[column]]) != nrow(x)) {
      fail("input", "column ", column, " (", quoted(names(x)[column]), ") does not hold numbers")
    }
  }
}

# A subset of a data frame keeps its old row numbers, which are no names.
own_row_names <- function(x) {
  if (is.matrix(x) || is.character(attr(x, "row.names"))) rownames(x)
}

find_columns <- function(x, columns) {
  found <- match(columns, if (is.numeric(columns)) seq_along(x) else names(x))
  if (anyNA(found)) {
    fail("argument", "the table has no column ", quoted(columns[is.na(found)]))
  }
  found
}

joined_labels <- function(x, columns) {
  parts <- lapply(unname(.subset(x, columns)), as_labels)
  blank <- which(Reduce(`&`, lapply(parts, is_blank)))
  if (length(blank) > 0L) {
    fail("input", "row ", blank[1L], " has no label in ", quoted(names(x)[columns]))
  }
  if (length(parts) == 1L) parts[[1L]] else do.call(paste, parts)
}

# One flag a ranking, from one flag for all, a flag for each, or the names of the flagged ones.
directions <- function(lower_is_better, names, count) {
  if (is.character(lower_is_better)) {
    return(seq_len(count) %in% named_rankings(lower_is_better, names, "lower_is_better"))
  }
  if (!is.logical(lower_is_better) || anyNA(lower_is_better)) {
    fail("argument", "`lower_is_better` must be TRUE, FALSE, one of them a ranking, or names")
  }
  if (length(lower_is_better) == 1L && is.null(names(lower_is_better))) {
    return(rep(lower_is_better, count))
  }
  by_ranking(lower_is_better, names, count, "lower_is_better", FALSE)
}

named_rankings <- function(wanted, names, argument) {
  unknown <- setdiff(wanted, names)
  if (length(unknown) > 0L) {
    fail("argument", "`", argument, "` names no ranking in ", quoted(unknown))
  }
  which(names %in% wanted)
}

# Values given for every ranking in order, or for some by name; the others get `default`.
by_ranking <- function(values, names, count, argument, default) {
  if (is.null(names(values)) || identical(names(values), names) || !any(nzchar(names))) {
    if (length(values) != count) {
      fail("argument", "`", argument, "` has ", length(values), " values for ", count, " rankings")
    }
    return(unname(values))
  }
  named <- named_rankings(names(values), names, argument)
  all_values <- rep(default, count)
  all_values[named] <- values[match(names[named], names(values))]
  all_values
}
