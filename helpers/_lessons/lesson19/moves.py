"""What moves in the explorers of lesson 19."""

import numpy as np

from helpers._inputs import Floats
from helpers._kit.sliders.frame import Frame


def mean_log_loss(z: Floats, shares: Floats, counts: Floats) -> Floats:
    """Along the last axis are groups of rows: their log-odds, their share of 1s and their size."""
    # The same as −y log h − (1 − y) log(1 − h), but finite even where h rounds to 0 or 1.
    return np.asarray(np.average(np.logaddexp(0, z) - shares * z, weights=counts, axis=-1))


def logistic_fit(
    theta0: float,
    theta1: float,
    *,
    levels: Floats,
    shares: Floats,
    counts: Floats,
    grid: Floats,
    lowest: float,
) -> Frame:
    """levels: the distinct values of x, each with its share of 1s and its count of rows."""
    loss = mean_log_loss(theta0 + theta1 * levels, shares, counts)
    sigmoid = np.exp(-np.logaddexp(0, -(theta0 + theta1 * grid)))
    return Frame(
        f"The log loss is {loss:.4f}.\nThe best curve has a log loss of {lowest:.4f}.",
        {"curve": (grid, sigmoid), "point": ([theta0], [theta1])},
    )


def threshold(
    threshold: float, *, of_late: Floats, of_on_time: Floats, heights: tuple[float, float]
) -> Frame:
    """of_late, of_on_time: those flights' predicted probabilities. heights: the line's ends."""
    tp, fp = np.sum(of_late >= threshold), np.sum(of_on_time >= threshold)
    fn, tn = len(of_late) - tp, len(of_on_time) - fp
    recall, false_positive_rate = tp / (tp + fn), fp / (fp + tn)
    precision = f"{tp / (tp + fp):.0%}" if tp + fp else "undefined"
    return Frame(
        f"On time: TN {tn:,} and FP {fp:,} (false positive rate {false_positive_rate:.0%}).\n"
        f"Late: FN {fn:,} and TP {tp:,} (false negative rate {1 - recall:.0%}).\n"
        f"Accuracy {(tp + tn) / (tp + tn + fp + fn):.0%}, precision {precision}, "
        f"recall {recall:.0%}, F1 {2 * tp / (2 * tp + fp + fn):.2f}.",
        {
            "line": ([threshold, threshold], heights),
            "point": ([100 * false_positive_rate], [100 * recall]),
        },
    )
