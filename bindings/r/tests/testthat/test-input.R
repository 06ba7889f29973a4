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
  expect_consensus(kemeny(score_table(models[-2L], "all")), "a > b > c", 0)
  expect_error(kemeny(score_table(models, "time")), "time", class = "kcf_error")
  expect_error(kemeny(score_table(models, c(TRUE, FALSE))), "`lower_is", class = "kcf_error")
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
  expect_error(kemeny(score_table(table, label = "id")), "size", class = "kcf_input_error")
  expect_consensus(kemeny(score_table(table[-2L], label = "id")), "672 > 7157", 0)
  expect_consensus(kemeny(score_table(table, label = 1:2)), "672 / s > 7157 / l", 0)
  expect_consensus(kemeny(score_table(table[3L], label = NULL)), "1 > 2", 0)
  named <- read.table(text = c("effect size", "x 0.5 s", "y 7 l"))
  expect_consensus(kemeny(score_table(named, columns = 1)), "y > x", 0)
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
  table <- c("model,acc,f1", "a,1,5", "b,2,7")
  expect_error(kemeny(read_rankings(text = table)), "`input`", class = "kcf_error")
  expect_consensus(kemeny(read_rankings(text = table, input = "scores")), "b > a", 0)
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

test_that("a file may be gzipped, in parts, but not cut short", {
  file <- tempfile(fileext = ".gz")
  for (line in c("a > b", "b > a", "b > a")) {
    connection <- gzfile(file, "ab")
    writeLines(line, connection)
    close(connection)
  }
  expect_consensus(kemeny(read_rankings(file)), "b > a", 1)
  writeBin(readBin(file, "raw", file.size(file) - 9L), file)
  expect_error(read_rankings(file), "end of file", class = "kcf_input_error")
})

test_that("a named pipe is read to its end", {
  skip_on_os("windows")
  pipe <- tempfile()
  system2("mkfifo", pipe)
  system2("sh", c("-c", shQuote(paste("echo 'b > a' >", pipe))), wait = FALSE)
  expect_consensus(kemeny(read_rankings(pipe)), "b > a", 0)
})

test_that("text that is not valid in its encoding is refused", {
  broken <- rawToChar(as.raw(c(0x63, 0xe9)))
  as_bytes <- function(text) `Encoding<-`(text, "bytes")
  expect_consensus(kemeny(list(c(as_bytes("caf\u00e9"), "x"))), "caf\u00e9 > x", 0)
  expect_error(kemeny(list(c(as_bytes(broken), "x"))), "UTF-8", class = "kcf_input_error")
  file <- tempfile()
  writeBin(charToRaw(broken), file)
  expect_error(kemeny(read_rankings(file)), "`encoding`", class = "kcf_input_error")
  expect_identical(kemeny(read_rankings(file, encoding = "latin1"))$label, "c\u00e9")
  expect_error(read_rankings(file, encoding = "ASCII"), "not ASCII", class = "kcf_input_error")
  skip_if_not(l10n_info()[["UTF-8"]])
  expect_error(kemeny(list(c(broken, "x"))), "UTF-8", class = "kcf_input_error")
  expect_error(read_rankings(text = broken), "encoding", class = "kcf_input_error")
})

test_that("integer64, difftime and I() keep their values", {
  # As the package bit64 holds them: the bits of an integer in a double.
  integer64 <- function(values) {
    words <- as.integer(rbind(values, -(values < 0)))
    bytes <- writeBin(words, raw(), endian = "little")
    doubles <- readBin(bytes, "double", length(values), endian = "little")
    structure(doubles, names = names(values), class = "integer64")
  }
  expect_consensus(kemeny(score_table(integer64(c(a = -5, b = 7, c = -1)))), "b > c > a", 0)
  votes <- list(x = c("a", "b"), y = c("b", "a"))
  expect_consensus(kemeny(votes, weights = integer64(c(y = 3, x = 2))), "b > a", 2)
  expect_identical(kemeny(votes, seed = integer64(7))$seed, 7L)
  expect_consensus(kemeny(list(integer64(c(9, 4)), I(c(9, 4)))), "9 > 4", 0)
  expect_error(kemeny(list(integer64(c(a = 2, b = 1)))), "rank_table", class = "kcf_input_error")
  expect_identical(kemeny(list(1), "last", items = I(100000))$label, c("1", "100000"))
  expect_consensus(kemeny(score_table(data.frame(id = I(1e5), x = 1), label = 1)), "100000", 0)

  times <- data.frame(a = as.difftime(2, units = "mins"), b = as.difftime(90, units = "secs"))
  expect_consensus(kemeny(score_table(times, TRUE, items_in = "columns")), "b > a", 0)
  expect_identical(kcf:::option_value("time_limit", times$a, NULL), 120)
})

