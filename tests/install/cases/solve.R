# Solves each row of a table of cases from R lists, and prints the score and the consensus.
cases <- read.delim(commandArgs(TRUE), quote = "", colClasses = "character")
for (row in split(cases, seq_len(nrow(cases)))) {
  lines <- strsplit(row$rankings, "; ")[[1]]
  weights <- as.numeric(ifelse(grepl("^[0-9.]+: ", lines), sub(": .*", "", lines), "1"))
  rankings <- lapply(strsplit(sub("^[0-9.]+: ", "", lines), " > "), strsplit, " = ")
  fit <- kcf::kemeny(
    rankings,
    weights = weights, scheme = row$scheme, tie_penalty = as.numeric(row$tie_penalty)
  )
  groups <- vapply(fit$ranking, paste, "", collapse = " = ")
  cat(sprintf("%.17g\t%s\n", fit$score, paste(groups, collapse = " > ")))
}
