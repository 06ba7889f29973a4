\name{live_profile}
\alias{live_profile}
\alias{add_rankings}
\alias{replace_ranking}
\alias{remove_ranking}
\alias{remove_item}
\alias{copy_profile}
\title{A Profile That Is Kept Up to Date}
\description{
A live profile stays in the library between calls, and stands wherever rankings do. Like an
environment it is changed in place, and assigning it makes no copy. It lasts for the session: it
cannot be saved or sent to another process.
}
\usage{
live_profile(x = list(), ...)
add_rankings(profile, x, ..., weights = NULL, scopes = NULL)
replace_ranking(profile, which, ranking)
remove_ranking(profile, which)
remove_item(profile, item)
copy_profile(profile)
}
\arguments{
\item{x}{Rankings, as for \code{\link{kemeny}}.}
\item{...}{For \code{live_profile}, the options and the arguments that shape the input in
  \code{\link{kemeny}}; the profile keeps them. For \code{add_rankings}, options for reading
  \code{x} alone.}
\item{profile}{A live profile.}
\item{weights, scopes}{As in \code{\link{kemeny}}, for the new rankings.}
\item{which}{Rankings, by number or name. After a removal, later rankings move down.}
\item{ranking}{The new content of one ranking, which keeps its weight, name and scope.}
\item{item}{Labels to remove from the profile and all its rankings.}
}
\details{
After an error, the profile is as it was. The options of one call, and a stop of it, do not outlast
that call.
}
\value{
\code{live_profile} and \code{copy_profile} return a new live profile. The others return
\code{profile} invisibly.
}
\examples{
board <- live_profile(list(monday = c("a", "b", "c")), unranked = "last")
before <- kemeny(board)

add_rankings(board, list(tuesday = c("b", "a", "d")), weights = 2)
after <- kemeny(board, start = before)
after$moved

trial <- copy_profile(board)
remove_item(trial, "b")
replace_ranking(trial, "monday", c("d", "a"))
kemeny(trial)$ranking
}
