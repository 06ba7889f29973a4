\name{plot.kcf_consensus}
\alias{plot.kcf_consensus}
\alias{print.kcf_result}
\alias{summary.kcf_consensus}
\alias{as.data.frame.kcf_result}
\title{Show a Result}
\description{
\code{plot} draws each item's rank, its range among equally good rankings and its support, with its
interval after \code{\link{kemeny_stability}}. Given the input as \code{y}, it draws the consensus
beside the first 30 input rankings. A cell's shade is the item's place within that ranking, so an
item gets no darker by being ranked more often.
}
\usage{
\method{plot}{kcf_consensus}(x, y = NULL, n = NULL, main = "Consensus", ...)
\method{print}{kcf_result}(x, n = NULL, ...)
\method{summary}{kcf_consensus}(object, ...)
\method{as.data.frame}{kcf_result}(x, row.names = NULL, ...)
}
\arguments{
\item{x, object}{A result of \code{\link{kemeny}}; or, to print or convert, of any analysis.}
\item{y}{The input rankings, or the matrix that \code{\link{input_ranks}} makes of them.}
\item{n}{How many of the best items to show. By default 20 are printed and 30 drawn, and with the
  option \code{top} so is every other item that could be in the top.}
\item{main, ...}{Passed to \code{\link[graphics]{title}} by \code{plot}.}
\item{row.names}{Row names for the data frame.}
}
\value{
\code{as.data.frame} gives one row an item, best first, or for \code{\link{kemeny_score}} one row an
input ranking. A range is the two columns \code{rank_range_min} and \code{rank_range_max}. The
results for many problems give one data frame, with the column \code{by}.

\code{summary} gives an object that prints how the search went. The others return \code{x} invisibly.
}
\examples{
votes <- list(c("a", "b", "c"), c("a", "c"), c("b", "a", "d"))
fit <- kemeny(votes, unranked = "last")
summary(fit)
as.data.frame(fit)
plot(fit)
plot(fit, votes)
}
