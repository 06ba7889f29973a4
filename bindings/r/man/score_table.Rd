\name{score_table}
\alias{score_table}
\alias{rank_table}
\alias{name_table}
\alias{long_table}
\alias{read_rankings}
\alias{input_ranks}
\title{Rankings from Tables and Files}
\description{
A table of numbers may hold scores, ranks or ids, so \code{\link{kemeny}} takes one only through
the function that says which. \code{input_ranks} shows how the input was read.
}
\usage{
score_table(x, lower_is_better = FALSE, label = NA, items_in = c("rows", "columns"))
rank_table(x, label = NA, items_in = c("rows", "columns"))
name_table(x, rankings_in = c("rows", "columns"), na = character())
long_table(x, ranking, item, score = NULL, rank = NULL, lower_is_better = FALSE)
read_rankings(files = character(), input = NULL, text = NULL)
input_ranks(x, ...)
}
\arguments{
\item{x}{A matrix or a data frame. \code{score_table} and \code{rank_table} also take a named vector
  or a list of them, one a ranking; \code{NA} and \code{NaN} are missing, and equal numbers tie.
  The cells of \code{name_table} are labels, best first. \code{long_table} takes a data frame with
  a row for each ranking and item. \code{input_ranks} takes whatever \code{kemeny} does.}
\item{lower_is_better}{One flag, a flag for each ranking, or the names of some rankings.}
\item{label}{The column, or columns, that name a data frame's rows; \code{NULL} for its row names or
  numbers. By default the first column if it holds no numbers, and else the row names.}
\item{items_in, rankings_in}{Which way the table runs.}
\item{na}{Cells that stand for an empty place, besides \code{NA} and \code{""}.}
\item{ranking, item, score, rank}{Columns, by name or number. Give either \code{score} or
  \code{rank}.}
\item{files, text}{Paths of UTF-8 files, and lines of text. All of them form one profile.}
\item{input}{\code{"orders"} (\code{a > b = c}), \code{"brackets"} and \code{"preflib"} are
  recognised without it. \code{"list"} is one ranking a file, one label a line.}
\item{...}{Arguments of \code{\link{kemeny}}, such as \code{duplicates} or \code{min_rankings}.}
}
\value{
An object of class \code{kcf_profile}, which is plain data. \code{input_ranks} returns a matrix of
ranks with a row an item and a column a ranking, and \code{NA} where the ranking lacks the item.
}
\examples{
models <- data.frame(
  model = c("tiny", "base", "large"),
  accuracy = c(0.71, 0.80, 0.86),
  recall = c(NA, 0.55, 0.62),
  error = c(0.30, 0.21, 0.25)
)
profile <- score_table(models, lower_is_better = "error")
input_ranks(profile)
kemeny(profile, unranked = "unknown")

ballots <- rbind(c("ann", "bo"), c("bo", "blank"), c("ann", "cy"))
kemeny(name_table(ballots, na = "blank"), unranked = "tied-last")

kemeny(read_rankings(text = c("2: a > b = c", "c > a > b")))
}
