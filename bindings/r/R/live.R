# A profile that stays in the library between calls, and is changed in place.

live_profile <- function(x = list(), ...) {
  with_problems(x, function(context, name) new_live_profile(context), ...)
}

new_live_profile <- function(context) {
  structure(list(context = .Call(C_new_context, context)), class = "kcf_live_profile")
}

live_context <- function(profile) {
  if (!inherits(profile, "kcf_live_profile")) {
    fail("argument", "`profile` must come from live_profile()")
  }
  profile$context
}

copy_profile <- function(profile) {
  new_live_profile(live_context(profile))
}

add_rankings <- function(profile, x, ..., weights = NULL, scopes = NULL) {
  context <- live_context(profile)
  x <- as_profile(x)
  options <- given_options(list(...))
  if ("by" %in% names(c(options, x$options, x$tables[[1L]]$options))) {
    fail("option", "a live profile is one problem, and takes no `by`")
  }
  before <- .Call(C_counts, context)
  on.exit({
    added <- Map(function(old, new) old + seq_len(new - old), before, .Call(C_counts, context))
    .Call(C_remove_rankings, context, added$rankings)
    .Call(C_remove_items, context, added$items)
  })
  add_profile(context, x, options)
  describe_rankings(list(context), x, weights, scopes, skip = before[["rankings"]])
  on.exit()
  invisible(profile)
}

replace_ranking <- function(profile, which, ranking) {
  context <- live_context(profile)
  found <- find_rankings(context, which)
  if (length(found) != 1L) {
    fail("argument", "`which` stands for ", length(found), " rankings, and must be one")
  }
  ranking <- as_ranking(ranking)
  .Call(C_replace_ranking, context, found, ranking$label, ranking$rank)
  invisible(profile)
}

remove_ranking <- function(profile, which) {
  context <- live_context(profile)
  .Call(C_remove_rankings, context, find_rankings(context, which))
  invisible(profile)
}

remove_item <- function(profile, item) {
  context <- live_context(profile)
  labels <- label_set(item, "item")
  found <- match(labels, .Call(C_item_labels, context))
  if (anyNA(found)) {
    fail("argument", "the profile has no item ", quoted(labels[is.na(found)]))
  }
  .Call(C_remove_items, context, sort(found))
  invisible(profile)
}

# The ascending numbers of rankings that are given by number or by name.
find_rankings <- function(context, which) {
  found <- if (is.numeric(which)) {
    count <- .Call(C_counts, context)[["rankings"]]
    lapply(as_numbers(which), function(at) if (isTRUE(at %% 1 == 0 && at >= 1 && at <= count)) at)
  } else {
    .Call(C_find_rankings, context, as.character(which))
  }
  if (any(lengths(found) == 0L)) {
    fail("argument", "the profile has no ranking ", quoted(which[lengths(found) == 0L]))
  }
  found <- as.integer(unlist(found))
  if (length(found) > 1L) sort(unique(found)) else found
}

print.kcf_live_profile <- function(x, ...) {
  counts <- .Call(C_counts, x$context)
  say(paste("A live profile:", counts[["rankings"]], "rankings of", counts[["items"]], "items"))
  invisible(x)
}
