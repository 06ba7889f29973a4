ink <- "#14507A"

plot.kcf_consensus <- function(x, y = NULL, n = NULL, main = "Consensus", ...) {
  rows <- rows_to_show(x, n, 30L)
  frame <- as.data.frame(x)[rows, ]
  labels <- strtrim(encodeString(frame$item), 40L)
  size <- min(1, 25 / nrow(frame))
  frontiers <- which(diff(frame$block) > 0L) + 0.5
  keys <- rbind(
    if (is.null(y)) rank_keys(x, frame) else input_keys,
    if (length(frontiers) > 0L) key("Frontier: no optimal ranking crosses it", "grey40", lty = 2L)
  )

  line <- graphics::par("csi")
  margins <- graphics::par("mai")
  margins[2L] <- max(graphics::strwidth(labels, "inches", cex = size)) + 0.4
  margins[3L] <- (2.5 + 0.8 * nrow(keys)) * line
  margins[4L] <- if (is.null(y)) 3.5 * line else line
  before <- graphics::par(mai = margins)
  on.exit(graphics::par(before))

  if (is.null(y)) {
    draw_ranks(frame, size)
  } else {
    draw_inputs(frame, y, size, x[["rank_range_exact"]])
  }
  write_in_margin(labels, 2L, size)
  graphics::abline(h = frontiers, col = "grey40", lty = 2L)
  draw_legend(keys)
  heading <- list(main = main, line = 1 + 0.8 * nrow(keys))
  do.call(graphics::title, utils::modifyList(heading, list(...)))
  invisible(x)
}

key <- function(text, col, pch = NA, lty = NA, lwd = 1) {
  data.frame(text = text, col = col, pch = pch, lty = lty, lwd = lwd)
}

# Above the plot, from the left edge of the figure.
draw_legend <- function(keys) {
  graphics::legend(
    graphics::grconvertX(0.02, "nfc"), graphics::par("usr")[4L], keys$text,
    col = keys$col, pch = keys$pch, lty = keys$lty, lwd = keys$lwd, pt.lwd = 1, pt.cex = 1.2,
    yjust = 0, cex = 0.8, bty = "n", xpd = NA
  )
}

# Unlike the other functions, mtext() does not scale its text by par("cex").
write_in_margin <- function(labels, side, size) {
  size <- size * graphics::par("cex")
  graphics::mtext(labels, side = side, at = seq_along(labels), las = 2L, line = 0.5, cex = size)
}

# One row an item, the best at the top.
open_rows <- function(frame, xlim, ...) {
  graphics::plot.new()
  graphics::plot.window(xlim, c(nrow(frame) + 0.5, 0.5), yaxs = "i", ...)
}

interval_colour <- "#A9CCE6"

rank_keys <- function(x, frame) {
  rbind(
    key("Rank in the consensus", ink, pch = 19L),
    if (!is.null(frame[["rank_range_min"]])) {
      width <- if (!isTRUE(x[["rank_range_exact"]])) ", at least this wide"
      key(paste0("Range among equally good rankings", width), ink, lty = 1L, lwd = 2)
    },
    if (any(!is.na(frame[["rank_low"]]))) {
      level <- number_text(100 * x$level)
      text <- paste0(level, "% interval of ", x$resamples, " ", x$resampling, " resamples")
      key(text, interval_colour, lty = 1L, lwd = 7)
    }
  )
}

draw_ranks <- function(frame, size) {
  rows <- seq_len(nrow(frame))
  ends <- intersect(c("rank_range_min", "rank_range_max", "rank_low", "rank_high"), names(frame))
  xlim <- range(frame[c("rank", ends)], na.rm = TRUE)
  open_rows(frame, xlim)
  span <- function(from, to, ...) {
    if (from %in% ends) graphics::segments(frame[[from]], rows, frame[[to]], rows, ...)
  }
  span("rank_low", "rank_high", col = interval_colour, lwd = 7 * size)
  span("rank_range_min", "rank_range_max", col = ink, lwd = 2)
  graphics::points(frame$rank, rows, pch = 19L, col = ink, cex = size)
  graphics::axis(1L, at = unique(pmax(1, round(pretty(xlim)))))
  graphics::title(xlab = "Rank")
  graphics::box()
  write_in_margin(cell_text(frame$support), 4L, size)
  graphics::mtext("Rankings that hold the item", 4L, line = 2.3, cex = 0.8 * graphics::par("cex"))
}

# White is the middle, so that an item gets no darker by being ranked more often.
shades <- grDevices::colorRampPalette(c("#6FA8D2", "#FFFFFF", "#EDB077"))(101L)

input_keys <- key(
  c("Near the top of that ranking", "Near its end", "Not in that ranking"),
  c(shades[c(1L, 101L)], "black"),
  pch = c(15L, 15L, 45L)
)

# From 0 for the first place of a ranking to 1 for its last.
relative_places <- function(ranks) {
  held <- sum(!is.na(ranks))
  if (held > 1L) (rank(ranks, na.last = "keep") - 1) / (held - 1) else 0 * ranks + 0.5
}

# The consensus beside the first 30 input rankings.
draw_inputs <- function(frame, inputs, size, ranges_are_exact) {
  if (!is.matrix(inputs)) {
    inputs <- input_ranks(inputs)
  }
  all_count <- ncol(inputs)
  inputs <- inputs[, seq_len(min(all_count, 30L)), drop = FALSE]
  rows <- match(frame$item, rownames(inputs))
  places <- matrix(apply(inputs, 2L, relative_places), nrow(inputs))[rows, , drop = FALSE]
  cells <- cbind(
    consensus = frame$rank,
    range = if (!is.null(frame[["rank_range_min"]])) {
      cell_text(cbind(frame$rank_range_min, frame$rank_range_max))
    },
    inputs[rows, , drop = FALSE]
  )
  if (isFALSE(ranges_are_exact)) {
    colnames(cells)[2L] <- "range, at least"
  }
  own <- ncol(cells) - ncol(inputs)
  names <- strtrim(encodeString(colnames(cells)), 20L)
  size <- min(size, 12 / ncol(cells))
  margins <- graphics::par("mai")
  margins[1L] <- max(graphics::strwidth(names, "inches", cex = size)) + 0.3
  graphics::par(mai = margins)

  open_rows(frame, c(0.5, ncol(cells) + 0.5), xaxs = "i")
  left <- col(places) + own - 0.5
  top <- row(places) - 0.5
  fill <- shades[1L + round(100 * places)]
  graphics::rect(left, top, left + 1, top + 1, col = fill, border = "grey90")
  graphics::text(col(cells), row(cells), ifelse(is.na(cells), "-", cells), cex = 0.85 * size)
  graphics::abline(v = own + 0.5, col = "grey20")
  write_in_margin(names, 1L, size)
  if (all_count > ncol(inputs)) {
    graphics::mtext(paste("The first 30 of", all_count, "rankings"), 4L, cex = 0.8 * size)
  }
}
