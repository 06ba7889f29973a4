library(testthat)
library(kcf)

test_check("kcf")
