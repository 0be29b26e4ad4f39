"""The capstone's steps, answered in the lesson's own namespace as a learner might."""

from itertools import pairwise

import pytest

from helpers._kit.checker import Step
from helpers._lessons.lesson15.steps import REFERENCES
from helpers.exercises import check, solution
from tests.kit.checker.cells import defined
from tests.lessons.course import EXERCISES
from tests.lessons.prose import number_after
from tests.lessons.reader import at_the_end

STEPS = [name for name, exercise in EXERCISES.items() if isinstance(exercise, Step)]
PRELUDE = """
def logs(t):
    return t[SIX].assign(GrLivArea=np.log(t["GrLivArea"]), LotArea=np.log(t["LotArea"]))

def fit(train, new, columns=logs):
    line = Ridge(1).fit(columns(train), np.log(train["SalePrice"]))
    return np.exp(line.predict(columns(new)))

def coded(source, fill):
    words = ["Neighborhood", "OverallQual"]
    means = {w: np.log(source["SalePrice"]).groupby(source[w]).mean() for w in words}
    return lambda t: logs(t).assign(**{w: t[w].map(means[w]).fillna(fill) for w in words})

def dummies(t):
    return logs(t).join(pd.get_dummies(t[["Neighborhood", "OverallQual"]]))

ready_made = {w: np.log(past["SalePrice"]).groupby(past[w]).mean() for w in ["Neighborhood"]}

def with_ready_codes(t):
    return logs(t).assign(code=t["Neighborhood"].map(ready_made["Neighborhood"]).fillna(12))

def around(guesses, factor):
    return guesses / factor, guesses * factor

def better(train, new):
    return fit(train, new, coded(train, 12))

def best(train, new):
    model = linear(OneHotEncoder(handle_unknown="ignore"), Ridge(10))
    return model.fit(train, train["SalePrice"]).predict(new)
"""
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
    ("with_ranges", "np.column_stack(around(best(train, new), 1.18))"),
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
    ("too_good", "past.loc[new.index, 'SalePrice']"),
    ("train_ignored", "fit(past, new)"),
    ("outside_prices", "fit(train, new, coded(past, 12))"),
    ("outside_prices", "fit(train, new, with_ready_codes)"),
    ("learns_from_new", "fit(train, new, lambda t: StandardScaler().fit_transform(logs(t)))"),
    ("not_finite", "fit(train, new, lambda t: logs(t) if t is train else t[SIX])"),
    ("log_of_zero", "fit(train, new, lambda t: np.log(t[SIX]))"),
    ("wrong_shape", "fit(train, train)"),
    ("wrong_shape", "fit(train, new[new['GrLivArea'] < 2000])"),
    ("wrong_shape", "180_000"),
    ("wrong_type", "LinearRegression()"),
    ("no_return", "print('done')"),
    ("exception", "fit(train, new, lambda t: t[['Area']])"),
    ("short_of_the_mark", "by_area(train, new)"),
    ("short_of_the_mark", "fit(train.assign(SalePrice=np.sort(train['SalePrice'])), new)"),
]
RANGE_SLIPS = [
    ("wrong_shape", "better(train, new)"),
    ("ends_swapped", "around(better(train, new), 1 / 1.24)"),
    ("log_not_turned_back", "np.log(around(better(train, new), 1.24))"),
    ("ends_swapped", "around(better(train, new), 0.2)"),
    ("margin_in_logs", "better(train, new) + [[-0.2], [0.2]]"),
    ("too_narrow", "around(better(train, new), 1.15)"),
    ("too_wide", "around(better(train, new), 2)"),
    ("uneven", "better(train, new) + [[-40_000], [40_000]]"),
    ("short_of_the_mark", "around(fit(train, new), 1.31)"),
]


@pytest.fixture
def reader():
    looks = EXERCISES["final_model"].looks
    looks.clear()
    reader = at_the_end("15")
    reader.types(f"{PRELUDE}\nseeds = iter(range(99))")
    yield reader
    looks.clear()


def verdict_on(reader, step, result):
    reader.types(f"def model(train, new):\n    return {result}")
    return check(step, reader.names["model"])


@pytest.mark.parametrize("step", STEPS)
def test_each_solution_stands_alone_and_reaches_its_mark(reader, step):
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


@pytest.mark.parametrize("penalty", [1, 10])
def test_the_valley_of_step_5_is_flat(reader, penalty):
    model = eval(f"linear(one_hot, Ridge({penalty}))", reader.names)
    assert "RMSLE is 0.126" in check("tuned", model).message


def test_a_crash_shows_its_line():
    model = defined("model", "def model(train, new):\n    return new['Area']")
    assert "line 2  return new['Area']\nKeyError" in check("baseline", model).message


def test_prices_are_no_model(reader):
    assert check("baseline", reader.names["first_try"]).mistake == "not_a_function"


def test_the_score_is_the_lessons_own_and_has_its_place(reader):
    names = reader.names
    lines = verdict_on(reader, "baseline", "better(train, new)").message.splitlines()
    score = names["rmsle"](names["past"]["SalePrice"], names["held_out_prices"](names["model"]))
    place = lines.index(f"{score:.3f} ► yours")
    assert lines[place - 1].endswith("six features, with logs")
    assert lines[place + 1].endswith("target codes")


def test_a_slip_leaves_2010_shut_and_a_second_look_is_pointed_out(reader):
    assert "2010" not in verdict_on(reader, "final_model", "np.log(fit(train, new))").message
    assert verdict_on(reader, "final_model", "fit(train, new)").mistake == "not_ready"
    for _ in range(2):  # it is good on the folds, and too dear in 2010
        first = verdict_on(reader, "final_model", "best(train, new) * 1.2 ** (new.YearSold > 2009)")
        assert first.mistake == "short_of_the_mark"
        assert "opened before" not in first.message
    second = check("final_model", reader.names["ours"])
    assert "RMSLE is 0.151" in second.message
    assert (
        f"opened before, and gave {number_after('RMSLE is', first.message):.3f}" in second.message
    )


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
