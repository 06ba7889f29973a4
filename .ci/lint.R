# Runs lintr on the files named. It looks for a package's functions in the installed copy, so the
# package's own are first defined here.
sources <- list.files("bindings/r/R", full.names = TRUE)
own <- attach(NULL, name = "kcf_sources")
for (file in c(sources, "bindings/r/tests/testthat/helper.R")) {
  sys.source(file, own)
}
glue <- readLines("bindings/r/src/init.c")
routines <- unlist(regmatches(glue, gregexpr("(?<=ROUTINE\\()\\w+", glue, perl = TRUE)))
for (routine in routines) {
  assign(paste0("C_", routine), NULL, own)
}

linters <- lintr::linters_with_defaults(line_length_linter = lintr::line_length_linter(100L))
found <- lapply(commandArgs(TRUE), lintr::lint, linters = linters)
for (lints in found[lengths(found) > 0L]) {
  print(lints)
}
quit(status = as.integer(sum(lengths(found)) > 0L))