test_that("a list of tables is a ranking each, of which the best are kept", {
  study <- function(p) data.frame(gene = names(p), effect = seq_along(p), p = p)
  studies <- list(
    one = study(c(a = 0.01, b = 0.02, c = 0.9)), two = study(c(b = 0.001, d = 0.5)),
    three = study(c(b = 0.03, a = 0.04, d = 0.2))
  )
  tables <- function(...) score_table(studies, lower_is_better = TRUE, columns = "p", ...)
  expected <- rbind(a = c(one = 1L, two = NA, three = NA), b = c(NA, 1L, 1L))
  expect_identical(input_ranks(tables(keep = 1)), expected)
  expect_identical(input_ranks(tables(), keep = 1), expected)
  # Study two did not measure a, so it has no say on the pair.
  expect_consensus(kemeny(tables(keep = 1), "last", weights = c(one = 1.5)), "a > b", 1)
  expect_setequal(kemeny(tables(cutoff = 0.05), "last")$label, c("a", "b"))
  lists <- list(x = c("a", "b", "c"), y = character(), z = c("b", "c"))
  expect_identical(input_ranks(lists, keep = 1)[, "z"], c(a = NA, b = 1L))
  expect_error(kemeny(lists, cutoff = 1), "`cutoff`", class = "kcf_option_error")
})

test_that("`by` gives a result for each problem", {
  votes <- data.frame(
    year = c(2001, 2001, 2002, 2002, 2002, 2002), judge = c("x", "x", "x", "x", "y", "y"),
    song = c("a", "b", "a", "b", "a", "b"), points = c(12, 8, 1, 10, 7, 3)
  )
  profile <- long_table(votes, "judge", "song", score = "points", by = "year")
  results <- kemeny(profile, weights = c(y = 0.5))
  expect_identical(vapply(results, as_text, ""), c("2001" = "a > b", "2002" = "b > a"))
  expect_identical(as.data.frame(results)$by, c("2001", "2001", "2002", "2002"))
  expect_output(print(results), "==> 2002 <==")
  expect_length(kemeny(profile, start = results)[["2002"]]$moved, 0L)
  expect_error(kemeny(profile, weights = c(z = 2)), "\"z\"", class = "kcf_argument_error")
})

test_that("comparisons come as vectors, tables and matrices", {
  games <- data.frame(
    home = c("a", "b", "c", "a", "b"), away = factor(c("b", "c", "a", "b", "c")),
    home_goals = c(2, 1, 0, 0, 3), away_goals = c(0, 0, 4, 1, 3), times = c(3, 1, 1, 1, 1)
  )
  margin <- games$home_goals - games$away_goals
  wins <- rbind(a = c(a = 0, b = 3, c = 1), b = c(1, 0, 1), c = 0)
  forms <- list(
    pair_list(games$home, games$away, margin, games$times), pair_table(games, weights = "times"),
    pair_matrix(wins), pair_matrix(as.data.frame(wins)), pair_matrix(wins[, 3:1])
  )
  for (form in forms) {
    expect_consensus(kemeny(form), "a > b > c", 1)
  }
  expect_consensus(kemeny(pair_list(c(1e5, 2), c(2L, 7L))), "100000 > 2 > 7", 0)
  expect_consensus(kemeny(pair_matrix(unname(wins))), "1 > 2 > 3", 1)
  expect_error(pair_list(c("a", NA), c("b", "c")), "pair 2", class = "kcf_input_error")
  expect_error(pair_matrix(matrix(1, 2, 3)), "square", class = "kcf_input_error")
  expect_error(kemeny(pair_matrix(-wins)), class = "kcf_input_error")
  skip_if_not_installed("Matrix")
  expect_consensus(kemeny(pair_matrix(Matrix::Matrix(wins[, 3:1], sparse = TRUE))), "a > b > c", 1)
})
