\name{plot.kcf_consensus}
\alias{plot.kcf_consensus}
\alias{print.kcf_consensus}
\alias{summary.kcf_consensus}
\alias{as.data.frame.kcf_consensus}
\title{Show a Consensus}
\description{
\code{plot} draws each item's rank, with its interval after \code{\link{kemeny_stability}}. Given
the input as \code{y}, it draws the consensus beside the first 30 input rankings, with a dash for a
missing item. Dashed lines are frontiers, which no optimal ranking crosses.
}
\usage{
\method{plot}{kcf_consensus}(x, y = NULL, n = 30L, main = "Consensus", ...)
\method{print}{kcf_consensus}(x, n = 20L, ...)
\method{summary}{kcf_consensus}(object, ...)
\method{as.data.frame}{kcf_consensus}(x, row.names = NULL, ...)
}
\arguments{
\item{x, object}{A result of \code{\link{kemeny}}.}
\item{y}{The input rankings, or the matrix that \code{\link{input_ranks}} makes of them.}
\item{n}{How many of the best items to show.}
\item{main, ...}{Passed to \code{\link[graphics]{title}} by \code{plot}.}
\item{row.names}{Row names for the data frame.}
}
\value{
\code{as.data.frame} gives one row an item, best first. \code{summary} gives an object that prints
how the search went. The others return \code{x} invisibly.
}
\examples{
votes <- list(c("a", "b", "c"), c("a", "c"), c("b", "a", "d"))
fit <- kemeny(votes, unranked = "last")
summary(fit)
as.data.frame(fit)
plot(fit, votes)
}
