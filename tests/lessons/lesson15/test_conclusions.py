"""What the capstone concludes, on other seeds and against fair rivals."""

import numpy as np
import pandas as pd
import pytest

from tests.lessons.reader import at_the_end
from tests.lessons.shuffles import SPLITTER

pytestmark = pytest.mark.slow


@pytest.mark.every_stack
def test_the_line_draws_with_default_xgboost_and_trails_a_tuned_one_whatever_the_seed():
    reader = at_the_end("15")
    reader.runs(
        "rivals = ", "def priced_in", "on_2010 = ", "def priced_forward", "def differences_from"
    )
    reader.runs("overpriced = ")
    names = reader.names
    forward, rivals = names["forward"], names["rivals"]
    trees = rivals["tuned XGBoost"][0].regressor_.best_estimator_
    for seed in [1, 2]:  # it picks each tree's rows and columns
        reseeded = names["with_log_target"](trees.set_params(random_state=seed))
        rivals[seed] = reseeded, names["native"]
        forward[seed] = pd.concat([names["priced_in"](year, seed) for year in range(2007, 2011)])

    differences, tuned = names["differences_from_ours"](forward), ["tuned XGBoost", 1, 2]
    assert abs(differences.loc[0.5, "default XGBoost"]) < 0.007
    together = np.sqrt(names["squares"].mean())
    stated = {names["OURS"]: 0.14, "default XGBoost": 0.14, "tuned XGBoost": 0.13}
    assert dict(together[[*stated]]) == pytest.approx(stated, abs=0.007)
    assert together.filter(like="XGBoost").idxmax() == "lesson 09's XGBoost"
    reader.text_after("def priced_forward").says("0.14", "0.13")
    assert differences.loc[0.5, tuned].between(-0.016, -0.005).all()

    # Every interval includes 0, give or take what XGBoost's version moves.
    low, _, high = differences.drop(columns=[1, 2]).to_numpy()
    assert low.max() < 0.003
    assert high.min() > -0.003
    assert differences["tuned XGBoost"].min() == pytest.approx(-0.028, abs=0.006)

    # The line overprices the three huge houses. On the rest, only the tuned trees match it.
    ratios = forward[names["OURS"]] / names["prices"][forward.index]
    assert set(names["huge"]) < set(ratios.nlargest(5).index)
    assert round(names["overpriced"][names["OURS"]].max()) == 9
    ordinary = names["differences_from_ours"](forward.drop(names["huge"]))
    assert (ordinary.loc[0.5, tuned].abs() < 0.006).all()
    assert (ordinary[["default XGBoost", "lesson 09's XGBoost"]].min() > 0).all()
    assert names["years"][names["huge"]].max() < 2010
    reader.text_after("overpriced = ").says(f"{len(forward):,}")

    # On the rest, too, target encoding loses to one-hot columns in each year.
    yearly = names["squares"].drop(names["huge"]).groupby(names["years"]).mean()
    assert (yearly[names["OURS"]] < yearly["all columns, target encoding"]).all()

    # On 2010, the whole interval is on our side of the easiest rival.
    assert names["differences_from_ours"](names["on_2010"])["lesson 09's XGBoost"].min() > 0.005


@pytest.mark.parametrize("seed", [1, 2])
def test_the_earlier_steps_keep_their_order_on_other_folds(seed):
    reader = at_the_end("15")
    reader.types(SPLITTER.format(seed))
    scores = []
    for model, table in list(reader.names["rivals"].values())[:5]:
        reader.names.update(model=model, table=table.loc[reader.names["past"].index])
        held_out = "cross_val_predict(model, table, past.SalePrice, cv=splitter)"
        scores.append(eval(f"rmsle(past.SalePrice, {held_out})", reader.names))
    assert (np.diff(scores) < -0.005).all()
