result_classes <- list(
  solve = "kcf_consensus",
  medians = c("kcf_medians", "kcf_consensus"),
  explain = c("kcf_explanation", "kcf_consensus"),
  stability = c("kcf_stability", "kcf_consensus"),
  score = "kcf_score",
  partition = "kcf_partition",
  describe_scheme = "kcf_scheme",
  compare_schemes = "kcf_comparison"
)

# The library's fields are all doubles or text.
logical_fields <- c(
  "optimal", "count_exact", "complete", "axioms", "strict_median", "extra_optimal"
)
integer_fields <- c("rank", "order", "block", "group", "component", "other_rank", "medians")
item_fields <- c(
  "rank", "block", "support", "group", "component", "other_rank",
  "rank_low", "rank_median", "rank_high", "top_share"
)

as_result <- function(fields, call) {
  convert <- function(names, change) {
    present <- names(fields) %in% names
    fields[present] <<- lapply(fields[present], change)
  }
  convert(logical_fields, as.logical)
  convert(integer_fields, as.integer)
  convert("order", function(ids) ids + 1L)
  convert(item_fields, function(values) `names<-`(values, fields$label))
  convert("medians", function(ranks) {
    matrix(ranks, nrow = length(fields$label), dimnames = list(fields$label, NULL))
  })
  if (!is.null(fields[["rank"]])) {
    fields$ranking <- groups_of(fields, fields$rank)
  }
  structure(fields, class = c(result_classes[[call]], "kcf_result"))
}

# The labels in each group, for a number given to each item; the lowest number comes first.
groups_of <- function(result, numbers) {
  numbers <- numbers[result$order]
  codes <- match(numbers, sort(unique(numbers)))
  # factor() would turn every number into text first.
  groups <- structure(codes, levels = character(max(0L, codes)), class = "factor")
  unname(split(result$label[result$order], groups))
}

names_or_numbers <- function(names) {
  ifelse(nzchar(names), names, as.character(seq_along(names)))
}

item_frame <- function(result, fields, row_names) {
  columns <- c(list(item = result$label), unclass(result)[intersect(fields, names(result))])
  data.frame(lapply(columns, function(column) unname(column)[result$order]), row.names = row_names)
}

# nolint start: object_name_linter. The generic names the argument.
as.data.frame.kcf_consensus <- function(x, row.names = NULL, ...) {
  item_frame(x, setdiff(item_fields, "group"), row.names)
}

as.data.frame.kcf_partition <- function(x, row.names = NULL, ...) {
  item_frame(x, c("block", "component"), row.names)
}

as.data.frame.kcf_score <- function(x, row.names = NULL, ...) {
  data.frame(
    ranking = names_or_numbers(x$ranking_name), weight = x$weight, distance = x$distance,
    row.names = row.names
  )
}
# nolint end
