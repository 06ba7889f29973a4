\name{kemeny_scheme}
\alias{kemeny_scheme}
\alias{compare_schemes}
\title{What a Scheme Guarantees}
\description{
A scheme says what each kind of disagreement costs. These functions describe one, and say whether
two have the same optimal rankings on every input.
}
\usage{
kemeny_scheme(x = list(), ...)
compare_schemes(first, second)
}
\arguments{
\item{x}{The name of a preset, or rankings as for \code{\link{kemeny}}.}
\item{...}{Arguments of \code{\link{kemeny}} that choose the scheme.}
\item{first, second}{The name of a preset, or a list of options that choose a scheme.}
}
\value{
\code{kemeny_scheme} returns a list with the penalties \code{before} and \code{tied}, whether the
majority, Condorcet and Smith \code{axioms} hold, whether a \code{strict_median} is guaranteed, the
\code{hardness}, and for rankings their \code{condorcet_winner} and \code{smith_set}.

\code{compare_schemes} returns a list with \code{equivalent} (\code{"yes"}, \code{"no"} or
\code{"not known"}) and the \code{reason}.
}
\examples{
kemeny_scheme("gpdp")
kemeny_scheme(list(c("a", "b"), "a"), unranked = "last")$condorcet_winner
compare_schemes("igks", list(unranked = "unknown", tie_penalty = 0.5))
}
