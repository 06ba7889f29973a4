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
the function that says which. The table is read when it is used: where it could be read in two ways,
the error names the argument that decides. \code{input_ranks} shows how the input was read.
}
\usage{
score_table(x, lower_is_better = NULL, label = NA, items_in = c("rows", "columns"), ...)
rank_table(x, label = NA, items_in = c("rows", "columns"), ...)
name_table(x, rankings_in = c("rows", "columns"), na = character(), label = NA, ...)
long_table(x, ranking = NULL, item = NULL, score = NULL, rank = NULL,
           lower_is_better = NULL, ...)
read_rankings(files = character(), input = NULL, text = NULL, ..., encoding = NULL)
input_ranks(x, ...)
}
\arguments{
\item{x}{A matrix, a data frame, or a list of them. In a list, a table with one column of data is
  one ranking, named after its element. \code{score_table} and \code{rank_table} also take a named
  vector or a list of them, one a ranking; \code{NA} and \code{NaN} are missing, and equal numbers
  tie. The cells of \code{name_table} are labels, best first. \code{long_table} takes a row for each
  ranking and item. \code{input_ranks} takes whatever \code{kemeny} does.}
\item{lower_is_better}{One flag, a flag for each ranking, or the names of some rankings. By default
  higher is better, and scores that look like ranks or p-values are refused.}
\item{label}{The column, or columns, that name the rows; \code{NULL} for the row names or numbers.
  By default the row names if there are any, and else a column of text; a data frame with neither
  needs this argument. Several columns are joined by \code{" / "}.}
\item{items_in, rankings_in}{Which way the table runs.}
\item{na}{Cells that stand for an empty place, besides \code{NA}, \code{""}, \code{"N/A"} and a dash.}
\item{ranking, item, score, rank}{Columns, by name or number; \code{ranking} and \code{item} may each
  be several. Give either \code{score} or \code{rank}. With none of the four, the headings decide.}
\item{files, text}{Paths of files, which may be gzipped, and lines of text. All form one profile.}
\item{input}{\code{"orders"} (\code{a > b = c}), \code{"brackets"} and \code{"preflib"} are
  recognised without it. The others are \code{"list"} (one ranking a file, one label a line),
  \code{"scores"}, \code{"ranks"}, \code{"names"}, \code{"long"}, \code{"pairs"}, \code{"matrix"} and
  \code{"trec"}.}
\item{encoding}{The files' encoding, if it is not UTF-8.}
\item{...}{Options of the group \code{input} in \code{\link{kcf_options}}. Among them:
  \describe{
  \item{\code{columns}}{The columns that hold the data, by name or number.}
  \item{\code{weights}}{The column of weights.}
  \item{\code{keep}, \code{cutoff}}{Keep the best so many of each ranking, or those whose value is at
    least this good. The rest become the ranking's scope.}
  \item{\code{by}}{The columns whose values each make a problem of its own.}
  }
  For \code{input_ranks}, any arguments of \code{\link{kemeny}} that shape the input.}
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

studies <- list(
  liver = data.frame(gene = c("TP53", "MYC", "EGFR"), p = c(0.001, 0.02, 0.7)),
  lung = data.frame(gene = c("EGFR", "TP53", "KRAS"), p = c(0.003, 0.01, 0.4))
)
kemeny(score_table(studies, lower_is_better = TRUE, keep = 2), unranked = "last")

ballots <- rbind(c("ann", "bo"), c("bo", "blank"), c("ann", "cy"))
kemeny(name_table(ballots, na = "blank"), unranked = "tied-last")

kemeny(read_rankings(text = c("2: a > b = c", "c > a > b")))
}
