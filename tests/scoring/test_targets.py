"""Predictions are possible, totals are right, and intervals follow the prediction."""

import numpy as np
import pandas as pd
import pytest
from scipy.special import expit

from helpers.datasets import load_ames
from helpers.scoring import compare_models, fit_model

pytestmark = [pytest.mark.slow, pytest.mark.every_stack]

KINDS = {
    "price": (lambda x, rng: np.exp(x + rng.normal(size=len(x)) / 3), 0, np.inf),
    "claim": (lambda x, rng: rng.poisson(np.exp(x - 1.5)) * rng.gamma(4, size=len(x)), 0, np.inf),
    "loss": (lambda x, rng: -np.exp(x + rng.normal(size=len(x)) / 3), -np.inf, 0),
    "share": (lambda x, rng: expit(2 * x + rng.normal(size=len(x))), 0, 1),
    "percent": (lambda x, rng: 100 * expit(2 * x + rng.normal(size=len(x))), 0, 100),
    "agreement": (lambda x, rng: (x + rng.normal(size=len(x))).round().clip(-2, 2), -2, 2),
    "capped": (lambda x, rng: np.exp(x + rng.normal(size=len(x)) / 3).clip(max=3.5), 0, 3.5),
    "stars": (lambda x, rng: (3 + x + rng.normal(size=len(x))).round().clip(1, 5), 1, 5),
}


def drawn(kind, count, seed=0):
    rng = np.random.default_rng(seed)
    x = rng.normal(size=count)
    return pd.DataFrame({"x": x, "z": rng.normal(size=count), kind: KINDS[kind][0](x, rng)})


def coverage(truth, result):
    inside = truth.between(result["low"], result["high"])
    return inside.mean(), inside.groupby(
        pd.qcut(result["prediction"].rank(method="first"), 3)
    ).mean()


@pytest.mark.parametrize("kind", KINDS)
def test_predictions_and_intervals_are_possible(kind):
    _, lowest, highest = KINDS[kind]
    best = fit_model(drawn(kind, 300), kind)
    new = pd.DataFrame({"x": np.linspace(-6, 6, 50), "z": 0})
    for model in map(best.rival, best.scores.index):
        numbers = model.predict(new)[["low", "prediction", "high"]]
        assert lowest <= numbers.min(axis=None) <= numbers.max(axis=None) <= highest
        assert (np.diff(numbers) >= 0).all()
        assert model.pipeline.predict(new) == pytest.approx(numbers["prediction"])


def test_limits_can_be_given():
    table, far = (
        pd.DataFrame({"x": np.arange(90) % 9, "y": np.arange(90) % 9}),
        pd.DataFrame({"x": [-5, 20]}),
    )
    usual = fit_model(table, "y", model="linear")
    assert usual.predict(far)["prediction"].tolist() == [0, 8]
    assert "No prediction is above 8" in usual.notes[0]
    free = fit_model(table, "y", model="linear", limits=(None, None))
    assert free.predict(far)["prediction"].tolist() == pytest.approx([-5, 20], abs=0.3)
    for wrong, message in [((1, 5), "runs from 0 to 8"), (5, "must be a pair")]:
        with pytest.raises(ValueError, match=message):
            compare_models(table, "y", limits=wrong)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(("kind", "log"), [("claim", False), ("claim", True), ("price", True)])
def test_totals_are_about_right(kind, log, seed):
    new = drawn(kind, 50_000, seed=9)
    result = fit_model(drawn(kind, 4000, seed), kind, log_target=log).predict(new)
    assert result["prediction"].sum() == pytest.approx(new[kind].sum(), rel=0.08)


@pytest.mark.parametrize(("noise", "chosen"), [(1, "poisson"), (0.05, "xgboost")])
def test_right_totals_cost_little_error(noise, chosen):
    rng = np.random.default_rng(0)
    x = rng.uniform(-1, 1, size=(1000, 2))
    table = pd.DataFrame(x, columns=["a", "b"])
    table["y"] = (x.sum(1) + noise * (rng.normal(size=1000) - 1)).clip(0)
    model = fit_model(table, "y")
    assert model.name == chosen
    assert model.rmse < 1.1 * model.scores["rmse"].min()
    assert model.rival("linear").held_out["prediction"].sum() > 1.03 * table["y"].sum()
    assert model.held_out["prediction"].sum() == pytest.approx(table["y"].sum(), rel=0.03)


