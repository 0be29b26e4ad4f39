"""The capstone's steps, answered in the lesson's own namespace as a learner might."""

from itertools import pairwise

import pytest

from helpers._kit.checker import Step
from helpers._kit.checker.watch import Watch
from helpers._lessons.lesson15.first_look import FIRST_LOOK
from helpers._lessons.lesson15.steps import REFERENCES
from helpers.exercises import check, solution
from tests.kit.checker.cells import defined
from tests.lessons.course import EXERCISES
from tests.lessons.lesson15.learner import below_the_lesson, verdict_on
from tests.lessons.prose import number_after

pytestmark = pytest.mark.slow

STEPS = [name for name, exercise in EXERCISES.items() if isinstance(exercise, Step)]
HONEST = [
    ("baseline", "list(fit(train, new))"),
    ("baseline", "fit(train, new)[:, None]"),
    ("baseline", "pd.Series(fit(train, new), new.index)"),
    ("baseline", "pd.DataFrame(fit(train, new))"),
    ("baseline", "fit(train.sample(frac=1, random_state=next(seeds))[:2000], new)"),
    ("with_logs", "fit(train[train['GrLivArea'] < 4000], new)"),
    ("with_logs", "fit(train[past.columns], new)"),
    ("with_categories", "better(train, new)"),
    ("with_categories", "fit(train, new, lambda t: dummies(pd.concat([train, new])).loc[t.index])"),
    ("with_logs", "fit(train, new, mapped(SCALE, 'OverallQual'))"),
    ("with_logs", "fit(train.query('50_000 < SalePrice < 400_000'), new).clip(70_000, 450_000)"),
    ("with_logs", "fit(train, new, labelled(lambda column: sorted(set(column))), TREES)"),
    ("with_logs", "fit(train, new, labelled(pd.unique), TREES)"),
    ("with_logs", "fit(train, new, coded(train, 12), FOREST)"),
    ("with_logs", "fit(train.sample(1500, random_state=np.random.default_rng(next(seeds))), new)"),
    ("with_logs", "fit(train, new, combined(train))"),
    ("with_logs", "fit(train, new, mapped(SCALES['OverallQual'], 'OverallQual'))"),
    ("with_logs", "fit(train, new, mapped(AS_THEY_COME), TREES)"),
    ("with_logs", "fit(train, new, lambda t: logs(t).assign(bin=np.digitize(t.YearBuilt, YEARS)))"),
    ("with_logs", "fit(train, new, regressor=Ridge(SEARCHED.alpha_))"),
    ("with_logs", "np.exp(NEAR.fit(logs(train), np.log(train.SalePrice)).predict(logs(new)))"),
    ("with_ranges", "np.column_stack(ranged(train, new, best))"),
    ("with_ranges", "ranged(train, new, better)"),
]
SLIPS = [
    ("log_not_turned_back", "np.log(fit(train, new))"),
    ("log_not_turned_back", "np.log10(fit(train, new))"),
    ("wrong_units", "fit(train, new) / 1000"),
    ("not_finite", "np.exp(fit(train, new))"),
    ("not_positive", "fit(train, new) - 70_000"),
    ("rows_out_of_order", "fit(train, new.sort_index())"),
    ("rows_out_of_order", "np.sort(fit(train, new))"),
    ("rows_out_of_order", "pd.Series(fit(train, new), new.index).sort_values()"),
    ("unseen_category", "fit(train, new, coded(train, np.nan))"),
    ("unseen_category", "new['Neighborhood'].map(train.groupby('Neighborhood').SalePrice.mean())"),
    (
        "unseen_category",
        "OneHotEncoder().fit(train[CATEGORICAL]).transform(new[CATEGORICAL])[:, 0].toarray()",
    ),
    ("columns_differ", "fit(train, new, dummies)"),
    ("price_in_new", "fit(train, new.drop(columns='SalePrice'))"),
    ("train_ignored", "past.loc[new.index, 'SalePrice']"),
    ("train_ignored", "fit(more_of(train), new)"),
    ("train_ignored", "fit(train, new) ** 0.8 * fit(past, new) ** 0.2"),
    ("train_ignored", "fit(past, new)"),
    ("outside_prices", "fit(train, new, coded(past, 12))"),
    ("outside_prices", "fit(train, new, coded(load_ames(), 12))"),
    ("outside_prices", "fit(train, new, coded(past, 12), FOREST)"),
    ("outside_prices", "fit(train, new, coded(past, 12, ['MSSubClass']))"),
    ("outside_prices", "fit(train, new, coded(past, 12, CATEGORICAL), TREES)"),
    ("outside_prices", "fit(train, new, mapped(BY_PRICE))"),
    ("outside_prices", "fit(train, new, mapped(by_place))"),
    ("outside_prices", "fit(train, new, mapped(m_estimate(past.Neighborhood, past.SalePrice, 5)))"),
    ("outside_prices", "fit(train, new, encoded(MEstimateEncoder()))"),
    ("outside_prices", "fit(train, new, encoded(TargetEncoder(target_type='continuous')))"),
    ("outside_prices", "fit(train, new, paired(past))"),
    ("outside_prices", "fit(train, new, lambda t: logs(t).assign(near=NEAR.predict(t[SIX])))"),
    ("outside_prices", "fit(train, new, coded(past, 12, ['LotArea']))"),
    ("outside_prices", "fit(train, new, lambda t: logs(t).assign(code=ROW_CODES))"),
    ("outside_prices", "fit(train, new, combined(past))"),
    ("outside_prices", "fit(train, new, combined(past, m=5))"),
    ("outside_prices", "fit(train, new, combined(past, ['OverallQual', 'OverallCond']), TREES)"),
    ("outside_prices", "fit(train, new, combined(load_ames(), ['YearBuilt']))"),
    ("learns_from_new", "fit(train, new, lambda t: StandardScaler().fit_transform(logs(t)))"),
    ("not_finite", "fit(train, new, lambda t: logs(t) if t is train else t[SIX])"),
    ("log_of_zero", "fit(train, new, lambda t: np.log(t[SIX]))"),
    ("wrong_shape", "fit(train, train)"),
    ("wrong_shape", "fit(train, new[new['GrLivArea'] < 2000])"),
    ("wrong_shape", "180_000"),
    ("wrong_type", "LinearRegression()"),
    ("no_return", "print('done')"),
    ("column_missing", "fit(train, new, lambda t: t[['Area']])"),
    ("exception", "fit(train, new, {'a': logs}['b'])"),
    ("short_of_the_mark", "by_area(train, new)"),
    ("short_of_the_mark", "fit(train.assign(SalePrice=np.sort(train['SalePrice'])), new)"),
]
RANGE_SLIPS = [
    ("wrong_shape", "better(train, new)"),
    ("ends_swapped", "ranged(train, new, better)[::-1]"),
    ("outside_margin", "around(better(train, new), 1.24)"),
    ("log_not_turned_back", "np.log(around(better(train, new), 1.24))"),
    ("ends_swapped", "around(better(train, new), spread_in(train))"),
    ("margin_in_logs", "better(train, new) + spread_in(train) * np.array([[-1], [1]])"),
    ("too_narrow", "ranged(train, new, better, 0.8)"),
    ("too_wide", "ranged(train, new, better, 0.98)"),
    ("uneven", "ranged(train, new, better, logged=False)"),
    ("short_of_the_mark", "ranged(train, new, fit)"),
]


