"""Score models on the learner's table, and fit the chosen one (lesson 11)."""

from collections.abc import Collection
from dataclasses import replace

import pandas as pd

from helpers._kit.console import printable
from helpers.scoring._comparison import Comparison, lowest
from helpers.scoring._model import Model
from helpers.scoring._notes import notes_on, rounded
from helpers.scoring._pipeline import candidates
from helpers.scoring._settings import Limits, Settings, Time
from helpers.scoring._validation import Experiment

_CLEARLY_WORSE = 1.1  # a ratio of two RMSEs


def compare_models(
    table: pd.DataFrame,
    target: str,
    groups: str | None = None,
    *,
    time: Time = None,
    log_target: bool | None = None,
    limits: Limits | None = None,
    positive: object = None,
    leave_out: Collection[str] = (),
    keep: Collection[str] = (),
    outliers: str | None = None,
    copies_together: bool | None = None,
) -> pd.DataFrame:
    """Cross-validate a baseline (the mean), ridge regression and XGBoost on five seeded folds.

    Returns a row per model. `rmse` is the mean of the folds' validation RMSEs, in the target's
    units, and `spread` is their standard deviation. An amount whose lowest value is 0 also gets
    "poisson", and a binary target gets "logistic". Anything that could make the scores misleading
    is printed, and kept in `.attrs["notes"]`. Where the table is ambiguous, a ValueError names the
    keyword that settles it.

    groups: a column. Rows that share its value always stay in one fold.
    time: a column of dates or numbers, to hold out the latest fifth of the rows. False for none.
    log_target: each column changes the prediction by a percentage (the models use a log link).
    limits: the lowest and the highest that the target can be, if its values do not show them.
    positive: the positive class of a binary target, whose probability is predicted.
    leave_out: columns that the models must not see.
    keep: columns of numbers that they should see, although these look like ids.
    outliers: "skip" or "keep", for rows whose target is an outlier, far from all others.
    copies_together: whether duplicate rows share a fold. False if new rows will repeat them too.
    """
    settings = Settings(
        target,
        groups,
        time=time,
        log_target=log_target,
        limits=limits,
        positive=positive,
        leave_out=leave_out,
        keep=keep,
        outliers=outliers,
        copies_together=copies_together,
    )
    comparison = _compare(table, settings, "best")
    scores = comparison.scores[["rmse", "spread"]]
    scores.attrs["notes"] = _print_notes(comparison)
    return scores


def fit_model(
    table: pd.DataFrame,
    target: str,
    groups: str | None = None,
    *,
    model: str = "best",
    time: Time = None,
    log_target: bool | None = None,
    limits: Limits | None = None,
    positive: object = None,
    leave_out: Collection[str] = (),
    keep: Collection[str] = (),
    outliers: str | None = None,
    copies_together: bool | None = None,
) -> Model:
    """Cross-validate as `compare_models` does, and then fit one model on all the rows.

    model: one of those that `compare_models` names, or "best" for the one with the lowest RMSE.
    """
    settings = Settings(
        target,
        groups,
        time=time,
        log_target=log_target,
        limits=limits,
        positive=positive,
        leave_out=leave_out,
        keep=keep,
        outliers=outliers,
        copies_together=copies_together,
    )
    comparison = _compare(table, settings, model)
    _ask_if_later_rows_favour_another(comparison)
    _ask_if_logarithms_beat_the_mean(comparison, table)
    return Model(comparison, comparison.best, _print_notes(comparison))


def _compare(table: pd.DataFrame, settings: Settings, model: str) -> Comparison:
    experiment = Experiment(table, settings)
    models = candidates(experiment.target, bool(settings.log_target))
    if model not in (*models, "best"):
        raise ValueError(f"model must be one of {[*models, 'best']}, not {model!r}.")
    return Comparison(experiment, models if model == "best" else [model])


def _print_notes(comparison: Comparison) -> list[str]:
    notes = notes_on(comparison)
    for note in notes:
        print(printable(f"Note: {note}"))
    return notes


def _ask_if_later_rows_favour_another(comparison: Comparison) -> None:
    if comparison.by_time is None:
        return
    errors, time = comparison.scores["forward rmse"], comparison.experiment.calendar
    best, later = comparison.best, lowest(errors)
    if errors[best] > _CLEARLY_WORSE * errors[later]:
        raise ValueError(
            f"The {best} model wins on random folds. But on the latest fifth of the rows by "
            f"{time!r}, its RMSE is {rounded(errors[best])}, and the {later} model's is only "
            f"{rounded(errors[later])}. "
            f"Will your new rows be later than these? If so, pass time={time!r}. If not, pass "
            "time=False."
        )


def _ask_if_logarithms_beat_the_mean(comparison: Comparison, table: pd.DataFrame) -> None:
    settings, target = comparison.experiment.settings, comparison.experiment.target
    if not (comparison.nothing_beats_the_mean and settings.log_target is None and target.is_skewed):
        return
    in_logs = _compare(table, replace(settings, log_target=True), "best")
    if not in_logs.nothing_beats_the_mean:
        errors = in_logs.scores["rmse"].map(rounded)
        raise ValueError(
            f"No model beats always predicting the mean, which has an RMSE of {errors['mean']}, so "
            f"every row would get the same prediction. With logarithms, the {in_logs.best} model "
            f"has an RMSE of {errors[in_logs.best]}. "
            "Pass log_target=True to use them, or log_target=False to go without."
        )
