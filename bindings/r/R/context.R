# Each call of the package fills a context of its own, and frees it on the way out.
with_context <- function(x, use, ..., weights = NULL, scopes = NULL, items = NULL,
                         min_rankings = NULL) {
  context <- .Call(C_new_context)
  on.exit(.Call(C_free_context, context))
  set_options(context, list(...))
  add_profile(context, as_profile(x))
  if (!is.null(items)) {
    check_status(context, .Call(C_add_items, context, label_set(items, "items")))
  }
  if (!is.null(weights)) {
    set_weights(context, weights)
  }
  if (!is.null(scopes)) {
    set_scopes(context, scopes)
  }
  if (!is.null(min_rankings)) {
    drop_rare_items(context, min_rankings)
  }
  use(context)
}

set_options <- function(context, options) {
  if (sum(nzchar(names(options))) < length(options)) {
    fail("option", "every option needs a name; kcf_options() lists them")
  }
  for (index in which(!vapply(options, is.null, TRUE))) {
    set_option(context, names(options)[index], options[[index]])
  }
}

set_option <- function(context, name, value) {
  if (!is.atomic(value) || length(value) == 0L || anyNA(value)) {
    fail("option", "`", name, "` must be text, a number, TRUE or FALSE")
  }
  if (length(value) > 1L || is.factor(value)) {
    value <- paste(if (is.numeric(value)) sprintf("%.17g", value) else value, collapse = ",")
  }
  check_status(context, .Call(C_set_option, context, name, value))
}

set_weights <- function(context, weights) {
  if (!is.numeric(weights)) {
    fail("argument", "`weights` must be numbers")
  }
  names <- .Call(C_ranking_names, context)
  weights <- by_ranking(weights, names, length(names), "weights", 1)
  check_status(context, .Call(C_scale_weights, context, as.double(weights)))
}

set_scopes <- function(context, scopes) {
  if (!is.list(scopes)) {
    fail("argument", "`scopes` must be a list of vectors of labels")
  }
  names <- .Call(C_ranking_names, context)
  scopes <- by_ranking(scopes, names, length(names), "scopes", list(NULL))
  for (ranking in which(!vapply(scopes, is.null, TRUE))) {
    labels <- label_set(scopes[[ranking]], "scopes")
    check_status(context, .Call(C_set_scope, context, ranking, labels))
  }
}

drop_rare_items <- function(context, min_rankings) {
  if (!is.numeric(min_rankings) || !isTRUE(min_rankings == round(min_rankings))) {
    fail("argument", "`min_rankings` must be one whole number")
  }
  check_status(context, .Call(C_drop_rare_items, context, min(min_rankings, .Machine$integer.max)))
}

kcf_options <- function() {
  describe <- function(index, part) .Call(C_describe_option, index - 1L, part)
  count <- 0L
  while (!is.na(describe(count + 1L, "name"))) {
    count <- count + 1L
  }
  parts <- c("name", "group", "type", "default", "choices", "help")
  as.data.frame(sapply(parts, function(part) vapply(seq_len(count), describe, "", part)))
}

input_ranks <- function(x, ...) {
  with_context(x, function(context) {
    ranks <- .Call(C_input_ranks, context)
    if (!is.matrix(ranks)) {
      check_status(context, ranks)
    }
    ranks[ranks < 1L] <- NA
    dimnames(ranks) <- list(
      .Call(C_item_labels, context), names_or_numbers(.Call(C_ranking_names, context))
    )
    ranks
  }, ...)
}