@pytest.mark.parametrize("kind", ["price", "claim", "share"])
def test_each_third_of_new_rows_is_covered(kind):
    new = drawn(kind, 10_000, seed=9)
    overall, thirds = coverage(new[kind], fit_model(drawn(kind, 1500), kind).predict(new))
    assert 0.88 < overall < 0.95
    assert thirds.min() > 0.85


@pytest.mark.parametrize(("name", "log"), [("linear", False), ("linear", True), ("xgboost", False)])
def test_each_third_of_houses_that_nothing_has_seen_is_covered(name, log):
    houses = load_ames()[["GrLivArea", "YearBuilt", "Neighborhood", "OverallQual", "SalePrice"]]
    shares = []
    for seed in range(4):  # one split's coverage moves by a point or so
        train = houses.sample(frac=0.5, random_state=seed)
        new = houses.drop(train.index)
        result = fit_model(train, "SalePrice", model=name, log_target=log).predict(new)
        overall, thirds = coverage(new["SalePrice"], result)
        shares.append([overall, *thirds])
    overall, *thirds = np.mean(shares, axis=0)
    assert 0.88 < overall < 0.93
    assert min(thirds) > 0.85


@pytest.mark.parametrize(
    ("no", "yes"), [(0, 1), (False, True), ("No", "Yes"), ("FALSE", "TRUE"), ("stayed", "left")]
)
def test_a_binary_target_gets_a_probability(no, yes):
    rng = np.random.default_rng(0)
    x = rng.normal(size=1500)
    # A word for yes need not be the rarer class.
    probability = expit(3 * x + (-1 if yes == "left" else 1))
    table = pd.DataFrame({"x": x, "y": np.where(rng.random(1500) < probability, yes, no)})
    model = fit_model(table, "y")
    result = model.predict(table)
    assert model.name == "logistic"
    assert np.abs(result["prediction"] - probability).max() < 0.06
    for rows in (result, model.held_out):
        assert rows[["low", "high"]].isna().all(axis=None)
    assert set(result["remark"]) <= {""}
    assert set(result["chance of"]) == {f"y = {yes}"}
    assert model.weights()["weight"].item() == pytest.approx(3, abs=0.4)
    for name in ("linear", "xgboost"):
        assert model.rival(name).predict(table)["prediction"].between(0, 1).all()
    with pytest.raises(ValueError, match="has two classes"):
        compare_models(table, "y", log_target=True)


@pytest.mark.parametrize("seed", range(3))
def test_a_rare_positive_class_never_gets_a_probability_of_zero(seed):
    rng = np.random.default_rng(seed)
    table = pd.DataFrame({"x": rng.normal(size=1500)})
    table["y"] = rng.random(1500) < expit(table["x"] / 2 - 4)
    model = fit_model(table, "y")
    assert model.predict(table)["prediction"].min() > 0
    assert not any("squared error" in note for note in model.notes)


def deals(name):
    rng = np.random.default_rng(0)
    demo = rng.integers(2, size=600)
    is_won = rng.random(600) < 0.5 + 0.3 * demo
    return pd.DataFrame({"demo": demo, name: np.where(is_won, "Won", "Lost")})


@pytest.mark.parametrize(
    ("name", "chosen", "positive", "effect"),
    [
        ("won", None, "Won", 0.3),
        ("result", None, "Lost", -0.3),
        ("result", "won", "Won", 0.3),
        ("won", "Lost", "Lost", -0.3),
    ],
)
def test_the_positive_class_is_named_and_can_be_chosen(name, chosen, positive, effect):
    model = fit_model(deals(name), name, model="linear", positive=chosen)
    outcome = f"the probability that {name} is {positive}"
    assert (model.positive, model.outcome) == (positive, outcome)
    assert outcome in model.notes[0]
    assert outcome in str(model.weights())
    assert model.weights()["weight"].item() == pytest.approx(effect, abs=0.06)