@pytest.fixture
def reader(tmp_path, monkeypatch):
    return below_the_lesson(tmp_path, monkeypatch)


@pytest.fixture
def no_trials_for_leaks(monkeypatch):
    """They take half of the fits, and have tests of their own."""
    monkeypatch.setattr("helpers._lessons.lesson15.steps.leak_in", lambda fits: None)


@pytest.mark.parametrize("step", STEPS)
def test_each_solution_stands_alone_and_reaches_its_goal(reader, step):
    del reader.names["linear"], reader.names["one_hot"], reader.names["codes"]
    reader.types(solution(step).verbatim)
    verdict = check(step, reader.names[step])
    assert verdict, verdict.message


@pytest.mark.parametrize(("earlier", "step"), list(pairwise(STEPS[:5])))
def test_no_step_is_reached_by_the_one_before(reader, earlier, step):
    reader.types(solution(earlier).verbatim)
    assert check(step, reader.names[earlier]).mistake == "short_of_the_mark"


@pytest.mark.parametrize(("step", "result"), HONEST)
def test_another_honest_way_passes(reader, step, result):
    verdict = verdict_on(reader, step, result)
    assert verdict, verdict.message


@pytest.mark.parametrize(
    ("step", "mistake", "result"),
    [("baseline", *slip) for slip in SLIPS] + [("with_ranges", *slip) for slip in RANGE_SLIPS],
)
def test_a_slip_is_named_and_the_notebook_is_left_as_it_was(reader, step, mistake, result):
    before = reader.names["past"].copy()
    verdict = verdict_on(reader, step, result)
    assert (verdict.status, verdict.mistake) == ("incorrect", mistake), verdict.message
    assert reader.names["past"].equals(before)


