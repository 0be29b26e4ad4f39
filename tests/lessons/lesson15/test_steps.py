"""The capstone's steps, answered in the lesson's own namespace as a learner might."""

import sys
from contextlib import suppress
from itertools import pairwise
from types import ModuleType

import pytest
from nbformat.v4 import new_code_cell, new_notebook

from helpers._kit.checker import Step
from helpers._kit.checker.watch import Watch
from helpers._lessons.lesson15.first_look import FIRST_LOOK
from helpers._lessons.lesson15.steps import REFERENCES
from helpers.exercises import check, solution
from tests.kit.checker.cells import defined
from tests.lessons.course import EXERCISES
from tests.lessons.prose import number_after
from tests.lessons.reader import Reader, at_the_end
from tools.run_notebooks import run_in_a_kernel

pytestmark = pytest.mark.slow

STEPS = [name for name, exercise in EXERCISES.items() if isinstance(exercise, Step)]
PRELUDE = """
from category_encoders import MEstimateEncoder
from sklearn.ensemble import RandomForestRegressor
from sklearn.neighbors import KNeighborsRegressor
from helpers.encoding import m_estimate

def logs(t):
    return t[SIX].assign(GrLivArea=np.log(t["GrLivArea"]), LotArea=np.log(t["LotArea"]))

def fit(train, new, columns=logs, regressor=Ridge(1)):
    line = clone(regressor).fit(columns(train), np.log(train["SalePrice"]))
    return np.exp(line.predict(columns(new)))

def coded(source, fill, words=("Neighborhood", "OverallQual")):
    means = {w: np.log(source["SalePrice"]).groupby(source[w]).mean() for w in words}
    return lambda t: logs(t).assign(**{w: t[w].map(means[w]).fillna(fill) for w in words})

def dummies(t):
    return logs(t).join(pd.get_dummies(t[["Neighborhood", "OverallQual"]]))

def mapped(codes, column="Neighborhood"):
    return lambda t: logs(t).assign(code=t[column].map(dict(codes)).fillna(0))

def encoded(encoder):
    encoder.fit(past[["Neighborhood"]], np.log(past["SalePrice"]))
    return lambda t: np.column_stack([logs(t), encoder.transform(t[["Neighborhood"]])])

def labelled(order):
    labels = {c: {name: i for i, name in enumerate(order(past[c]))} for c in CATEGORICAL[:16]}
    return lambda t: logs(t).assign(**{c: t[c].map(labels[c]) for c in labels})

def paired(source):
    pair = lambda t: t["Neighborhood"] + t["OverallQual"]
    codes = np.log(source["SalePrice"]).groupby(pair(source)).mean().to_dict()
    return lambda t: logs(t).assign(code=[codes[key] for key in pair(t)])

GRADES = "Very_Poor Poor Fair Below_Average Average Above_Average Good Very_Good Excellent"
SCALE = {name: i for i, name in enumerate([*GRADES.split(), "Very_Excellent"])}
SCALES = dict.fromkeys(["OverallQual", "OverallCond", "ExterQual"], SCALE)
TREES, FOREST = XGBRegressor(n_estimators=20, n_jobs=1), RandomForestRegressor(5)
NEAR = make_pipeline(StandardScaler(), KNeighborsRegressor(5))
NEAR.fit(past[SIX], np.log(past["SalePrice"]))
BY_PRICE = {name: i for i, name in enumerate(by_place.index)}
AS_THEY_COME = {name: i for i, name in enumerate(past["Neighborhood"].unique())}
YEARS = np.linspace(1870, 2010, 30)
SEARCHED = RidgeCV(np.logspace(-2, 1, 30)).fit(logs(past), np.log(past["SalePrice"]))
ROW_CODES = past.groupby("Neighborhood")["SalePrice"].transform("mean")

def combined(source, columns=("OverallQual", "OverallCond", "MSZoning"), m=0):
    key = lambda t: t[list(columns)].astype(str).agg(" ".join, axis=1)
    groups = np.log(source["SalePrice"]).groupby(key(source))
    codes = (groups.sum() + 12 * m) / (groups.size() + m)
    return lambda t: logs(t).assign(code=key(t).map(codes).fillna(12))

def spread_in(train):
    return np.log(better(train, train) / train["SalePrice"]).std()

def uneven(train, new):
    narrow, wide = (ranged(train, new, better, level) for level in (0.6, 0.93))
    return np.where(better(train, new) < 110_000, narrow, wide)

def more_of(train):
    return pd.concat([train, load_ames().query("YearSold == 2010")])

def ranged(train, new, model, level=0.9, logged=True):
    half = len(train) // 2
    shuffled = train.sample(frac=1, random_state=0)
    held_out, prices = model(shuffled[:half], shuffled[half:]), shuffled["SalePrice"][half:]
    if logged:
        return around(model(train, new), np.exp(np.quantile(abs(np.log(held_out / prices)), level)))
    return model(train, new) + np.quantile(abs(held_out - prices), level) * np.array([[-1], [1]])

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
    monkeypatch.chdir(tmp_path)
    reader = at_the_end("15")
    # As in a kernel, where that module holds the notebook's names.
    notebook = ModuleType("__main__")
    vars(notebook).update(reader.names)
    reader.names = vars(notebook)
    monkeypatch.setitem(sys.modules, "__main__", notebook)
    reader.types(f"{PRELUDE}\nseeds = iter(range(999))")
    return reader


@pytest.fixture
def no_trials_for_leaks(monkeypatch):
    """They take half of the fits, and have tests of their own."""
    monkeypatch.setattr("helpers._lessons.lesson15.steps.leak_in", lambda fits: None)


def verdict_on(reader, step, result):
    return verdict_below(reader, step, f"def model(train, new):\n    return {result}")


def verdict_below(reader, step, *cells):
    for cell in cells:
        reader.types(cell)
    reader.types(f"verdict = check({step!r}, model)")
    return reader.names["verdict"]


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


@pytest.mark.parametrize(
    ("holder", "code"),
    [
        ("`prepare`", "prepare = combined(past)\nmodel = lambda t, n: fit(t, n, prepare)"),
        (
            "made beforehand",
            "def model(t, n, prepare=combined(past)):\n    return fit(t, n, prepare)",
        ),
        ("made beforehand", "model = in_a_pipeline(FunctionTransformer(combined(past)))"),
        (
            "made beforehand",
            "encoder = TargetEncoder(target_type='continuous')\n"
            "encoder.fit(past[['LotArea']], past.SalePrice)\n"
            "codes = make_column_transformer((FrozenEstimator(encoder), ['LotArea']), "
            "('passthrough', SIX))\nmodel = in_a_pipeline(codes)",
        ),
        (
            "`nested`",
            "nested = {q: rows.groupby('OverallCond').SalePrice.mean().to_dict() "
            "for q, rows in past.groupby('OverallQual')}\n"
            "code = lambda t: [nested[q][c] for q, c in zip(t.OverallQual, t.OverallCond)]\n"
            "model = lambda t, n: fit(t, n, lambda rows: logs(rows).assign(code=code(rows)))",
        ),
        (
            "`rate`",
            "from functools import cache\n"
            "paid, built = past.SalePrice.to_numpy(), past.YearBuilt.to_numpy()\n"
            "rate = cache(lambda year: paid[built == year].mean())\n"
            "model = lambda t, n: fit(t, n, lambda r: logs(r).assign(code=r.YearBuilt.map(rate)))",
        ),
    ],
    ids=["a variable", "a default", "a pipeline", "a frozen encoder", "nested dicts", "a cache"],
)
def test_codes_from_past_are_found_wherever_they_are_kept(reader, holder, code):
    reader.types(f"""
