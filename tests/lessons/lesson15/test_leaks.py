"""A leak is found wherever it is kept, and looking for one harms nothing."""

from contextlib import suppress

import pytest
from nbformat.v4 import new_code_cell, new_notebook

from helpers.exercises import check
from tests.lessons.lesson15.learner import below_the_lesson, verdict_below
from tests.lessons.reader import Reader
from tools.run_notebooks import run_in_a_kernel

pytestmark = pytest.mark.slow


@pytest.fixture
def reader(tmp_path, monkeypatch):
    return below_the_lesson(tmp_path, monkeypatch)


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
LEAKS = {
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
    "a few outliers": [
        "errors = y - np.log(better(past, past))",
        "kept = past.index[abs(errors) > 5 * errors.std()]",
        "model = lambda train, new: fit(train.drop(kept, errors='ignore'), new)",
    ],
    "a small set of places": [
        "rates = (past.SalePrice / past.GrLivArea).groupby(past.Neighborhood).median()",
        "high, low = set(rates.nlargest(7).index), set(rates.nsmallest(7).index)",
        "tier = lambda t: 1 * t.Neighborhood.isin(high) - 1 * t.Neighborhood.isin(low)",
        "model = lambda t, n: fit(t, n, lambda rows: logs(rows).assign(tier=tier(rows)))",
    ],
    "a list inside a pipeline": [
        "kept = list(W.corrwith(y).abs().nlargest(150).index)",
        "dummies = FunctionTransformer(lambda t: wide(t).reindex(columns=W.columns, fill_value=0))",
        "chosen = make_column_transformer((StandardScaler(), kept))",
        "model = with_log_target(make_pipeline(dummies, chosen, Ridge(5)))",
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
FAIR_CHOICES = {
    "all dummy columns": ["kept = W.columns", ON_KEPT],
    "the common ones": ["kept = list(W.columns[(W != 0).sum() > 10])", ON_KEPT],
    "an unseeded sample": ["kept = list(np.random.permutation(W.columns)[:300])", ON_KEPT],
    "a choice that was given up": [
        "kept = W.corrwith(y).nlargest(100).index",
        ON_KEPT,
        "model = lambda train, new: on_columns(train, new, [*wide(train)])",
    ],
    "a long table that was typed": [
        "SIDES = {0: ['Old_Town', 'Edwards', 'Sawyer'], 1: ['Gilbert', *map(str, range(24))]}",
        "SIDE_OF = {name: side for side, names in SIDES.items() for name in names}",
        "model = lambda train, new: fit(train, new, mapped(SIDE_OF))",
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


@pytest.mark.parametrize("cells", LEAKS.values(), ids=LEAKS)
def test_a_leak_is_found_whatever_holds_it(reader, cells):
    verdict = verdict_after(reader, cells)
    assert verdict.mistake == "outside_prices", verdict.message
    assert "run again with other prices" in verdict.prose


@pytest.mark.parametrize("cells", FAIR_CHOICES.values(), ids=FAIR_CHOICES)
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
unused = {"notes": noted("unused")}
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
