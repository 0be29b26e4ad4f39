"""Score models on the learner's table, and fit the chosen one (lesson 11)."""

import pandas as pd

from helpers.scoring._comparison import Comparison
from helpers.scoring._model import Model
from helpers.scoring._pipeline import candidates
from helpers.scoring._target import Limits
from helpers.scoring._validation import Experiment, Settings


def compare_models(
    table: pd.DataFrame,
    target: str,
    groups: str | None = None,
    *,
    time: str | None = None,
    log_target: bool = False,
    limits: Limits | None = None,
    copies_together: bool = True,
) -> pd.DataFrame:
    """Cross-validate the plain mean, a linear model and XGBoost on five seeded folds.

    Returns a row per model: `rmse` is the mean over the folds, in the target's units, and `spread`
    their standard deviation. A target with zeros also gets "poisson", and a yes/no one "logistic".
    What could make the scores mislead is printed, and kept in `.attrs["notes"]`. Rows that lack the
    target are left out, and `plan_columns` tells how each column is used.

    groups: a column. Rows that share its value always stay in one fold.
    time: a column of dates or numbers. The latest fifth of the rows test, and the others train.
    log_target: the models work on the scale of logarithms, so that their effects multiply.
    limits: the lowest and the highest that the target can be, if its values do not show them.
    copies_together: False if new rows will repeat the table's own, as in a list of fixed prices.
    """
    settings = Settings(target, groups, time, log_target, limits, copies_together)
    comparison = _compare(table, settings, "best")
    scores = comparison.scores[["rmse", "spread"]]
    scores.attrs["notes"] = comparison.notes
    return scores


def fit_model(
    table: pd.DataFrame,
    target: str,
    groups: str | None = None,
    *,
    model: str = "best",
    time: str | None = None,
    log_target: bool = False,
    limits: Limits | None = None,
    copies_together: bool = True,
) -> Model:
    """Cross-validate as `compare_models` does, and then fit one model on all the rows.

    model: one of those that `compare_models` names, or "best" for the one with the lowest RMSE.
    """
    settings = Settings(target, groups, time, log_target, limits, copies_together)
    comparison = _compare(table, settings, model)
    return Model(comparison, comparison.best)


def _compare(table: pd.DataFrame, settings: Settings, model: str) -> Comparison:
    experiment = Experiment(table, settings)
    models = candidates(experiment.target, settings.log_target)
    if model not in (*models, "best"):
        raise ValueError(f"model must be one of {[*models, 'best']}, not {model!r}.")
    comparison = Comparison(experiment, models if model == "best" else [model])
    comparison.print_notes()
    return comparison
