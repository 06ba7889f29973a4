kcf_options <- function() {
  describe <- function(index, part) .Call(C_describe_option, index - 1L, part)
  count <- 0L
  while (!is.na(describe(count + 1L, "name"))) {
    count <- count + 1L
  }
  parts <- c("name", "group", "type", "default", "choices", "help")
  as.data.frame(sapply(parts, function(part) vapply(seq_len(count), describe, "", part)))
}

# Those that have a value. A direction that is one flag, or flags by name, becomes "all" or names.
given_options <- function(options) {
  if (sum(nzchar(names(options))) < length(options)) {
    fail("option", "every option needs a name; kcf_options() lists them")
  }
  options <- options[lengths(options) > 0L]
  directions <- c("lower_is_better", "higher_is_better")
  for (name in directions[directions %in% names(options)]) {
    flags <- options[[name]]
    if (identical(flags, TRUE)) {
      options[[name]] <- "all"
    } else if (identical(flags, FALSE) || (is.logical(flags) && !is.null(names(flags)))) {
      options[[name]] <- if (any(flags, na.rm = TRUE)) names(flags)[flags]
      options[[setdiff(directions, name)]] <- "all"
    }
  }
  options
}

# `headings` are those of the table to be read, if they are known.
set_options <- function(context, options, headings = NULL) {
  for (index in seq_along(options)) {
    name <- names(options)[index]
    .Call(C_set_option, context, name, option_value(name, options[[index]], headings))
  }
}

column_options <- c(
  "columns", "label", "ranking_label", "by", "weights", "lower_is_better", "higher_is_better"
)
list_options <- c(column_options, "na", "unlisted", "outcomes", "draw")

# One number, or text in the library's syntax.
option_value <- function(name, value, headings) {
  if (name == "require") {
    return(chains_text(value))
  }
  if (!is.atomic(value) || anyNA(value)) {
    fail("option", "`", name, "` must be text, a number, TRUE or FALSE")
  }
  if (is.logical(value)) {
    if (name %in% column_options) paste(tolower(value), collapse = ",") else value
  } else if (holds_numbers(value)) {
    number_option(name, as_numbers(value))
  } else {
    text_option(name, as.character(value), headings)
  }
}

# A range of one column cannot be taken for a heading.
number_option <- function(name, numbers) {
  if (length(numbers) == 1L && !name %in% list_options) {
    return(numbers)
  }
  paste(sprintf(if (name %in% column_options) "%1$.17g-%1$.17g" else "%.17g", numbers),
    collapse = ","
  )
}

# One text may be in the library's syntax already, as "6-13" is.
text_option <- function(name, texts, headings) {
  is_plain <- length(texts) > 1L || texts %in% headings
  paste(if (name %in% list_options && is_plain) in_quotes(texts) else texts, collapse = ",")
}

in_quotes <- function(texts) {
  paste0("\"", gsub("\"", "\"\"", texts, fixed = TRUE), "\"")
}

# Text is a chain an element. A list holds orderings, whose labels need no quoting by the caller.
chains_text <- function(chains) {
  if (is.list(chains)) {
    chains <- vapply(chains, function(chain) {
      ranking <- as_ranking(chain)
      ranking_text(split(ranking$label, ranking$rank), in_quotes)
    }, "")
  }
  if (!is.character(chains) || anyNA(chains)) {
    fail("option", "`require` must be text such as \"A > B\", or a list of rankings")
  }
  paste(chains, collapse = "\n")
}

ranking_text <- function(groups, spell) {
  paste(vapply(groups, function(group) paste(spell(group), collapse = " = "), ""), collapse = " > ")
}