@pytest.mark.parametrize("kind", [int, float, bool])
def test_the_other_class_can_be_chosen_as_the_note_says(kind):
    table = deals("y").assign(y=lambda rows: (rows["y"] == "Won").astype(kind))
    usual = fit_model(table, "y", model="logistic")
    for other in (usual.notes[0].split("'")[1], kind(0)):
        model = fit_model(table, "y", model="logistic", positive=other)
        total = usual.predict(table)["prediction"] + model.predict(table)["prediction"]
        assert [*total] == pytest.approx([1] * len(table), abs=1e-3)


def test_two_numbers_are_classes_once_one_is_called_positive():
    table = deals("y").assign(y=lambda rows: rows["y"].map({"Lost": 2, "Won": 4}))
    model = fit_model(table, "y", positive=4)
    assert (model.name, model.outcome) == ("logistic", "the probability that y is 4")


def test_a_positive_class_that_is_not_there():
    with pytest.raises(ValueError, match="'Lost' or 'Won', not 'Win'"):
        fit_model(deals("won"), "won", positive="Win")
    with pytest.raises(ValueError, match="'price' is an amount"):
        fit_model(drawn("price", 50), "price", positive="Won")


def test_a_count_that_happens_to_end_at_five_is_not_capped():
    rng = np.random.default_rng(0)
    x = rng.uniform(-1, 1, 1000)
    table = pd.DataFrame({"x": x, "y": rng.poisson(np.exp(x - 0.3)).clip(max=5)})
    assert (table["y"] == 5).sum() >= 3
    model = fit_model(table, "y", model="poisson")
    assert model.predict(pd.DataFrame({"x": [3]}))["prediction"].item() > 8


@pytest.mark.parametrize("outliers", [[5000], [5000, 4800], [-999, 999], [-999] * 9])
def test_a_target_far_from_all_others_is_asked_about(outliers):
    clean = drawn("price", 300)
    table = pd.concat([clean, clean[: len(outliers)].assign(price=outliers)], ignore_index=True)
    with pytest.raises(ValueError, match=f"{outliers[0]}.* in row 300.*outliers='skip'"):
        fit_model(table, "price")
    assert fit_model(table, "price", outliers="skip").rmse == fit_model(clean, "price").rmse
    assert compare_models(table, "price", outliers="keep")["rmse"].min() > 50
    with pytest.raises(ValueError, match="'skip' or 'keep', not 'drop'"):
        fit_model(table, "price", outliers="drop")


def test_many_zeros_beside_a_fixed_fee_are_no_outliers():
    table = drawn("price", 200).eval("price = (x > 0) * (1000 + z)")
    assert len(fit_model(table, "price").held_out) == 200


def rents():
    """So noisy that trees overfit, and with one outlying fee that throws the linear model."""
    rng = np.random.default_rng(0)
    table = pd.DataFrame(rng.normal(size=(600, 3)), columns=["area", "floor", "fee"])
    table["rent"] = 1000 * np.exp(table.eval("0.4 * area + 0.1 * fee") + rng.normal(size=600))
    table.loc[0, "fee"] = 1e6
    return table


def test_where_only_logarithms_beat_the_mean_it_asks():
    table = rents()
    with pytest.raises(ValueError, match=r"same prediction.*log_target=True") as question:
        fit_model(table, "rent")
    plain, logged = (fit_model(table, "rent", log_target=log) for log in (False, True))
    assert plain.name == "mean" != logged.name
    assert f"model has an RMSE of {float(f'{logged.rmse:.3g}'):,.0f}." in str(question.value)


def test_the_mean_is_never_passed_off_as_a_model():
    table = drawn("price", 100).drop(columns="x")
    model = fit_model(table, "price")
    assert model.name == "mean"
    assert "gives every row the same prediction" in " ".join(model.notes)
    assert set(model.predict(table)["remark"]) == {"just the mean of all rows"}
