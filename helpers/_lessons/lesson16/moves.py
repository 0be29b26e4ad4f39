"""What moves in the explorers of lesson 16."""

from helpers._inputs import Floats
from helpers._kit.sliders.frame import Frame


def threshold(threshold: float, *, of_late: Floats, of_on_time: Floats, top: float) -> Frame:
    """of_late, of_on_time: those flights' predicted probabilities. top: the line's height."""
    true_positives, false_positives = (of_late >= threshold).sum(), (of_on_time >= threshold).sum()
    flights = len(of_late) + len(of_on_time)
    right = true_positives + len(of_on_time) - false_positives
    true_positive_rate = true_positives / len(of_late)
    false_positive_rate = false_positives / len(of_on_time)
    return Frame(
        f"False negatives: {1 - true_positive_rate:.0%} of the late flights. "
        f"False positives: {false_positive_rate:.0%} of the others.\n"
        f"A warning goes to {(true_positives + false_positives) / flights:.0%} of all flights, "
        f"and the decision is right for {right / flights:.0%}.",
        {
            "line": ([threshold, threshold], [0, top]),
            "point": ([100 * false_positive_rate], [100 * true_positive_rate]),
        },
    )


def code_through_time(
    flight: str,
    m: float,
    *,
    histories: dict[str, Floats],
    prior: float,
    briers: dict[float, float],
) -> Frame:
    """histories: by flight, four rows: its days, its outcomes, and the n and k before each."""
    days, late, n, k = histories[flight]
    codes = (k + m * prior) / (n + m)
    return Frame(
        f"{flight} flew {len(days)} times, and was late on {late.mean():.0%} of them. "
        f"Its encoded value starts at {codes[0]:.2f}, and ends at {codes[-1]:.2f}.\n"
        f"Over all flight numbers, this m gives a Brier score of {briers[m]:.4f}.",
        {"outcomes": (days, late), "code": (days, codes), "point": ([m], [briers[m]])},
    )
