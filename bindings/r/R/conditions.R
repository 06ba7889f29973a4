# In the order of the KCF_ERROR_ statuses.
error_kinds <- c("argument", "input", "option", "scheme", "limit", "memory", "stopped", "internal")

fail <- function(kind, ...) {
  stop(errorCondition(paste0(...), class = c(paste0("kcf_", kind, "_error"), "kcf_error")))
}

check_status <- function(context, status) {
  if (status != 0L) {
    fail(error_kinds[status], .Call(C_last_error, context))
  }
}

quoted <- function(text) {
  paste(encodeString(as.character(text), quote = "\""), collapse = ", ")
}
