# Calls use(context, name) for the one problem that `x` holds, or for each of its many. Each call of
# the package works on contexts of its own, so that no option or cancel outlasts it.
with_problems <- function(x, use, ..., weights = NULL, scopes = NULL, items = NULL,
                          min_rankings = NULL) {
  is_live <- inherits(x, "kcf_live_profile")
  context <- .Call(C_new_context, if (is_live) x$context)
  problems <- list(context)
  on.exit(for (each in c(context, problems)) .Call(C_free_context, each))
  options <- given_options(list(..., weights = if (is.character(weights)) weights))
  for_readers <- names(options) %in% reader_options
  set_options(context, options[!for_readers])
  if (!is_live) {
    add_profile(context, as_profile(x), options[for_readers])
  } else if (any(for_readers)) {
    fail("option", "`", names(options)[for_readers][1L], "` applies only as rankings are added")
  }
  names <- .Call(C_problem_names, context)
  if (length(names) > 0L) {
    problems <- lapply(seq_along(names), load_problem, context, options[!for_readers])
  }
  if (!is.null(items)) {
    for (problem in problems) .Call(C_add_items, problem, label_set(items, "items"))
  }
  describe_rankings(problems, x, if (!is.character(weights)) weights, scopes)
  if (!is.null(min_rankings)) {
    lapply(problems, drop_rare_items, min_rankings)
  }
  if (length(names) == 0L) use(context, NULL) else `names<-`(Map(use, problems, names), names)
}

load_problem <- function(index, source, options) {
  context <- .Call(C_new_context, NULL)
  set_options(context, options)
  .Call(C_load_problem, context, source, index)
  context
}

drop_rare_items <- function(context, min_rankings) {
  least <- number_argument(min_rankings, "min_rankings")
  if (!isTRUE(least == round(least))) {
    fail("argument", "`min_rankings` must be one whole number")
  }
  .Call(C_drop_rare_items, context, max(0, min(least, .Machine$integer.max)))
}

# Gives weights and scopes to the rankings that came from `x`, which follow the first `skip`.
describe_rankings <- function(problems, x, weights, scopes, skip = 0L) {
  if (!is.null(weights)) {
    factors <- number_argument(weights, "weights")
    for_rankings(problems, x, weights, "weights", skip, function(context, rankings, values) {
      .Call(C_scale_weights, context, rankings, factors[values])
    })
  }
  if (!is.null(scopes) && !is.list(scopes)) {
    fail("argument", "`scopes` must be a list of vectors of labels")
  }
  if (!is.null(scopes)) {
    for_rankings(problems, x, scopes, "scopes", skip, function(context, rankings, values) {
      for (at in which(!vapply(scopes[values], is.null, TRUE))) {
        .Call(C_set_scope, context, rankings[at], label_set(scopes[[values[at]]], "scopes"))
      }
    })
  }
}

# Values are for every ranking in order, or for some by name. Calls use(context, rankings, indices
# of their values). Rankings from a file answer to its name, even if they have none of their own.
for_rankings <- function(problems, x, values, argument, skip, use) {
  wanted <- names(values)
  unknown <- wanted
  for (context in problems) {
    names <- .Call(C_ranking_names, context)
    names <- names[seq_along(names) > skip]
    have_names <- any(nzchar(names)) || identical(unclass(x)[["shape"]], "files")
    if (!is.null(wanted) && have_names && !identical(wanted, names)) {
      found <- lapply(.Call(C_find_rankings, context, wanted), function(all) all[all > skip])
      unknown <- setdiff(unknown, wanted[lengths(found) > 0L])
      use(context, as.integer(unlist(found)), rep(seq_along(found), lengths(found)))
    } else if (length(values) == length(names)) {
      unknown <- NULL
      use(context, skip + seq_along(names), seq_along(names))
    } else {
      counts <- paste(length(values), "values for", length(names), "rankings")
      fail("argument", "`", argument, "` has ", counts)
    }
  }
  if (length(unknown) > 0L) {
    fail("argument", "`", argument, "` names no ranking in ", quoted(unknown))
  }
}

input_ranks <- function(x, ...) {
  with_problems(x, function(context, name) {
    ranks <- .Call(C_input_ranks, context)
    ranks[ranks < 1L] <- NA
    dimnames(ranks) <- list(
      .Call(C_item_labels, context), names_or_numbers(.Call(C_ranking_names, context))
    )
    ranks
  }, ...)
}
