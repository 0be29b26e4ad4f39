"""What moves in the explorer of lesson 16."""

from helpers._inputs import Floats
from helpers._kit.sliders.frame import Frame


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
