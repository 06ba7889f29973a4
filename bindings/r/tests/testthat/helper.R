example1 <- list(
  list("A", c("B", "C", "D"), "E"),
  c("A", "B", "G", "C", "F", "E"),
  list("A", c("G", "C"), "D", "B"),
  c("H", "A", "C", "B", "G", "D", "F", "E"),
  c("H", "B", "A", "D", "F", "C", "G", "E")
)

as_text <- function(result) {
  paste(vapply(result$ranking, paste, "", collapse = " = "), collapse = " > ")
}

expect_consensus <- function(result, ranking, score) {
  testthat::expect_identical(as_text(result), ranking)
  testthat::expect_identical(result$score, score)
}

# Too hard to prove, so only a limit or a cancel ends the search.
hard_problem <- function() {
  set.seed(1)
  replicate(7L, sample(200L), simplify = FALSE)
}

expect_best_so_far <- function(result, reason) {
  testthat::expect_identical(result$stop_reason, reason)
  testthat::expect_lte(result$lower_bound, result$score)
  testthat::expect_identical(kemeny_score(hard_problem(), result)$score, result$score)
}
