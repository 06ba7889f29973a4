# R's vectors as the library's two kinds of value: text and doubles.

# read.csv() gives a blank column the type logical.
holds_numbers <- function(values) {
  is.numeric(values) || inherits(values, "difftime") || (is.logical(values) && all(is.na(values)))
}

as_numbers <- function(values) {
  if (inherits(values, "integer64")) {
    values <- .Call(C_integer64_text, values)
  }
  if (inherits(values, "difftime")) as.double(values, units = "secs") else as.double(values)
}

number_argument <- function(values, argument) {
  if (!holds_numbers(values)) {
    fail("argument", "`", argument, "` must be numbers")
  }
  as_numbers(values)
}

# as.character() would write the id 100000 as "1e+05".
as_labels <- function(values) {
  if (inherits(values, "integer64")) {
    return(.Call(C_integer64_text, values))
  }
  if (!is.double(values) || !is.numeric(values)) {
    return(as.character(values))
  }
  values <- as.double(values)
  distinct <- unique(values[!is.na(values)])
  fractions <- distinct[distinct != round(distinct) | is.infinite(distinct)]
  if (length(fractions) > 0L) {
    fail(
      "input", "the label ", fractions[1L], " is not a whole number; ",
      "for scores or ranks, use score_table() or rank_table()"
    )
  }
  sprintf("%.0f", distinct + 0)[match(values, distinct)]
}

# A column of a table. An integer64 may be an id with more digits than a double holds.
as_cells <- function(values) {
  is_numbers <- holds_numbers(values) && !inherits(values, "integer64")
  if (is_numbers) as_numbers(values) else as_labels(values)
}

is_blank <- function(labels) {
  is.na(labels) | !nzchar(labels)
}

# A plain set of labels, such as a scope.
label_set <- function(values, argument) {
  if (!is.atomic(values)) {
    fail("argument", "`", argument, "` must hold vectors of labels")
  }
  labels <- as_labels(values)
  unique(labels[!is_blank(labels)])
}

# The labels in a list of orderings, each with its ranking (from 0) and its place there.
flatten_orderings <- function(orderings) {
  flat <- .Call(C_flatten, orderings)
  if (flat$faulty > 0L) {
    unwrap <- function(ids) if (is.null(names(ids)) && is.null(dim(ids))) as_labels(ids) else ids
    flat <- .Call(C_flatten, rapply(orderings, unwrap, c("AsIs", "integer64"), how = "replace"))
  }
  if (flat$faulty > 0L) {
    fail(
      "input", "ranking ", flat$faulty, " is not a vector of labels, nor a list of tied groups. ",
      "Tables and named numbers may be ranks or scores: use rank_table() or score_table(), ",
      "or unname() if they are ids"
    )
  }
  numeric <- which(!is.na(flat$number))
  if (length(numeric) > 0L) {
    flat$text[numeric] <- as_labels(flat$number[numeric])
  }
  list(ranking = flat$ranking, label = flat$text, place = flat$place)
}

# The labels and ranks of one ranking: a result, a profile of one ranking, or an ordering.
as_ranking <- function(ranking) {
  if (inherits(ranking, "kcf_result") && !is.null(ranking[["rank"]])) {
    return(list(label = ranking$label, rank = ranking[["rank"]]))
  }
  if (inherits(ranking, "kcf_profile")) {
    ranks <- input_ranks(ranking)
    if (!identical(ncol(ranks), 1L)) {
      fail("argument", "one ranking is needed here, and the table or file does not hold just one")
    }
    flat <- list(label = ifelse(is.na(ranks), NA_character_, rownames(ranks)), place = ranks)
  } else {
    flat <- flatten_orderings(list(ranking))
  }
  kept <- !is_blank(flat$label)
  list(label = flat$label[kept], rank = as.integer(flat$place[kept]))
}
