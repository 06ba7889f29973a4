# src/core and src/include are symbolic links to the library. A checkout without symbolic links, as
# is usual on Windows, has text files there, and gets a fresh copy of the library in src/copy.
# configure and pkgbuild run this script; before R CMD build, run it yourself.
script <- sub("^--file=", "", grep("^--file=", commandArgs(), value = TRUE))
setwd(dirname(gsub("~+~", " ", script, fixed = TRUE)))

if (!dir.exists("src/core") && file.exists("../../include/kcf.h")) {
  unlink("src/copy", recursive = TRUE)
  stopifnot(
    dir.create("src/copy"),
    file.copy(c("../../src", "../../include"), "src/copy", recursive = TRUE),
    file.rename("src/copy/src", "src/copy/core")
  )
}
