"""What moves in the explorers of lesson 16."""

from helpers._inputs import Floats
from helpers._kit.sliders.frame import Frame


def threshold(threshold: float, *, of_late: Floats, of_on_time: Floats, top: float) -> Frame:
    """of_late, of_on_time: the chances that those flights were given. top: the line's height."""
    caught, false_alarms = (of_late >= threshold).sum(), (of_on_time >= threshold).sum()
    flights = len(of_late) + len(of_on_time)
    right = caught + len(of_on_time) - false_alarms
    caught_share, alarm_share = caught / len(of_late), false_alarms / len(of_on_time)
    return Frame(
        f"Missed: {1 - caught_share:.0%} of the late flights. "
        f"False alarms: {alarm_share:.0%} of the others.\n"
        f"A warning goes to {(caught + false_alarms) / flights:.0%} of all flights, "
        f"and the call is right for {right / flights:.0%}.",
        {
            "line": ([threshold, threshold], [0, top]),
            "point": ([100 * alarm_share], [100 * caught_share]),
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
        f"Its code starts at {codes[0]:.2f}, and ends at {codes[-1]:.2f}.\n"
        f"Over all flight numbers, this m gives a Brier score of {briers[m]:.4f}.",
        {"outcomes": (days, late), "code": (days, codes), "point": ([m], [briers[m]])},
    )
