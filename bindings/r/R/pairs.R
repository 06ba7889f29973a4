# Comparisons of two items at a time.

pair_list <- function(first, second, margin = NULL, weight = NULL) {
  count <- length(first)
  per_pair <- function(values, argument) {
    if (!is.null(values) && length(values) != count) {
      fail("argument", "`", argument, "` has ", length(values), " values for ", count, " pairs")
    }
    values
  }
  # Only the distinct items are turned into text.
  sides <- lapply(list(first, per_pair(second, "second")), function(items) {
    if (is.factor(items)) {
      return(list(labels = levels(items), index = as.integer(items)))
    }
    items <- if (is.object(items)) as_labels(items) else as.vector(items)
    distinct <- unique(items)
    list(labels = as_labels(distinct), index = match(items, distinct))
  })
  labels <- unique(unlist(lapply(sides, function(side) {
    side$labels[tabulate(side$index, length(side$labels)) > 0L]
  })))
  labels <- as.character(labels[!is_blank(labels)])
  ids <- lapply(sides, function(side) (match(side$labels, labels) - 1L)[side$index])
  if (anyNA(ids, recursive = TRUE)) {
    fail("input", "pair ", which(is.na(ids[[1L]] + ids[[2L]]))[1L], " lacks an item")
  }
  numbers <- function(values, argument) {
    if (!is.null(values)) number_argument(per_pair(values, argument), argument)
  }
  new_profile(
    "pairs",
    labels = labels, first = ids[[1L]], second = ids[[2L]], margin = numbers(margin, "margin"),
    weight = numbers(weight, "weight")
  )
}

pair_table <- function(x, ...) {
  options <- list(input = "pairs", ...)
  tables_profile(x, function(table) labelled(table, NA, options))
}

pair_matrix <- function(x, ...) {
  if (inherits(x, "Matrix")) {
    return(sparse_pairs(x))
  }
  options <- list(input = "matrix", ...)
  tables_profile(x, function(table) {
    if (is.matrix(table)) {
      dimnames(table) <- both_dimnames(table)
    }
    labelled(table, if (has_row_names(table)) NULL else NA, options)
  })
}

# Names along one side of a square matrix serve for both.
both_dimnames <- function(x) {
  if (!is.null(rownames(x)) && !is.null(colnames(x))) {
    return(dimnames(x))
  }
  if (nrow(x) != ncol(x)) {
    fail("input", "the matrix is not square: it has ", nrow(x), " rows and ", ncol(x), " columns")
  }
  labels <- c(rownames(x), colnames(x))
  rep(list(if (is.null(labels)) as.character(seq_len(nrow(x))) else labels), 2L)
}

# Each cell that a matrix of the package Matrix stores is one weighted comparison.
sparse_pairs <- function(x) {
  loadNamespace("Matrix")
  sides <- both_dimnames(x)
  labels <- sides[[1L]]
  if (!setequal(labels, sides[[2L]]) || nrow(x) != ncol(x) || anyDuplicated(labels)) {
    fail("input", "the rows and the columns of the matrix must name the same items, once each")
  }
  cells <- Matrix::mat2triplet(methods::as(methods::as(x, "generalMatrix"), "dMatrix"))
  second <- match(sides[[2L]], labels)[cells$j]
  kept <- cells$i != second & (cells$x != 0 | is.na(cells$x))
  new_profile(
    "pairs",
    labels = labels, first = cells$i[kept] - 1L, second = second[kept] - 1L, margin = NULL,
    weight = cells$x[kept]
  )
}
