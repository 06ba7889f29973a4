# An empty repository in place of CRAN keeps R's tools off the network.
local({
  repository <- file.path(tempdir(), "repository")
  dir.create(file.path(repository, "src", "contrib"), recursive = TRUE)
  file.create(file.path(repository, "src", "contrib", "PACKAGES"))
  url <- paste0("file://", repository)
  options(repos = c(CRAN = url, BioCsoft = url, BioCann = url, BioCexp = url))
})