from sklearn.frozen import FrozenEstimator
in_a_pipeline = lambda step: with_log_target(make_pipeline(step, StandardScaler(), Ridge(1)))
{code}""")
    before = dict(reader.names)
    verdict = check("with_categories", reader.names["model"])
    assert verdict.mistake == "outside_prices", verdict.message
    assert holder in verdict.prose
    assert all(reader.names[name] is value for name, value in before.items())


WIDE = """
from functools import partial
from sklearn.linear_model import Lasso
y = np.log(past["SalePrice"])
def wide(t):
    return np.log1p(t[NUMBERS]).join(pd.get_dummies(t[CATEGORICAL], dtype=float))
W = wide(past)
def on_columns(train, new, columns):
    return fit(train, new, lambda t: wide(t).reindex(columns=columns, fill_value=0))
"""
ON_KEPT = "model = lambda train, new: on_columns(train, new, kept)"
THAT_PAY = {
    "a lasso's columns": [
        "lasso = Lasso(0.004)\nlasso.fit(StandardScaler().fit_transform(W), y)",
        "kept = W.columns[lasso.coef_ != 0]",
        ON_KEPT,
    ],
    "a list, mended after errors": [
        "kept = W.colums",
        "kept = []\nfor c in W:\n    if abs(W[c].corr(y)) > 0.1:\n        kept.append(c)",
        "past['x'] = past.typo",
        ON_KEPT,
    ],
    "the index of a Series": [
        "kept = W.corrwith(y).abs()\nkept = kept.nlargest(100)",
        "model = lambda train, new: on_columns(train, new, kept.index)",
    ],
    "a mask that is set below the model": [
        "model = lambda train, new: on_columns(train, new, W.columns[kept])",
        "kept = (W.corrwith(y).abs() > 0.1).to_numpy()",
    ],
    "a set of kinds of house": [
        "gaps = (y - np.log(better(past, past))).groupby([past.Neighborhood, past.YearBuilt])",
        "kept = {kind for kind, gap in gaps.mean().items() if gap < -0.25}",
        "flag = lambda t: [kind in kept for kind in zip(t.Neighborhood, t.YearBuilt)]",
        "model = lambda t, n: fit(t, n, lambda rows: logs(rows).assign(flag=flag(rows)))",
    ],
    "a curve": [
        "from scipy.interpolate import interp1d",
        "means = y.groupby(past.LotArea).mean()\ncurve = interp1d(means.index, means)",
        "model = lambda t, n: fit(t, n, lambda rows: logs(rows).assign(lot=curve(rows.LotArea)))",
    ],
    "a fitted encoder's method": [
        "codes = make_column_transformer((TargetEncoder(target_type='continuous'), NUMBERS))",
        "print(codes.fit(past, y))",
        "model = with_log_target(make_pipeline(FunctionTransformer(codes.transform), Ridge()))",
    ],
    "a class, for a model with a generator of its own": [
        "class Market:\n    lots = y.groupby(past.LotArea).mean()",
        "some = lambda t: t.sample(frac=0.9, random_state=np.random.default_rng(next(seeds)))",
        "model = lambda t, n: fit(some(t), n, mapped(Market.lots, 'LotArea'))",
    ],
}
THAT_GAIN_NOTHING = {
    "all dummy columns": ["kept = W.columns", ON_KEPT],
    "the common ones": ["kept = list(W.columns[(W != 0).sum() > 10])", ON_KEPT],
    "an unseeded sample": ["kept = list(np.random.permutation(W.columns)[:300])", ON_KEPT],
    "a choice that was given up": [
        "kept = W.corrwith(y).nlargest(100).index",
        ON_KEPT,
        "model = lambda train, new: on_columns(train, new, [*wide(train)])",
    ],
    "the best of several models": [
        "rivals = [partial(fit, regressor=Ridge(alpha)) for alpha in np.logspace(-1, 1, 5)]",
        "model = min(rivals, key=lambda one: rmsle(past.SalePrice, held_out_prices(one)))",
    ],
    "settings from a search": [
        "search = GridSearchCV(Ridge(), {'alpha': np.logspace(-2, 3, 40)}).fit(W, y)",
        "kept = search.best_params_",
        "model = lambda train, new: fit(train, new, regressor=Ridge(**kept))",
    ],
}


def verdict_after(reader, cells):
    """A cell that fails is passed over, as a learner would."""
    for cell in [WIDE, *cells]:
        with suppress(AttributeError):
            reader.types(cell)
    return verdict_below(reader, "with_logs")


@pytest.mark.parametrize("cells", THAT_PAY.values(), ids=THAT_PAY)
def test_a_leak_that_pays_is_found_whatever_holds_it(reader, cells):
    verdict = verdict_after(reader, cells)
    assert verdict.mistake == "outside_prices", verdict.message
    assert "run again with other prices" in verdict.prose


@pytest.mark.parametrize("cells", THAT_GAIN_NOTHING.values(), ids=THAT_GAIN_NOTHING)
def test_a_choice_that_gains_nothing_from_the_held_out_prices_passes(reader, cells):
    verdict = verdict_after(reader, cells)
    assert verdict, verdict.message


def test_a_model_is_not_blamed_for_a_line_that_never_ran(reader):
    verdict = verdict_after(
        reader,
        ["kept = W.columns", "past.typo\nkept = W.corrwith(y).abs().nlargest(100).index", ON_KEPT],
    )
    assert verdict, verdict.message


def test_in_a_kernel_the_lines_are_found_under_a_magic_and_for_a_model_with_no_name(tmp_path):
    sources = [
        *Reader("15").cells[:2],
        "%%time\nclass Market:\n    lots = past.groupby('LotArea').SalePrice.mean()",
        "this is not ) Python",
        "column = lambda t: t[['LotArea']].map(Market.lots.get)",
        "check('baseline', make_pipeline(FunctionTransformer(column), Ridge()))",
    ]
    notebook = new_notebook(cells=[new_code_cell(source) for source in sources])
    run_in_a_kernel(notebook, tmp_path, allow_errors=True)
    assert "run again with other prices" in notebook.cells[-1].outputs[-1].data["text/plain"]


def test_only_the_lines_behind_the_model_run_again_and_the_real_prices_go_last(reader, tmp_path):
    reader.types("""
