# Each line of the file named is a form (file or table), paths, and options as the program spells
# them. Prints the score and the consensus, or the error.
library(kcf)

read_as <- function(form, paths, options) {
  if (form == "file") {
    return(do.call(read_rankings, c(list(paths), options)))
  }
  tables <- lapply(paths, read.delim, quote = "", check.names = FALSE)
  layouts <- list(
    scores = score_table, ranks = rank_table, names = name_table, long = long_table,
    pairs = pair_table
  )
  do.call(layouts[[options$input]], c(tables, options[names(options) != "input"]))
}

for (fields in strsplit(readLines(commandArgs(TRUE)), "\t")) {
  words <- fields[-(1:2)]
  is_name <- seq_along(words) %% 2 == 1
  options <- as.list(setNames(words[!is_name], words[is_name]))
  outcome <- tryCatch(kcf_error = function(error) c("error", conditionMessage(error)), {
    x <- read_as(fields[1], strsplit(fields[2], ",")[[1]], options[names(options) != "unranked"])
    fit <- kemeny(x, options[["unranked"]])
    fit <- if (inherits(fit, "kcf_results")) fit[[1]] else fit
    c(fit$score, paste(vapply(fit$ranking, paste, "", collapse = " = "), collapse = " > "))
  })
  cat(outcome[1], "\t", gsub("\n", " ", outcome[2]), "\n", sep = "")
}
