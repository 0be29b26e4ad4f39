"""Judging a model by cross-validation."""

from helpers.scoring._columns import plan_columns, usable_rows
from helpers.scoring._compare import compare_models
from helpers.scoring._rmsle import boosted_trees, fold_scores, label_encode, score_dataset

__all__ = [
    "boosted_trees",
    "compare_models",
    "fold_scores",
    "label_encode",
    "plan_columns",
    "score_dataset",
    "usable_rows",
]
