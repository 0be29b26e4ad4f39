"""What moves in the explorers of lesson 14."""

import numpy as np
from numpy.typing import NDArray

from helpers._inputs import Floats
from helpers._kit.sliders.frame import Frame, number, segments


def influence(
    new_x: float, new_y: float, *, x: Floats, y: Floats, ends: Floats, ceiling: float
) -> Frame:
    """The reader's row joins x and y. Its Cook's distance is drawn no higher than `ceiling`."""
    xs, ys = np.append(x, new_x), np.append(y, new_y)
    line, offsets = np.polyfit(xs, ys, 1), xs - xs.mean()
    residuals = np.polyval(line, xs) - ys
    leverage = 1 / len(xs) + offsets**2 / (offsets @ offsets)
    # The same as leaving each row out in turn, with no refitting.
    noise = residuals @ residuals / (len(xs) - 2)
    cook = residuals**2 * leverage / (2 * noise * (1 - leverage) ** 2)
    return Frame(
        f"Your row has leverage {leverage[-1]:.2f}, where the average is {leverage.mean():.2f}, "
        f"and Cook's distance {cook[-1]:.2f}.\n"
        f"The slope is {number(line[0], 3)} with it, and {number(np.polyfit(x, y, 1)[0], 3)} "
        "without.",
        {
            "line": (ends, np.polyval(line, ends)),
            "point": ([new_x], [new_y]),
            "stems": (segments(x, x), segments(0, cook[:-1])),
            "own_stem": ([new_x, new_x], [0, min(cook[-1], ceiling)]),
        },
    )


def coverage(
    level: int,
    scale: str,
    *,
    y: Floats,
    predictions: dict[str, Floats],
    quarters: dict[str, list[NDArray[np.intp]]],
    shown: NDArray[np.intp],
    ends: Floats,
) -> Frame:
    """level: in percent. By scale: each row's held-out prediction, and the rows of each quarter."""
    h = predictions[scale]
    errors = np.abs(np.log(h / y) if scale == "logs" else h - y)
    margin = np.quantile(errors, level / 100)
    if scale == "logs":
        low, high = ends / np.exp(margin), ends * np.exp(margin)
        words = f"divided and multiplied by {np.exp(margin):.2f}"
    else:
        low, high = ends - margin, ends + margin
        words = f"plus or minus {number(margin, 3)}"
    inside = errors <= margin
    shares = np.array([100 * inside[rows].mean() for rows in quarters[scale]])
    hits, outside = shown[inside[shown]], shown[~inside[shown]]
    return Frame(
        f"The interval is the prediction, {words}. It covers {inside.mean():.0%} of all rows.\n"
        f"From the lowest quarter to the highest: {', '.join(f'{s:.0f}%' for s in shares)}.",
        {
            "inside": (h[hits], y[hits]),
            "outside": (h[outside], y[outside]),
            "edges": ([*ends, np.nan, *ends], [*low, np.nan, *high]),
            "promised": ([0.5, 4.5], [level, level]),
            "covered": ([1, 2, 3, 4], shares),
        },
    )
