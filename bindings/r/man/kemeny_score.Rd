\name{kemeny_score}
\alias{kemeny_score}
\alias{kemeny_partition}
\alias{kemeny_medians}
\alias{kemeny_explain}
\alias{kemeny_stability}
\title{How Firm a Consensus Is}
\description{
Score any ranking, find what all optimal rankings share, list them, explain a pair, or resample the
input.
}
\usage{
kemeny_score(x, ranking = NULL, ...)
kemeny_partition(x, ...)
kemeny_medians(x, limit = NULL, ...)
kemeny_explain(x, first, second, ...)
kemeny_stability(x, resamples = NULL, ...)
}
\arguments{
\item{x}{Rankings, as for \code{\link{kemeny}}.}
\item{ranking}{A ranking of all items, written like one in \code{x}, or an earlier result.
  By default, the consensus.}
\item{limit}{The most optimal rankings to list.}
\item{first, second}{Two labels.}
\item{resamples}{How many bootstrap resamples of the rankings to solve.}
\item{...}{Arguments of \code{\link{kemeny}}, such as \code{unranked}. \code{kemeny_stability} also
  heeds \code{resampling} (\code{"bootstrap"} or \code{"leave-one-out"}), \code{level} and
  \code{top}.}
}
\value{
A list with a print method. The last three also hold all that \code{\link{kemeny}} returns.
\item{kemeny_score}{The \code{score} and the \code{agreement}; and for each input ranking, its
  \code{distance} before its weight, and its own agreement in \code{agreements}.}
\item{kemeny_partition}{Each item's \code{block}, whose order every optimal ranking shares, and its
  \code{component}, which can be solved alone.}
\item{kemeny_medians}{The \code{count} of optimal rankings (a lower bound unless
  \code{count_exact}), the matrix \code{medians} with the ranks of one in each column, and whether
  it is \code{complete}.}
\item{kemeny_explain}{The pair's six \code{counts} and three \code{costs}, and the
  \code{extra_score} of the best consensus that has it the other way round.}
\item{kemeny_stability}{Each item's \code{rank_low}, \code{rank_median}, \code{rank_high} and
  \code{top_share}; and \code{noise_p}, how often noise agrees as well as the input does.}
}
\examples{
votes <- list(c("w", "a", "b", "c"), c("w", "b", "c", "a"), c("w", "c", "a", "b"))
kemeny_score(votes, c("a", "b", "c", "w"))
kemeny_score(votes)
kemeny_partition(votes)
kemeny_medians(votes)
kemeny_explain(votes, "w", "a")
kemeny_stability(votes, resamples = 100, top = 2)
}
