"""Score three models on the learner's table, on the same folds (lesson 11)."""

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from sklearn.compose import make_column_transformer
from sklearn.dummy import DummyRegressor
from sklearn.impute import SimpleImputer
from sklearn.linear_model import Ridge
from sklearn.model_selection import GroupKFold, KFold
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import StandardScaler, TargetEncoder
from xgboost import XGBRegressor

from helpers.regression import rmse
from helpers.scoring._columns import FOLDS, plan_usable_rows, usable_rows

Rows = NDArray[np.intp]
_CELLS_WORTH_A_PROGRESS_LINE = 100_000
_CELLS_WORTH_THREADS = 1_000_000


def compare_models(table: pd.DataFrame, target: str, groups: str | None = None) -> pd.DataFrame:
    """Cross-validate the plain mean, a scaled linear model and XGBoost on five seeded folds.

    Returns a row per model: `rmse` is the mean over the folds, and `spread` their standard
    deviation. Rows that lack the target are left out, and `plan_columns` tells how each column is
    used. Rows that share a value of the column `groups` always stay in one fold.
    """
    rows = usable_rows(table, target, groups)
    uses = plan_usable_rows(rows, target, groups)["use"]
    numbers, categories = (rows.loc[:, uses == use] for use in ("number", "category"))
    if numbers.empty and categories.empty:
        raise ValueError(f"No column is left to predict {target!r} from: see plan_columns.")
    # Numbering the categories involves no target, and spares every fold from sorting text.
    X = np.column_stack(
        [
            numbers.to_numpy(float, na_value=np.nan),
            *(c.factorize()[0] for _, c in categories.items()),
        ]
    )
    y = rows[target].to_numpy(float)
    labels = None if groups is None else rows[groups].factorize()[0]

    errors = []
    for fold, (train, test) in enumerate(_folds(np.arange(len(y)), labels), start=1):
        if X.size > _CELLS_WORTH_A_PROGRESS_LINE:
            print(f"Fold {fold} of {FOLDS}…", flush=True)
        threads = -1 if X.size > _CELLS_WORTH_THREADS else 1
        models = {
            "mean": DummyRegressor(),
            "linear": Ridge(alpha=1),
            "xgboost": XGBRegressor(learning_rate=0.1, max_depth=5, random_state=0, n_jobs=threads),
        }
        # The pipelines differ only in their last step, so the shared steps are fitted once.
        prepare = _preparation(numbers.shape[1], _folds(train, labels))
        X_train, X_test = prepare.fit_transform(X[train], y[train]), prepare.transform(X[test])
        errors.append(
            {
                name: rmse(y[test], m.fit(X_train, y[train]).predict(X_test))
                for name, m in models.items()
            }
        )
    by_fold = pd.DataFrame(errors)
    return pd.DataFrame({"rmse": by_fold.mean(), "spread": by_fold.std()}).rename_axis("model")


def _folds(rows: Rows, labels: Rows | None) -> list[tuple[Rows, Rows]]:
    """Seeded splits of `rows`, as positions within it."""
    if labels is None:
        return list(KFold(FOLDS, shuffle=True, random_state=0).split(rows))
    count = min(FOLDS, len(np.unique(labels[rows])))
    return list(GroupKFold(count, shuffle=True, random_state=0).split(rows, groups=labels[rows]))


def _preparation(number_count: int, inner_folds: list[tuple[Rows, Rows]]) -> Pipeline:
    """Fill the gaps in the first columns, cross-fit codes for the others, and scale them all."""
    columns = make_column_transformer(
        (SimpleImputer(strategy="median", keep_empty_features=True), list(range(number_count))),
        remainder=TargetEncoder(target_type="continuous", smooth=5, cv=inner_folds),
    )
    return make_pipeline(columns, StandardScaler())
