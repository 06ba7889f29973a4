# What a PDF of the plot holds, line by line.
drawn <- function(...) {
  file <- tempfile(fileext = ".pdf")
  grDevices::pdf(file, compress = FALSE, useKerning = FALSE)
  margins <- graphics::par("mai")
  plot(...)
  testthat::expect_identical(graphics::par("mai"), margins)
  grDevices::dev.off()
  iconv(readLines(file), "latin1", "UTF-8")
}

printed <- function(x, ...) {
  gsub("\\s+", " ", paste(utils::capture.output(print(x, ...)), collapse = " "))
}

test_that("every result prints the library's reading and summary", {
  results <- list(
    kemeny(example1, "last"), kemeny(example1, "last", method = "borda"),
    kemeny_score(example1, unranked = "last"), kemeny_partition(example1, unranked = "last"),
    kemeny_medians(example1, unranked = "last"),
    kemeny_explain(example1, "A", "H", unranked = "last"),
    kemeny_stability(example1, 100, unranked = "last"), kemeny_scheme(example1, scheme = "uksp"),
    compare_schemes("gpdp", "uksp")
  )
  for (result in c(results, list(summary(results[[1L]])))) {
    expect_gt(length(result$summary), 0L)
    for (sentence in c(result$reading, result$summary, result$note)) {
      expect_match(printed(result), trimws(gsub("\\s+", " ", sentence)), fixed = TRUE)
    }
  }
  expect_match(printed(results[[3L]]), "distance")
  expect_match(printed(results[[5L]]), "A > B > C > ")
  expect_match(printed(results[[7L]]), "rank_high")
  expect_match(printed(rank_table(c(a = 1))), "1 items")
})

test_that("a table shows ranges and support, and every contender for the top", {
  expect_match(printed(kemeny(list(c("a", "b"), c("b", "a")))), "rank_range.*support.* 1-2 ")
  heat <- kemeny(list(1:25, 25:1), top = 1)
  expect_no_match(printed(heat), "more; ")
  expect_match(printed(heat, n = 5), "20 more; ")
})

test_that("labels stay text", {
  votes <- list(c("\033[31m", "b"), c("b", "\033[31m"))
  for (result in list(kemeny(votes), kemeny_medians(votes), summary(kemeny(votes, top = 1)))) {
    expect_no_match(printed(result), "\033", fixed = TRUE)
  }
})

test_that("plots have every item, a title and a legend", {
  result <- kemeny_stability(example1, 100, unranked = "last", level = 0.8)
  expect_match(drawn(result), "80% interval of 100 bootstrap", all = FALSE)
  expect_match(drawn(kemeny(example1, "last")), "Range among equally good", all = FALSE)
  expect_match(drawn(result, example1), "Not in that ranking", all = FALSE)
  for (lines in list(drawn(result, main = "Mine"), drawn(result, example1, main = "Mine"))) {
    expect_length(grep("\\((Mine|[A-H])\\) Tj", lines), 9L)
  }
})

test_that("a cell's shade is its place in its own ranking, however long that is", {
  expect_identical(kcf:::relative_places(c(1L, NA, 3L, 2L)), c(0, NA, 1, 0.5))
  expect_identical(kcf:::relative_places(c(1L, 1L)), c(0.5, 0.5))
  expect_identical(kcf:::shades[51L], "#FFFFFF")
})

test_that("what version 1.0.0 saved prints, converts, plots and serves as input", {
  saved <- readRDS(test_path("saved-by-1.0.0.rds"))
  for (result in saved[c("solve", "stability", "medians", "explain", "summary")]) {
    expect_match(printed(result), "score: 32 .*optimal: TRUE .*unranked items come last")
  }
  expect_match(printed(saved$explain), "counts: 0, 2, 0, 3, 0, 0")
  expect_match(printed(saved$scheme), "condorcet_winner: A")
  expect_match(printed(saved$comparison), "equivalent: no")
  expect_match(printed(saved$partition), "component")
  expect_match(printed(summary(saved$solve)), "score: 32")
  expect_identical(as.data.frame(saved$solve)$item, unlist(saved$solve$ranking))
  expect_identical(sum(as.data.frame(saved$score)$distance), 32)
  expect_identical(as.data.frame(saved$stability)$rank_low[1L], 1)
  expect_match(drawn(saved$stability), "95% interval of 50", all = FALSE)
  expect_length(grep("\\([A-H]\\) Tj", drawn(saved$solve, example1)), 8L)
  expect_identical(kemeny(example1, "last", start = saved$solve)$ranking, saved$solve$ranking)
  for (profile in saved$profiles) {
    expect_consensus(kemeny(profile), "a > b > c", 0)
  }
})

test_that("the paper is cited", {
  expect_match(printed(utils::citation("kcf")), "Andrieu")
})
