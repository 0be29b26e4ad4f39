"""Say what could make the scores on the learner's table misleading."""

import math
from collections.abc import Iterator

import pandas as pd

from helpers.scoring._comparison import Comparison
from helpers.scoring._intervals import FEWEST_ERRORS, FEWEST_NEIGHBOURS
from helpers.scoring._plan import all_remarks
from helpers.scoring._rows import FEWEST_ROWS
from helpers.scoring._validation import Experiment
from helpers.tables._notes import listed

_NEAR_ZERO = 0.03  # as a share of the baseline's RMSE
_FEW_ROWS = 0.01
_MANY_COPIES = 0.1
_TOO_MUCH = 0.05  # of a total
_MOST_COLUMN_NOTES = 5


def notes_on(comparison: Comparison) -> list[str]:
    experiment = comparison.experiment
    notes = [
        *_on_the_target(experiment),
        *_on_columns(experiment),
        *_on_copies(experiment),
        *_on_the_score(comparison),
    ]
    if experiment.target.positive is None:
        notes += [*_on_the_worst_rows(comparison), *_on_the_total(comparison)]
        notes += _on_the_intervals(comparison)
    return [*notes, *_on_later_rows(comparison)]


def rounded(number: float) -> str:
    return f"{float(f'{number:.3g}'):,.12g}"


def _on_the_target(experiment: Experiment) -> Iterator[str]:
    target, settings = experiment.target, experiment.settings
    if target.positive is not None:
        choice = f" For the other class, pass positive={target.negative!r}."
        yield f"A prediction is {target.outcome}." + (choice if settings.positive is None else "")
    elif settings.limits is None:
        low, high = target.limits
        ends = [f"below {low:g}"] if low not in (-math.inf, 0, 1) else []
        ends += [f"above {high:g}"] if high not in (0, math.inf) else []
        if ends:
            free = (0, None) if low >= 0 else (None, None)
            yield (
                f"No prediction is {' or '.join(ends)}, since {target.name!r} seems to be limited "
                f"there. If it can go further, pass limits={free}."
            )


def _on_columns(experiment: Experiment) -> list[str]:
    columns_by_remark: dict[str, list[str]] = {}
    for name, remark in all_remarks(experiment.rows, experiment.target, experiment.uses).items():
        if remark.advice:
            text = f"{remark.words}{'' if remark.words.endswith('?') else '.'} {remark.advice}"
            columns_by_remark.setdefault(text, []).append(repr(name))
    notes = [f"{listed(names)}: {text}" for text, names in columns_by_remark.items()]
    if len(notes) > _MOST_COLUMN_NOTES:
        return [*notes[-_MOST_COLUMN_NOTES:], "plan_columns has remarks on more columns."]
    return notes


def _on_copies(experiment: Experiment) -> Iterator[str]:
    copies = experiment.copies
    repeats = 0 if copies is None else len(copies) - copies.max() - 1
    if repeats >= _MANY_COPIES * len(experiment.rows):
        yield (
            f"{repeats:,} rows repeat an earlier one. Such duplicates are kept in the same fold, "
            "so that no model is validated on a row that it was trained on."
        )


def _on_the_score(comparison: Comparison) -> Iterator[str]:
    y = comparison.experiment.target.values
    if comparison.nothing_beats_the_mean:
        constant = rounded(y.mean())
        yield (
            "No model beats the baseline, which gives every row the same prediction: the mean, "
            f"{constant}."
        )
    if comparison.scores.at[comparison.best, "rmse"] < _NEAR_ZERO * y.std():
        yield "The validation error is near zero. Check the columns for data leakage."


def _on_the_worst_rows(comparison: Comparison) -> Iterator[str]:
    held_out, experiment = comparison.held_out, comparison.experiment
    tested = held_out.tested
    squares = pd.Series(held_out.errors(comparison.best) ** 2, experiment.rows.index[tested])
    shares = squares.nlargest(math.ceil(_FEW_ROWS * len(tested))).cumsum() / squares.sum()
    if shares.max() > 0.5 and len(tested) >= FEWEST_ROWS:
        count = max((shares <= 0.5).sum() + 1, (squares > squares.sum() / 10).sum())
        count = min(count, len(shares))
        may_try_logs = experiment.settings.log_target is None and experiment.target.is_skewed
        yield (
            f"{shares.iloc[count - 1]:.0%} of the squared error comes from {count:,} row(s): "
            f"{listed(shares.index[:count], 5)}. Check them for mistakes."
        ) + (" The target is skewed, so also try log_target=True." if may_try_logs else "")


def _on_the_total(comparison: Comparison) -> Iterator[str]:
    """Clipping at zero makes a linear model's total too high, and that of trees can be too low."""
    held_out, best = comparison.held_out, comparison.best
    truth = held_out.y[held_out.tested]
    excess = held_out.errors(best).sum()
    if truth.min() >= 0 and abs(excess) > _TOO_MUCH * truth.sum() > 0:
        size = f"{abs(excess) / truth.sum():.0%} {'more' if excess > 0 else 'less'}"
        yield (
            f"On the held-out rows, the {best} model's predictions add up to {size} than the "
            "true values do."
        )


def _on_the_intervals(comparison: Comparison) -> Iterator[str]:
    count = len(comparison.held_out.tested)
    if count < FEWEST_ERRORS:
        yield (
            f"{count} held-out rows are too few for a 90% prediction interval, which needs at "
            f"least {FEWEST_ERRORS}."
        )
    elif count < FEWEST_NEIGHBOURS:
        yield f"The prediction intervals are rough, as they come from only {count} held-out rows."


def _on_later_rows(comparison: Comparison) -> Iterator[str]:
    if comparison.why_not_by_time:
        yield f"The models could not be validated on later rows. {comparison.why_not_by_time}"
    if comparison.by_time:
        errors = comparison.scores["forward rmse"]
        each = ", ".join(f"{model} {rounded(error)}" for model, error in errors.items())
        yield (
            f"The rows are in order of {comparison.experiment.calendar!r}, so the models were also "
            f"trained on the earlier rows and validated on the latest fifth. Their RMSEs there "
            f"are: {each}."
        )