def noted(what):
    with open("notes.txt", "a") as notes:
        print(what, file=notes)
unused = [noted("unused")] * 20
kept = noted(past.SalePrice @ past.LotArea) or NUMBERS[:]
past.to_csv("mine.csv")
model = lambda train, new: fit(train, new, lambda t: np.log1p(t[kept]))""")
    (tmp_path / "mine.csv").unlink()
    assert verdict_below(reader, "with_logs")
    unused, real, nudged, last = (tmp_path / "notes.txt").read_text().split()
    assert unused == "unused"
    assert last == real != nudged
    assert not (tmp_path / "mine.csv").exists()


def test_an_interrupt_leaves_no_table_shuffled(reader):
    reader.types("""
real = id(past)
def model(train, new):
    if id(past) != real:
        raise KeyboardInterrupt
    return fit(train, new)""")
    with pytest.raises(KeyboardInterrupt):
        check("baseline", reader.names["model"])
    assert id(reader.names["past"]) == reader.names["real"]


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
        ("ranged(train, new, better, logged=False)", "dearest", True),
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
    assert lines[place + 1].endswith("target codes")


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
    # It is good on the folds and too dear in 2010, and is not the same twice.
    some = "train.sample(frac=0.95, random_state=np.random.default_rng(next(seeds)))"
    result = f"best({some}, new) * 1.2 ** (new.YearSold > 2009)"
    first, again = (verdict_on(reader, "final_model", result) for _ in range(2))
    score = number_after("RMSLE is", first.prose)
    assert first.mistake == again.mistake == "short_of_the_mark"
    assert number_after("RMSLE is", again.prose) == score
    assert "opened before" not in first.prose + again.prose

    second = check("final_model", reader.names["ours"])
    assert "RMSLE is 0.151" in second.prose
    assert f"to report is the first: {score:.3f}" in second.prose
    assert f"{score:.3f} ► your first" in second.evidence


@pytest.mark.usefixtures("no_trials_for_leaks")
def test_the_first_look_is_in_its_file_alone_and_so_outlives_the_kernel(reader):
    FIRST_LOOK.file.write_text("180000\n" * 341)
    assert "opened before" in check("final_model", reader.names["ours"]).prose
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
