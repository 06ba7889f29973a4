fail <- function(kind, ...) {
  stop(errorCondition(paste0(...), class = c(paste0("kcf_", kind, "_error"), "kcf_error")))
}

# The glue calls this. The kinds are in the order of the KCF_ERROR_ statuses.
fail_with_status <- function(status, message) {
  kinds <- c("argument", "input", "option", "scheme", "limit", "memory", "stopped", "internal")
  fail(kinds[status], message)
}

quoted <- function(text) {
  paste(encodeString(as.character(text), quote = "\""), collapse = ", ")
}
