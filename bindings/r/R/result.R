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

as_result <- function(fields, call) {
  if (!is.null(fields[["rank"]])) {
    fields$ranking <- groups_of(fields, fields[["rank"]])
  }
  `class<-`(fields, c(result_classes[[call]], "kcf_result"))
}

# The labels in each group, for a rank given to each item; the best group comes first.
groups_of <- function(result, ranks) {
  codes <- cumsum(tabulate(ranks, length(ranks)) > 0L)[ranks[result$order]]
  # factor() would turn every number into text first.
  attributes(codes) <- list(levels = character(max(0L, codes)), class = "factor")
  `names<-`(split.default(result$label[result$order], codes), NULL)
}

names_or_numbers <- function(names) {
  ifelse(nzchar(names), names, as.character(seq_along(names)))
}

fields_shaped <- function(result, shapes) {
  names(result)[.Call(C_describe_fields, names(result), "shape") %in% shapes]
}

# Other tables have a row for each item.
has_ranking_rows <- function(result) {
  inherits(result, "kcf_score")
}

table_fields <- function(result) {
  shapes <- if (has_ranking_rows(result)) "ranking" else c("item", "item_pair")
  fields <- fields_shaped(result, shapes)
  setdiff(union(intersect(result[["shown"]], fields), fields), c("label", "ranking_name"))
}

# The first column names the rows. A field with two values an item stays a matrix.
table_columns <- function(result, fields) {
  columns <- unclass(result)[fields]
  if (has_ranking_rows(result)) {
    return(c(list(ranking = names_or_numbers(result$ranking_name)), columns))
  }
  lapply(c(list(item = result$label), columns), function(column) {
    if (is.matrix(column)) column[result$order, , drop = FALSE] else unname(column)[result$order]
  })
}

# nolint start: object_name_linter. The generic names the argument.
as.data.frame.kcf_result <- function(x, row.names = NULL, ...) {
  if (is.null(x[["order"]])) {
    fail("argument", "this result has no table")
  }
  frame <- data.frame(table_columns(x, table_fields(x)), row.names = row.names)
  `names<-`(frame, chartr(".", "_", names(frame)))
}

as.data.frame.kcf_results <- function(x, row.names = NULL, ...) {
  frames <- Map(function(name, result) cbind(by = name, as.data.frame(result)), names(x), x)
  `rownames<-`(do.call(rbind, unname(frames)), row.names)
}
# nolint end
