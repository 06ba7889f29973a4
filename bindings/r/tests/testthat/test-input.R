test_that("ids and factors are labels, never positions", {
  expect_setequal(kemeny(list(c(7157, 672, 3), c(672, 7157)), "last")$label, c("7157", "672", "3"))
  expect_consensus(kemeny(list(c(1e5, 2), c(100000L, 2L), c("100000", "2"))), "100000 > 2", 0)
  factors <- list(factor(c("z", "a")), factor(c("z", "a"), levels = c("z", "a")), c("z", "a"))
  expect_consensus(kemeny(factors), "z > a", 0)
})

test_that("nested lists are ties, and NA is an empty place", {
  expect_consensus(kemeny(list(list("c", c("b", "a")), list("c", NA, c("a", "b")))), "c > a = b", 0)
  expect_consensus(kemeny(list(c("b", NA, "a", ""), NULL, character()), "last"), "b > a", 0)
})

test_that("labels survive in any encoding", {
  label <- "caf\u00e9"
  result <- kemeny(list(c(label, "x"), c(iconv(label, "UTF-8", "latin1"), "x")))
  expect_identical(result$label, c(label, "x"))
})

test_that("what may be ranks or scores is not read as an ordering", {
  expect_error(kemeny(list(c(a = 3, b = 1, c = 2))), "rank_table", class = "kcf_input_error")
  expect_error(kemeny(list(c(0.5, 0.2))), "score_table", class = "kcf_input_error")
  expect_error(kemeny(matrix(1:4, 2L)), "rank_table", class = "kcf_argument_error")
  expect_error(kemeny(data.frame(a = 1:2)), "rank_table", class = "kcf_argument_error")
  expect_error(kemeny(list("a", list(list("b")))), "ranking 2", class = "kcf_input_error")
  expect_consensus(kemeny(rank_table(c(a = 3, b = 1, c = 2))), "b > c > a", 0)
})

test_that("each metric has its direction", {
  models <- data.frame(model = c("a", "b", "c"), acc = 9:7 / 10, err = 1:3 / 10, ms = c(5, 7, 9))
  for (lower in list(c("err", "ms"), c(FALSE, TRUE, TRUE), c(ms = TRUE, err = TRUE))) {
    expect_consensus(kemeny(score_table(models, lower)), "a > b > c", 0)
  }
  expect_error(score_table(models, "time"), "time", class = "kcf_argument_error")
  expect_error(score_table(models, c(TRUE, FALSE)), "2 values", class = "kcf_argument_error")
})

test_that("NaN and NA are missing, and 0 is not", {
  scores <- rbind(a = c(3, 3, NaN), b = c(NA, 2, 2), c = c(1, 1, 1))
  expect_consensus(kemeny(score_table(scores), "unknown"), "a > b > c", 0)
  expect_consensus(kemeny(score_table(t(scores), items_in = "columns"), "unknown"), "a > b > c", 0)
  expect_consensus(kemeny(score_table(c(a = 0, b = -1))), "a > b", 0)
})

test_that("two columns with one name both count", {
  table <- read.csv(text = "gene,m1,m2,m2\na,2,1,1\nb,1,2,2", check.names = FALSE)
  expect_consensus(kemeny(score_table(table)), "b > a", 1)
})

test_that("a table's labels are never guessed from numbers", {
  table <- data.frame(id = c(672, 7157), size = c("s", "l"), effect = c(2, 1))
  expect_error(score_table(table[-2L]), "`label`", class = "kcf_argument_error")
  expect_error(score_table(table, label = "id"), "size", class = "kcf_input_error")
  expect_consensus(kemeny(score_table(table[-2L], label = "id")), "672 > 7157", 0)
  expect_consensus(kemeny(score_table(table, label = 1:2)), "672 s > 7157 l", 0)
  expect_consensus(kemeny(score_table(table[3L], label = NULL)), "1 > 2", 0)
})

test_that("ballots and long tables give the ranking of the same lists", {
  ballots <- data.frame(first = factor(c("a", "b", "a")), second = c("b", "blank", ""))
  expect_consensus(kemeny(name_table(ballots, na = "blank"), "last"), "a > b", 1)
  expect_consensus(kemeny(name_table(t(ballots), "columns", "blank"), "last"), "a > b", 1)
  long <- data.frame(study = c(1, 2, 1, 3), gene = c("b", "b", "a", "a"), place = c(2, 1, 1, 1))
  expect_consensus(kemeny(long_table(long, "study", "gene", rank = "place"), "last"), "a > b", 1)
  expect_consensus(kemeny(long_table(long, "study", "gene", score = "place"), "last"), "b > a", 1)
  expect_error(long_table(long, "study", "gene"), "either", class = "kcf_argument_error")
})

test_that("files go through the library's readers", {
  header <- c("# NUMBER ALTERNATIVES: 3", paste0("# ALTERNATIVE NAME ", 1:3, ": ", letters[1:3]))
  file <- tempfile(fileext = ".soi")
  writeLines(c(header, "2: 1,2", "1: 2"), file)
  expect_consensus(kemeny(read_rankings(file), scheme = "uksp"), "a > b > c", 2)
  writeLines(c(header, "2: 2;1"), file)
  expect_error(kemeny(read_rankings(file), "last"), "(line |:)5", class = "kcf_input_error")
  expect_consensus(kemeny(read_rankings(text = c("b", "a"), input = "list")), "b > a", 0)
  table <- read_rankings(text = c("model,acc,f1", "a,1,2", "b,2,1"))
  expect_error(kemeny(table), "score_table", class = "kcf_input_error")
  expect_error(read_rankings(tempfile()), "cannot read", class = "kcf_input_error")
})

test_that("the order of the input does not decide the winner", {
  rankings <- list(c("a", "b"), c("b", "a"))
  expect_identical(kemeny(rankings)$ranking, kemeny(rev(rankings))$ranking)
})

test_that("weights go by position or by name, and multiply a file's", {
  rankings <- list(x = c("a", "b"), y = c("b", "a"), z = c("b", "a"))
  expect_consensus(kemeny(rankings, weights = c(2.5, 1, 1)), "a > b", 2)
  expect_consensus(kemeny(rankings, weights = c(z = 0.5, x = 2)), "a > b", 1.5)
  expect_consensus(kemeny(read_rankings(text = "3: a > b\nb > a"), weights = c(2, 5)), "a > b", 5)
  expect_error(kemeny(rankings, weights = 1), "3 rankings", class = "kcf_argument_error")
  expect_error(kemeny(rankings, weights = c(1, NA, 1)), "weight", class = "kcf_input_error")
})

test_that("scopes, declared items and the filter reach the library", {
  rankings <- list(x = c("n", "a", "b"), y = c("a", "b"), z = c("a", "b"))
  expect_consensus(kemeny(rankings, "last"), "a > b > n", 2)
  scopes <- list(y = c("a", "b"), z = character())
  expect_consensus(kemeny(rankings, "last", scopes = scopes), "n > a > b", 0)
  expect_consensus(kemeny(rankings, min_rankings = 2), "a > b", 0)
  expect_consensus(kemeny(rankings[2L], "last", items = "c"), "a > b > c", 0)
  expect_identical(input_ranks(rankings)[, "y"], c(n = NA, a = 1L, b = 2L))
})
