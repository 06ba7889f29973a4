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
  expect_identical(names(frame)[1:4], c("item", "rank", "rank_range_min", "rank_range_max"))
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
  agreed <- kemeny_stability(rep(list(c("a", "b")), 3L), 100, top = 1)
  expect_identical(agreed$top_share, c(a = 1, b = 0))
  expect_identical(as.data.frame(agreed)$rank_high, c(1, 2))
})

test_that("a dead heat has ranges", {
  result <- kemeny(list(c("a", "b", "c"), c("b", "a", "c")))
  expected <- rbind(a = c(min = 1L, max = 2L), b = 1:2, c = c(3L, 3L))
  expect_identical(result$rank_range, expected)
  expect_true(result$rank_range_exact)
  expect_null(kemeny(example1, "last", rank_ranges = FALSE)[["rank_range"]])
})

test_that("the consensus is scored when no ranking is given", {
  scored <- kemeny_score(list(1:3, 1:3, 3:1))
  expect_identical(as.data.frame(scored)$agreements, c(1, 1, -1))
  expect_equal(scored$agreement, 1 / 3)
})

test_that("under anywhere, an item does not win on silence", {
  rankings <- c(list(c("once", "a")), rep(list(c("a", "b", "c", "d")), 9L))
  expect_identical(kemeny(rankings, "unknown")$rank[["once"]], 1L)
  expect_identical(kemeny(rankings, "anywhere", unranked_weight = 1)$rank[["a"]], 1L)
})

test_that("requirements are text or rankings, and tiers limit the groups", {
  votes <- list(c("a", "b > x", "c"))
  expect_consensus(kemeny(votes, require = "c > *"), "c > a > b > x", 2)
  expect_consensus(kemeny(votes, require = list(c("b > x", "a"))), "b > x > a > c", 1)
  expect_identical(kemeny(votes, require = list(list(c("a", "c"))))$requirement_cost, 2)
  expect_error(kemeny(votes, require = c("a > c", "c > a")), "contradicts", class = "kcf_error")
  expect_error(kemeny(votes, require = c("c", "a")), "`require`", class = "kcf_error")
  expect_length(kemeny(example1, "last", tiers = 2)$ranking, 2L)
})

test_that("a start that is still optimal is kept", {
  heat <- list(c("a", "b"), c("b", "a"))
  for (start in list(c("a", "b"), c("b", "gone", "a"))) {
    kept <- kemeny(heat, no_ties = TRUE, start = start)
    expect_identical(unlist(kept$ranking), setdiff(start, "gone"))
    expect_identical(kemeny(heat, no_ties = TRUE, start = kept, seed = 2)$ranking, kept$ranking)
  }
  expect_consensus(kemeny(heat, start = rank_table(c(a = 2, b = 1))), "b > a", 1)
})

test_that("a live profile is updated in place, and copied on request", {
  board <- live_profile(list(x = c("a", "b", "c")), unranked = "last")
  first <- copy_profile(board)
  add_rankings(board, list(y = c("d", "b", "a")), weights = 3)
  expect_consensus(kemeny(board), "d > b > a > c", 4)
  replace_ranking(board, "y", c("c", "b", "a", "d"))
  remove_item(board, "b")
  expect_consensus(kemeny(board), "c > a > d", 1)
  remove_ranking(board, 2)
  add_rankings(board, score_table(data.frame(id = c("a", "d"), z = c(0.1, 7))), weights = c(z = 2))
  expect_identical(colnames(input_ranks(board)), c("x", "z"))
  expect_identical(kemeny(board, method = "borda")$method, "borda")
  expect_identical(kemeny(board)$method, "auto")
  expect_consensus(kemeny(first), "a > b > c", 0)
})

test_that("a live profile is as it was after an error or a stop", {
  board <- live_profile(list(c("a", "b")))
  expect_error(add_rankings(board, list(c("n", "n"))), class = "kcf_input_error")
  expect_error(add_rankings(board, list("n"), weights = -1), class = "kcf_input_error")
  expect_error(remove_ranking(board, 2), "no ranking", class = "kcf_argument_error")
  expect_error(remove_item(board, "n"), "no item", class = "kcf_argument_error")
  expect_error(kemeny(board, verbose = function(line) stop("late")), "late")
  expect_identical(kemeny(board)$stop_reason, "proven")
  expect_identical(dim(input_ranks(board)), c(2L, 1L))
  expect_error(kemeny(unserialize(serialize(board, NULL))), "saved", class = "kcf_argument_error")
})

test_that("the log and the proof reach the caller", {
  expect_gt(length(capture_messages(kemeny(example1, "last", verbose = TRUE))), 0L)
  fault <- function(line) stop(errorCondition("mine", class = "own_error"))
  expect_error(kemeny(example1, "last", verbose = fault), class = "own_error")
  file <- tempfile()
  expect_null(kemeny(example1, "last", proof = file)[["proof"]])
  expect_identical(readChar(file, 1e7), kemeny(example1, "last", proof = TRUE)$proof)
  expect_match(readLines(file), "^VER ", all = FALSE)
  expect_error(kemeny(example1, "last", proof = file.path(file, "x")), class = "kcf_argument_error")
})
