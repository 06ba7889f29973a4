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
       min_rankings = NULL, progress = FALSE)
kcf_options()
interrupted_result()
}
\arguments{
\item{x}{A list of rankings. Each is a vector of labels, best first (character, factor or whole
  numbers), or a list of such vectors, each a group of tied items. \code{NA} and \code{""} are
  empty places. For tables and files, see \code{\link{score_table}}.}
\item{unranked}{What it means that a ranking leaves an item out: it comes \code{"last"}, it comes
  last and ties with the others left out (\code{"tied-last"}), or nothing is known of it
  (\code{"unknown"}). Incomplete rankings need this, or the option \code{scheme}, or \code{before}
  and \code{tied}.}
\item{...}{Options of the library, such as \code{method}, \code{time_limit}, \code{threads},
  \code{seed}, \code{tie_penalty} or \code{no_ties}. \code{kcf_options()} lists them.}
\item{weights}{One number for each ranking, or for some by name. They multiply the weights that a
  file gives.}
\item{scopes}{A list that gives each ranking, or some by name, the items that it could have ranked.
  A pair with an item outside the scope costs nothing in that ranking. \code{NULL} is no scope.}
\item{items}{Labels that belong to the consensus even if no ranking holds them.}
\item{min_rankings}{Leave out the items that fewer rankings hold.}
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
\item{score, lower_bound}{The disagreement, and a value that no ranking's is below.}
\item{optimal, stop_reason}{Whether the score is proven least, and why the search ended.}
\item{block}{Each item's frontier block. Every optimal ranking has the blocks in this order.}
\item{support}{How many rankings hold each item.}
\item{label, order}{The items, and their indices from best to worst.}
\item{note}{What a reader should know, such as an order that the data cannot support.}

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

head(kcf_options()[c("name", "default")])
}
