\name{kemeny}
\alias{kemeny}
\alias{kcf}
\alias{interrupted_result}
\alias{kcf_options}
\title{The Consensus of Many Rankings}
\description{
Finds the ranking of all items that disagrees least with the input rankings, which may be
incomplete and have ties, and proves it optimal or states the gap.
}
\usage{
kemeny(x, unranked = NULL, ..., weights = NULL, scopes = NULL, items = NULL,
       min_rankings = NULL, start = NULL, progress = FALSE, verbose = FALSE,
       proof = FALSE)
kcf_options()
interrupted_result()
}
\arguments{
\item{x}{A list of rankings. Each is a vector of labels, best first (character, factor or whole
  numbers), or a list of such vectors, each a group of tied items. \code{NA} and \code{""} are
  empty places. For tables and files, see \code{\link{score_table}}; for games,
  \code{\link{pair_list}}; for a profile that changes, \code{\link{live_profile}}.}
\item{unranked}{What it means that a ranking leaves an item out: it comes \code{"last"}, it comes
  last and ties with the others left out (\code{"tied-last"}), nothing is known of it
  (\code{"unknown"}), or it could be \code{"anywhere"} in that ranking, which keeps an item that few
  rankings hold from winning on silence. Incomplete rankings need this, or the option \code{scheme},
  or \code{before} and \code{tied}.}
\item{...}{Options of the library, such as \code{method}, \code{time_limit}, \code{threads},
  \code{seed}, \code{tie_penalty} or \code{no_ties}. \code{kcf_options()} lists them. Three shape the
  answer:
  \describe{
  \item{\code{top}}{How many places matter. The summary says who is surely among them, and who
    contends.}
  \item{\code{require}}{What the consensus must do: chains such as \code{c("A > B = C", "* > D")},
    where \code{*} is all other items, or a list of rankings.}
  \item{\code{tiers}}{The most groups of tied items that the consensus may have.}
  }}
\item{weights}{One number for each ranking, or for some by name. They multiply the weights that a
  file gives. Text names a table's column of weights.}
\item{scopes}{A list that gives each ranking, or some by name, the items that it could have ranked.
  A pair with an item outside the scope costs nothing in that ranking. \code{NULL} is no scope.}
\item{items}{Labels that belong to the consensus even if no ranking holds them.}
\item{min_rankings}{Leave out the items that fewer rankings hold.}
\item{start}{An earlier result, or any ranking; it may lack items and hold departed ones. It is
  kept if it is still optimal, and otherwise the nearest of the equally good rankings is preferred.}
\item{verbose}{\code{TRUE} for a log of the search as messages, or a function that takes each line.}
\item{proof}{The path of a file for the proof in the VIPR format, or \code{TRUE} for the same text as
  the result's \code{proof}.}
\item{progress}{\code{TRUE} for a progress line, or a function of the best score, the lower bound
  and the seconds so far, which returns \code{TRUE} to stop the search.}
}
\details{
A limit is no error: the result has the best ranking so far and a valid lower bound. Ctrl-C
interrupts as usual, and \code{interrupted_result()} then returns the best result so far.

Errors have the class \code{kcf_error} and one of \code{kcf_argument_error},
\code{kcf_input_error}, \code{kcf_option_error}, \code{kcf_scheme_error}, \code{kcf_limit_error},
\code{kcf_memory_error}, \code{kcf_stopped_error} and \code{kcf_internal_error}.
}
\value{
\code{kemeny} returns a list of class \code{kcf_consensus}, with \link[=plot.kcf_consensus]{methods}
to print, summarise and plot it. Among its elements:
\item{ranking}{The groups of tied labels, best first. Labels are always text.}
\item{rank}{Each item's rank, named by its label: 1 plus the number of items ahead.}
\item{rank_range}{A matrix of each item's best and worst rank among equally good rankings. Unless
  \code{rank_range_exact}, a range whose \code{range_exact} is \code{FALSE} may be wider.}
\item{agreement}{1 if every ranking agrees with the consensus, and 0 if they agree as a random order
  would.}
\item{score, lower_bound}{The disagreement, and a value that no ranking's is below.}
\item{optimal, stop_reason}{Whether the score is proven least, and why the search ended.}
\item{block}{Each item's frontier block. Every optimal ranking has the blocks in this order.}
\item{support}{How many rankings hold each item.}
\item{label, order}{The items, and their indices from best to worst.}
\item{requirement_cost, moved}{What \code{require} adds to the score, and the items that left their
  place in \code{start}.}
\item{reading, summary, note}{In sentences: how the input was read, what was found, and what a reader
  should know besides.}

With the option \code{by}, it returns a list of class \code{kcf_results}, with such a result for each
problem, by name.

\code{kcf_options} returns a data frame with one row an option.
}
\references{
Andrieu, Cohen-Boulakia, Couceiro, Denise and Pierrot (2023). A unifying rank aggregation framework
to suitably and efficiently aggregate any kind of rankings. \emph{International Journal of
Approximate Reasoning} 162, 109035.
}
\seealso{\code{\link{kemeny_score}} and the other analyses; \code{vignette("kcf")}.}
\examples{
lists <- list(
  c("TP53", "BRCA1", "EGFR"),
  list("BRCA1", c("TP53", "MYC")),
  c("TP53", "MYC")
)
fit <- kemeny(lists, unranked = "last")
fit
fit$score

kemeny(lists, unranked = "unknown", weights = c(1, 3, 1))$ranking

kemeny(lists, unranked = "last", require = "MYC > BRCA1")$requirement_cost
kemeny(lists, unranked = "last", tiers = 2)$ranking

head(kcf_options()[c("name", "default")])
}
