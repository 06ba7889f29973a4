plot.kcf_consensus <- function(x, y = NULL, n = 30L, main = "Consensus", ...) {
  frame <- utils::head(as.data.frame(x), n)
  labels <- strtrim(encodeString(frame$item), 40L)
  size <- min(1, 25 / nrow(frame))
  margins <- graphics::par("mai")
  margins[2L] <- max(graphics::strwidth(labels, "inches", cex = size)) + 0.4
  margins[4L] <- 0.3
  before <- graphics::par(mai = margins)
  on.exit(graphics::par(before))

  if (is.null(y)) {
    draw_ranks(frame)
  } else {
    draw_inputs(frame, y, size)
  }
  write_in_margin(labels, 2L, size)
  graphics::abline(h = which(diff(frame$block) > 0L) + 0.5, col = "grey40", lty = "dashed")
  graphics::title(main = main, ...)
  invisible(x)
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

draw_ranks <- function(frame) {
  rows <- seq_len(nrow(frame))
  xlim <- range(frame$rank, frame[["rank_low"]], frame[["rank_high"]], na.rm = TRUE)
  open_rows(frame, xlim)
  if (!is.null(frame[["rank_low"]])) {
    graphics::segments(frame$rank_low, rows, frame$rank_high, rows, col = "#7FB2D8", lwd = 4)
  }
  graphics::points(frame$rank, rows, pch = 19L, col = "#14507A")
  graphics::axis(1L, at = unique(pmax(1, round(pretty(xlim)))))
  graphics::title(xlab = "Rank")
  graphics::box()
}

# The consensus beside each input ranking, darker for better; a dash marks a missing item.
draw_inputs <- function(frame, inputs, size) {
  if (!is.matrix(inputs)) {
    inputs <- input_ranks(inputs)
  }
  inputs <- inputs[, seq_len(min(ncol(inputs), 30L)), drop = FALSE]
  rows <- match(frame$item, rownames(inputs))
  ranks <- cbind(consensus = frame$rank, inputs[rows, , drop = FALSE])
  names <- strtrim(encodeString(colnames(ranks)), 20L)
  size <- min(size, 15 / ncol(ranks))
  margins <- graphics::par("mai")
  margins[1L] <- max(graphics::strwidth(names, "inches", cex = size)) + 0.3
  graphics::par(mai = margins)

  open_rows(frame, c(0.5, ncol(ranks) + 0.5), xaxs = "i")
  shades <- grDevices::colorRampPalette(c("#6FA8D2", "#EEF5FA"))(nrow(frame))
  fill <- ifelse(is.na(ranks), "white", shades[pmin(ranks, nrow(frame))])
  left <- col(ranks) - 0.5
  top <- row(ranks) - 0.5
  graphics::rect(left, top, left + 1, top + 1, col = fill, border = "white")
  graphics::text(col(ranks), row(ranks), ifelse(is.na(ranks), "-", ranks), cex = 0.85 * size)
  graphics::abline(v = 1.5, col = "grey20")
  write_in_margin(names, 1L, size)
}