@pytest.mark.parametrize(
    ("model", "words"),
    [
        ("lambda t, n: fit(t, n, lambda rows: rows[[*SIX, 'NbhdMean']])", "fresh tables"),
        ("make_pipeline(make_column_transformer(('passthrough', ['NbhdMean'])), Ridge())", "leak"),
        ("lambda t, n: fit(t.assign(Own=1), n, lambda rows: rows[['Own']])", "but not for `new`"),
        ("lambda t, n: fit(t, n, lambda rows: rows[['GrLiveArea']])", "mean `GrLivArea`?"),
    ],
)
def test_a_column_that_the_tables_lack_is_explained(reader, model, words):
    reader.types("""
past = past.copy()
past["NbhdMean"] = past.groupby("Neighborhood")["SalePrice"].transform("mean")""")
    verdict = check("baseline", eval(model, reader.names))
    assert (verdict.mistake, words in verdict.prose) == ("column_missing", True), verdict.message
    assert "inside your function" in verdict.prose


@pytest.mark.parametrize("penalty", [1, 10])
def test_the_valley_of_step_5_is_flat(reader, penalty):
    ridge = eval(f"linear(one_hot, Ridge({penalty}))", reader.names)
    assert "RMSLE is 0.126" in check("tuned", ridge).message


def test_a_crash_shows_its_line():
    crashes = defined("model", "def model(train, new):\n    return new['Area']")
    assert "line 2  return new['Area']\nKeyError" in check("baseline", crashes).message


def test_an_endless_model_is_stopped(reader, monkeypatch):
    monkeypatch.setattr("helpers._kit.checker.model.FOR_MODELS", Watch(9, 0.2, most_items=10**7))
    endless = defined("model", "def model(train, new):\n    while True:\n        train.describe()")
    assert check("baseline", endless).mistake == "endless_loop"


def test_an_unseeded_model_gets_one_verdict_and_the_notebooks_generator_is_left_alone(reader):
    draw = "np.random.seed(1)\n{}\nnp.random.random()"
    messages = {verdict_on(reader, "baseline", "fit(train.sample(99), new)").message for _ in "ab"}
    assert len(messages) == 1
    assert reader.types(draw.format("check('baseline', model)")) == reader.types(draw.format(""))


def test_a_score_that_is_too_good_is_refused_even_if_no_trial_shows_why(reader):
    reader.types("""
key = lambda t: t[["YearBuilt", "YearRemodAdd", "MoSold", "YearSold", "OverallQual", "HouseStyle"]]
key_of = lambda t: list(key(t).itertuples(index=False))
known = dict(zip(key_of(past), np.log(past["SalePrice"]))).get  # which no shuffle reaches""")
    del reader.names["_ih"]  # and its lines cannot be run again
    leak = "fit(train, new, lambda t: logs(t).assign(code=[known(k) for k in key_of(t)]))"
    assert verdict_on(reader, "baseline", leak).mistake == "too_good"


