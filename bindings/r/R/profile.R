# A profile is plain data in a shape that the library takes in bulk: records, comparisons, the
# columns of tables, or the bytes of files.
new_profile <- function(shape, ...) {
  structure(list(shape = shape, ...), class = "kcf_profile")
}

# `ranking` counts from 0. A record without a label is an empty place.
records_profile <- function(ranking, label, value, lower_is_better, names) {
  labels <- unique(label)
  if (any(is_blank(labels))) {
    kept <- !is_blank(label)
    return(records_profile(ranking[kept], label[kept], value[kept], lower_is_better, names))
  }
  new_profile(
    "records",
    labels = labels, ranking = ranking, item = match(label, labels) - 1L, value = value,
    lower_is_better = lower_is_better, names = names
  )
}

as_profile <- function(x) {
  if (inherits(x, "kcf_profile")) {
    return(if (x$shape == "scores") saved_scores_profile(x) else x)
  }
  if (!is.null(dim(x))) {
    fail(
      "argument", "say what the table holds: wrap it in score_table(), rank_table(), ",
      "name_table(), long_table(), pair_table() or pair_matrix()"
    )
  }
  if (!is.list(x) || inherits(x, c("kcf_result", "kcf_live_profile"))) {
    fail("argument", "`x` must be a list of rankings; for files, use read_rankings()")
  }
  flat <- flatten_orderings(x)
  records_profile(flat$ranking, flat$label, flat$place, rep(TRUE, length(x)), names(x))
}

# Version 1.0.0 saved a table of scores as the values of a matrix.
saved_scores_profile <- function(x) {
  rankings <- seq_along(x$lower_is_better) - 1L
  records_profile(
    rep(rankings, each = length(x$labels)), rep(x$labels, length(rankings)), x$values,
    x$lower_is_better, x$names
  )
}

read_rankings <- function(files = character(), input = NULL, text = NULL, ..., encoding = NULL) {
  contents <- lapply(as.character(files), read_file, encoding)
  if (!is.null(text)) {
    if (!all(validEnc(as.character(text)))) {
      fail("input", "`text` is not valid in its encoding; convert it with iconv()")
    }
    contents <- c(contents, paste(text, collapse = "\n"))
    files <- c(files, "text")
  }
  new_profile("files", contents = contents, sources = files, input = input, options = list(...))
}

read_file <- function(file, encoding) {
  bytes <- .Call(C_read_file, file)
  if (!is.raw(bytes)) {
    fail("input", "cannot read the file ", if (is.null(bytes)) quoted(file) else bytes)
  }
  if (!is.null(encoding)) {
    bytes <- .Call(C_to_utf8, bytes, as.character(encoding)[1L])
  }
  if (is.null(bytes)) {
    fail("input", file, ": the text is not ", encoding, "; try another `encoding`")
  }
  bytes
}

# These options decide which labels become items, so only the library's readers heed them.
reader_options <- c("keep", "cutoff", "by")

add_profile <- function(context, x, options = list()) {
  if (any(names(options) %in% reader_options) && x$shape %in% c("records", "pairs")) {
    if (x$shape == "pairs" || !identical(intersect(names(options), reader_options), "keep")) {
      fail("option", "`cutoff` and `by` apply to tables and files, and `keep` to lists too")
    }
    x <- long_profile(
      x$ranking + 1L, x$labels[x$item + 1L], x$value, length(x$lower_is_better), x$names,
      list(lower_is_better = x$lower_is_better)
    )
  }
  switch(x$shape,
    records = read_with(context, options, {
      .Call(C_add_records, context, x$labels, x$ranking, x$item, x$value, x$lower_is_better)
    }),
    pairs = .Call(C_add_comparisons, context, x$labels, x$first, x$second, x$margin, x$weight),
    tables = for (table in x$tables) {
      read_with(context, c(options, table$options), headings = names(table$columns), {
        .Call(C_read_columns, context, table$columns, table$source)
      })
    },
    files = read_with(context, c(options, list(input = x$input), x$options), {
      for (at in seq_along(x$contents)) .Call(C_read_text, context, x$contents[[at]], x$sources[at])
    })
  )
  .Call(C_name_last_rankings, context, x[["names"]])
}

# The options of one read do not bear on the next.
read_with <- function(context, options, read, headings = NULL) {
  options <- given_options(options)
  on.exit(for (name in names(options)) .Call(C_set_option, context, name, NA_character_))
  set_options(context, options, headings)
  force(read)
}

print.kcf_profile <- function(x, ...) {
  describe <- function(context, name) {
    counts <- .Call(C_counts, context)
    paste0(name, if (!is.null(name)) ": ", counts[[2L]], " rankings of ", counts[[1L]], " items")
  }
  say(tryCatch(unlist(with_problems(x, describe)), kcf_error = conditionMessage))
  invisible(x)
}
