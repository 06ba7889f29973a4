# A profile is plain data in one of the three shapes that the library takes in bulk: records, a
# matrix of scores, or the bytes of files.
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
    labels = labels, ranking = ranking, item = match(label, labels) - 1L, value = as.double(value),
    lower_is_better = lower_is_better, names = names
  )
}

wrap_advice <- "wrap it in score_table(), rank_table(), name_table() or long_table()"

as_profile <- function(x) {
  if (inherits(x, "kcf_profile")) {
    return(x)
  }
  if (is.data.frame(x) || is.matrix(x)) {
    fail("argument", "say what the table holds: ", wrap_advice)
  }
  if (!is.list(x) || inherits(x, "kcf_result")) {
    fail("argument", "`x` must be a list of rankings; for files, use read_rankings()")
  }
  flat <- flatten_orderings(x)
  records_profile(flat$ranking, flat$label, flat$place, rep(TRUE, length(x)), names(x))
}

read_rankings <- function(files = character(), input = NULL, text = NULL) {
  unreadable <- files[file.access(files, 4L) != 0L | dir.exists(files)]
  if (length(unreadable) > 0L) {
    fail("input", "cannot read the file ", quoted(unreadable[1L]))
  }
  contents <- lapply(files, function(file) readBin(file, "raw", file.size(file)))
  if (!is.null(text)) {
    contents <- c(contents, list(charToRaw(enc2utf8(paste(text, collapse = "\n")))))
    files <- c(files, "text")
  }
  new_profile("files", contents = contents, sources = files, input = input)
}

# The library answers a table with the layouts of the program, which R spells as functions.
add_file <- function(context, bytes, source) {
  status <- .Call(C_read_text, context, bytes, source)
  if (grepl("`input` (to its|names a) layout", .Call(C_last_error, context))) {
    fail("input", source, " is a table: read it with read.csv(), and ", wrap_advice)
  }
  check_status(context, status)
}

add_profile <- function(context, profile) {
  if (profile$shape == "files") {
    set_options(context, list(input = profile$input))
    for (index in seq_along(profile$contents)) {
      add_file(context, profile$contents[[index]], profile$sources[index])
    }
  } else if (profile$shape == "scores") {
    check_status(context, .Call(
      C_add_scores, context, profile$labels, profile$values, profile$lower_is_better
    ))
  } else {
    check_status(context, .Call(C_add_items, context, profile$labels))
    check_status(context, .Call(
      C_add_records, context, profile$ranking, profile$item, profile$value, profile$lower_is_better
    ))
  }
  if (!is.null(profile$names)) {
    check_status(context, .Call(C_set_names, context, profile$names))
  }
}

print.kcf_profile <- function(x, ...) {
  if (x$shape == "files") {
    cat("Rankings from ", quoted(x$sources), "\n", sep = "")
  } else {
    cat(length(x$lower_is_better), "rankings of", length(x$labels), "items\n")
  }
  invisible(x)
}