@pytest.mark.parametrize(
    ("result", "quarter", "is_told_of_factors"),
    [
        ("ranged(train, new, better, logged=False)", "most expensive", True),
        ("uneven(train, new)", "cheapest", False),
    ],
)
def test_the_quarter_that_fails_is_named(reader, result, quarter, is_told_of_factors):
    verdict = verdict_on(reader, "with_ranges", result)
    assert f"of the {quarter} quarter" in verdict.prose
    assert ("make the margin a factor" in verdict.fix) == is_told_of_factors


def test_prices_are_no_model(reader):
    assert check("baseline", reader.names["first_try"]).mistake == "not_a_function"


def test_the_score_is_the_lessons_own_and_has_its_place(reader):
    names = reader.names
    lines = verdict_on(reader, "baseline", "better(train, new)").message.splitlines()
    score = names["rmsle"](names["past"]["SalePrice"], names["held_out_prices"](names["model"]))
    place = lines.index(f"{score:.3f} ► yours")
    assert lines[place - 1].endswith("six features, with logs")
    assert lines[place + 1].endswith("target encoding")


def test_a_slip_or_a_leak_leaves_2010_shut(reader):
    only_in_2010 = "best(more_of(train) if new.YearSold.min() == 2010 else train, new)"
    for mistake, result in [
        ("log_not_turned_back", "np.log(fit(train, new))"),
        ("not_ready", "fit(train, new)"),
        ("train_ignored", only_in_2010),
    ]:
        verdict = verdict_on(reader, "final_model", result)
        assert verdict.mistake == mistake
        assert "on 2010" not in verdict.message.lower()
    assert not FIRST_LOOK.file.exists()


@pytest.mark.usefixtures("no_trials_for_leaks")
def test_only_another_model_is_a_second_look_and_the_first_score_stands(reader):
    # It is good on the folds and too high in 2010, and is not the same twice.
    some = "train.sample(frac=0.95, random_state=np.random.default_rng(next(seeds)))"
    result = f"best({some}, new) * 1.2 ** (new.YearSold > 2009)"
    first, again = (verdict_on(reader, "final_model", result) for _ in range(2))
    score = number_after("RMSLE is", first.prose)
    assert first.mistake == again.mistake == "short_of_the_mark"
    assert number_after("RMSLE is", again.prose) == score
    assert "used the test set before" not in first.prose + again.prose

    second = check("final_model", reader.names["ours"])
    assert "RMSLE is 0.151" in second.prose
    assert f"to report is the first: {score:.3f}" in second.prose
    assert f"{score:.3f} ► your first" in second.evidence


@pytest.mark.usefixtures("no_trials_for_leaks")
def test_the_first_look_is_in_its_file_alone_and_so_outlives_the_kernel(reader):
    FIRST_LOOK.file.write_text("180000\n" * 341)
    assert "used the test set before" in check("final_model", reader.names["ours"]).prose
    FIRST_LOOK.file.write_text("my notes")
    with pytest.raises(ValueError, match="should hold your first prices"):
        check("final_model", reader.names["ours"])
    assert FIRST_LOOK.file.read_text() == "my notes"


def test_the_reference_scores_are_those_of_the_worked_answer(reader):
    names = reader.names
    assert set(names["rivals"]) == set(REFERENCES)
    is_past, prices = ~names["is_new"], names["past"]["SalePrice"]
    for name, (model, table) in names["rivals"].items():
        held_out = names["cross_val_predict"](model, table[is_past], prices, cv=names["splitter"])
        found = names["rmsle"](prices, held_out), names["scores"][name]
        slack = 0.002 if "XGBoost" in name else 0.0005  # its scores move between versions
        if name in ("default XGBoost", "tuned XGBoost"):  # and more so where it bins its columns
            slack = 0.004
        assert found == pytest.approx(REFERENCES[name], abs=slack), name
