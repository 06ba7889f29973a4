test_that("Example 1 has the paper's scores", {
  expect_identical(kemeny(example1, "last")$score, 32)
  expect_identical(kemeny(example1, "tied-last", tie_penalty = "1/2")$score, 32.5)
  expect_identical(kemeny(example1, scheme = "eks", method = "ilp")$score, 10)
  by_penalties <- kemeny(example1, before = c(0, 1, 0.5, 0, 0, 0), tied = c(0.5, 0.5, 0, 0, 0, 0))
  expect_consensus(by_penalties, "H > A > B = C > G > D > F > E", 11.5)
  expect_true(by_penalties$optimal)
})

test_that("a result is plain data", {
  result <- kemeny(example1, "unknown", tie_penalty = 0.5)
  expect_identical(unserialize(serialize(result, NULL)), result)
  expect_identical(result$rank[c("H", "B", "C", "G")], c(H = 1L, B = 3L, C = 3L, G = 5L))
  frame <- as.data.frame(result)
  expect_named(frame, c("item", "rank", "block", "support"))
  expect_identical(frame$item, unlist(result$ranking))
  expect_identical(frame$support[1:2], c(2, 5))
})

test_that("errors are classed conditions", {
  expect_error(kemeny(example1), "`unranked`", class = "kcf_scheme_error")
  expect_error(kemeny(list(c("a", "a"))), "`duplicates`", class = "kcf_input_error")
  expect_error(kemeny(example1, "last", speed = 1), "speed", class = "kcf_option_error")
  expect_error(kemeny(example1, "last", 5), "name", class = "kcf_option_error")
  expect_error(kemeny(example1, "last", threads = NA), "`threads`", class = "kcf_error")
  expect_true(all(c("method", "duplicates") %in% kcf_options()$name))
})

test_that("a ranking is scored against each input", {
  scored <- kemeny_score(example1[4:5], example1[[4L]])
  expect_identical(as.data.frame(scored)$distance, c(0, 6))
  expect_identical(kemeny_score(example1, kemeny(example1, "last"), unranked = "last")$score, 32)
})

test_that("partition and medians match the paper", {
  blocks <- kemeny_partition(example1, unranked = "last")$block
  expect_identical(unname(blocks[LETTERS[1:8]]), c(1L, 2L, 2L, 3L, 5L, 4L, 3L, 3L))
  medians <- kemeny_medians(example1, unranked = "last")
  expect_identical(dim(medians$medians), c(8L, 6L))
  expect_true(medians$complete)
  for (column in 1:6) {
    ranking <- split(medians$label, medians$medians[, column])
    expect_identical(kemeny_score(example1, ranking, unranked = "last")$score, 32)
  }
  expect_false(kemeny_medians(example1, 2, unranked = "last")$complete)
})

test_that("schemes are described and compared", {
  expect_true(kemeny_scheme("gpdp")$axioms)
  expect_false(kemeny_scheme(unranked = "last", tie_penalty = 0.25)$axioms)
  expect_identical(kemeny_scheme(example1, unranked = "last")$condorcet_winner, "A")
  expect_identical(compare_schemes("gpdp", list(unranked = "last"))$equivalent, "yes")
  expect_identical(compare_schemes("gpdp", "igks")$equivalent, "no")
})

test_that("a pair is explained, and ranks get intervals", {
  explained <- kemeny_explain(example1, "A", "H", unranked = "last")
  expect_identical(explained$counts, c(0, 2, 0, 3, 0, 0))
  agreed <- kemeny_stability(rep(list(c("a", "b")), 3L), 20, top = 1)
  expect_identical(agreed$top_share, c(a = 1, b = 0))
  expect_identical(as.data.frame(agreed)$rank_high, c(1, 2))
})

test_that("every result prints, with its labels as text", {
  result <- kemeny(example1, "last")
  expect_output(print(result), "Score 32, proven optimal")
  expect_output(print(summary(result)), "8 items")
  expect_output(print(kemeny(example1, "last", method = "borda")), "not proven")
  expect_output(print(kemeny_score(example1, result, unranked = "last")), "distance")
  expect_output(print(kemeny_partition(example1, unranked = "last")), "block")
  expect_output(print(kemeny_medians(example1, unranked = "last")), "Medians: 6")
  expect_output(print(kemeny_explain(example1, "A", "H", unranked = "last")), "A before H")
  expect_output(print(kemeny_stability(example1, 10, unranked = "last")), "rank_high")
  expect_output(print(kemeny_scheme(example1, scheme = "uksp")), "Smith-like set")
  expect_output(print(compare_schemes("gpdp", "uksp")), "Same medians")
  expect_output(print(rank_table(c(a = 1))), "1 items")
  escape <- kemeny_medians(list(c("\033[31m", "b")))
  expect_false(any(grepl("\033", capture.output(escape, summary(escape)), fixed = TRUE)))
})

test_that("plots draw every item, and restore the margins", {
  file <- tempfile(fileext = ".pdf")
  grDevices::pdf(file, compress = FALSE)
  margins <- par("mai")
  result <- kemeny_stability(example1, 10, unranked = "last")
  plot(result)
  plot(result, example1)
  expect_identical(par("mai"), margins)
  grDevices::dev.off()
  expect_length(grep("(H) Tj", readLines(file), fixed = TRUE, useBytes = TRUE), 2L)
})
