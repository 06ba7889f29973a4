\name{pair_list}
\alias{pair_list}
\alias{pair_table}
\alias{pair_matrix}
\title{Comparisons of Two Items at a Time}
\description{
Games, battles and preference matrices, as input for \code{\link{kemeny}} and the analyses. They need
no \code{unranked}: the consensus is the order with the fewest upsets, and a draw favours neither
side.
}
\usage{
pair_list(first, second, margin = NULL, weight = NULL)
pair_table(x, ...)
pair_matrix(x, ...)
}
\arguments{
\item{first, second}{The two items of each comparison, as vectors of labels.}
\item{margin}{Above 0 where the first won, below 0 where the second did, and 0 for a draw. By default
  the first always won.}
\item{weight}{How many times each comparison counts.}
\item{x}{For \code{pair_table}, a data frame or matrix with a row a comparison. Two columns are the
  winner and the loser; three are two items and the outcome; four are two items and their scores.
  For \code{pair_matrix}, a square matrix, data frame or sparse matrix of the package \pkg{Matrix},
  whose cell (i, j) is the weight of item i over item j. Its diagonal is ignored.}
\item{...}{Options of the group \code{input} in \code{\link{kcf_options}}, such as \code{columns},
  \code{weights}, \code{outcomes} and \code{by}.}
}
\value{
An object of class \code{kcf_profile}, which is plain data.
}
\examples{
games <- data.frame(
  home = c("Oak", "Elm", "Ash", "Oak"), away = c("Elm", "Ash", "Oak", "Ash"),
  home_goals = c(2, 1, 0, 1), away_goals = c(0, 0, 4, 1)
)
kemeny(pair_table(games))
kemeny(pair_list(games$home, games$away, games$home_goals - games$away_goals))$ranking

wins <- rbind(Oak = c(0, 3, 1), Elm = c(1, 0, 2), Ash = c(0, 1, 0))
kemeny(pair_matrix(wins))$ranking
}
