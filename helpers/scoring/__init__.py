"""Judging a model by cross-validation, and fitting one to the learner's table."""

from helpers.scoring._fitting import compare_models, fit_model
from helpers.scoring._model import Model
from helpers.scoring._plan import plan_columns
from helpers.scoring._rmsle import boosted_trees, fold_scores, label_encode, score_dataset
from helpers.scoring._rows import usable_rows
from helpers.scoring._saving import save_predictions, unused_path

__all__ = [
    "Model",
    "boosted_trees",
    "compare_models",
    "fit_model",
    "fold_scores",
    "label_encode",
    "plan_columns",
    "save_predictions",
    "score_dataset",
    "unused_path",
    "usable_rows",
]
