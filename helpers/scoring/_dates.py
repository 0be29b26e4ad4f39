"""The numbers that a model gets from a date, made with nothing but library parts."""

from operator import attrgetter, methodcaller

import pandas as pd

from helpers.tables._dates import Steps, apply

_DAY = pd.Timedelta(days=1)
_SHORTEST_MONTH = 28 * _DAY
TO_DAYS: Steps = [methodcaller("sub", pd.Timestamp(0, unit="s")), methodcaller("div", _DAY)]
_CYCLES: dict[str, Steps] = {
    "hour": [attrgetter("dt.hour")],
    "weekday": [attrgetter("dt"), methodcaller("day_name")],
    "month": [attrgetter("dt"), methodcaller("month_name")],
}


def cycles(dates: pd.Series, is_clock: bool) -> dict[str, Steps]:
    """The hour, weekday and month, if they vary and come round twice: once could be a trend."""
    distinct = dates.dropna().drop_duplicates().sort_values()
    days = (distinct.max() - distinct.min()) / _DAY
    usual_step = distinct.diff().median()
    names_whole_months = usual_step >= _SHORTEST_MONTH and distinct.dt.day.nunique() <= 4
    wanted = {
        "hour": is_clock or days >= 2,
        "weekday": days >= 14 and not names_whole_months,
        "month": days >= 720,
    }
    return {
        name: steps
        for name, steps in _CYCLES.items()
        if wanted[name] and apply(steps, distinct).nunique() > 1
    }
