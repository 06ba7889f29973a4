test_that("a time limit gives the best ranking so far", {
  expect_best_so_far(kemeny(hard_problem(), time_limit = 0.2), "time_limit")
})

test_that("a progress function sees the search, and can stop it", {
  seen <- NA
  stop_at_first_score <- function(score, lower_bound, seconds) {
    seen <<- score
    !is.na(score)
  }
  result <- kemeny(hard_problem(), time_limit = 20, progress = stop_at_first_score)
  expect_best_so_far(result, "cancelled")
  expect_gte(seen, result$score)
  lines <- capture_messages(kemeny(hard_problem(), time_limit = 0.2, progress = TRUE))
  expect_match(lines[1L], "lower bound")
})

test_that("an error in the progress function reaches the caller", {
  fault <- function(...) stop(errorCondition("mine", class = "own_error"))
  expect_error(kemeny(hard_problem(), time_limit = 20, progress = fault), class = "own_error")
})

test_that("Ctrl-C is an interrupt, keeps the best ranking, and leaves R working", {
  press <- function(score, ...) if (!is.na(score)) !tools::pskill(Sys.getpid(), tools::SIGINT)
  outcome <- tryCatch(
    kemeny(hard_problem(), time_limit = 20, threads = 2, progress = press),
    interrupt = function(condition) "interrupted"
  )
  expect_identical(outcome, "interrupted")
  expect_best_so_far(interrupted_result(), "cancelled")
  expect_identical(kemeny(example1, "last")$score, 32)
})

test_that("solving leaves R's random numbers alone", {
  set.seed(1)
  before <- .Random.seed
  kemeny(example1, "last", method = "ilp")
  expect_identical(.Random.seed, before)
})
