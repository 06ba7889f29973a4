# Items are text in the library. as.character() would write the id 100000 as "1e+05".
as_labels <- function(values) {
  if (!is.double(values) || is.object(values)) {
    return(as.character(values))
  }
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

is_blank <- function(labels) {
  is.na(labels) | !nzchar(labels)
}

# The labels in a list of orderings, each with its ranking (from 0) and its place there.
flatten_orderings <- function(orderings) {
  flat <- .Call(C_flatten, orderings)
  if (flat$faulty > 0L) {
    fail(
      "input", "ranking ", flat$faulty, " is not a vector of labels, nor a list of tied groups. ",
      "Named numbers may be ranks or scores: use rank_table() or score_table(), ",
      "or unname() if they are ids"
    )
  }
  numeric <- which(!is.na(flat$number))
  if (length(numeric) > 0L) {
    flat$text[numeric] <- as_labels(flat$number[numeric])
  }
  list(ranking = flat$ranking, label = flat$text, place = flat$place)
}

# A plain set of labels, such as a scope.
label_set <- function(values, argument) {
  if (!is.atomic(values)) {
    fail("argument", "`", argument, "` must hold vectors of labels")
  }
  labels <- as_labels(values)
  unique(labels[!is_blank(labels)])
}
