"""Submissions for March, made in the lesson's own namespace as a learner might."""

import numpy as np
import pytest

from helpers._lessons.lesson17 import form
from helpers._lessons.lesson17.hand_in import FIRST_LOOK, REFERENCES, march_rates
from helpers.exercises import check, solution
from helpers.regression import rmse
from tests.lessons.reader import at_the_end

pytestmark = pytest.mark.slow

PRELUDE = """
from sklearn.compose import TransformedTargetRegressor

FAIR = [*on_applying.drop("emp_title")]
ALL = [*loans.columns.drop(["emp_title", "interest_rate"])]
NUMERIC = [*loans[ALL].select_dtypes("number")]

def entry(columns=FAIR, regressor=Ridge(10), train=loans, held_out=True, steps=()):
    X, y = train[columns], train["interest_rate"]
    numbers = make_pipeline(imputer, scaler, *steps), [*X.select_dtypes("number")]
    model = make_pipeline(make_column_transformer(numbers, remainder=for_text), regressor)
    h = cross_val_predict(model, X, y, cv=3) if held_out else model.fit(X, y).predict(X)
    new = applications.reindex(columns=columns).astype(X.select_dtypes(exclude="number").dtypes)
    return around(model.fit(X, y).predict(new), np.quantile(abs(h - y), 0.9), rmse(y, h))

def around(rates, margin=6.1, claimed=3.9):
    return {"rates": rates, "low": rates - margin, "high": rates + margin, "claimed": claimed}

def clipped(hand_in):
    return hand_in | {"rates": hand_in["rates"].clip(1)}

def changed(change):
    return ours | {key: change(ours[key]) for key in ["rates", "low", "high"]}

IN_LOGS = TransformedTargetRegressor(Ridge(10), func=np.log, inverse_func=np.exp)
TREES = XGBRegressor(n_estimators=60, n_jobs=1)
good = ours["rates"]
"""
HONEST = [
    "ours",
    "pd.DataFrame(ours)",
    "changed(list)",
    "changed(pd.Series)",
    "changed(lambda column: column[:, None])",
    "clipped(entry())",
    "clipped(entry([*FAIR, 'verified_income']))",  # a leak that no score can show
    "entry(regressor=IN_LOGS, steps=[ranker])",
    "entry(regressor=TREES)",
    "clipped(entry(train=loans[is_january]))",
]
SLIPS_OF_FORM = [
    ("wrong_type", "good"),
    ("wrong_type", "pd.Series(good)"),
    ("wrong_type", "{'rate': good}"),
    ("wrong_shape", "ours | {'rates': our_held_out}"),
    ("wrong_shape", "changed(lambda column: column[:70])"),
    ("wrong_shape", "ours | {'low': 6}"),
    ("wrong_shape", "ours | {'low': 'six'}"),
    ("rows_out_of_order", "changed(lambda column: pd.Series(column).sort_values())"),
    ("rows_out_of_order", "changed(np.sort)"),
    ("not_finite", "around(np.where(applications.debt_to_income.isna(), np.nan, good))"),
    ("log_not_turned_back", "changed(np.log)"),
    ("wrong_units", "changed(lambda column: column / 100)"),
    ("ends_swapped", "around(good, -6)"),
    ("not_around_the_rates", "ours | {'low': 0.4 * good, 'high': 0.6 * good}"),
    ("one_range_for_all", "ours | {'low': 0 * good + 6, 'high': 0 * good + 21.5}"),
    ("wrong_claim", "ours | {'claimed': 3.9**2}"),
    ("wrong_claim", "ours | {'claimed': -3.9}"),
    ("claim_too_small", "ours | {'claimed': rmse(np.log(offered), np.log(our_held_out))}"),
    ("wild_rates", "entry(regressor=IN_LOGS)"),
    ("not_positive", "changed(lambda column: np.where(applications.index == 0, -column, column))"),
    ("not_positive", "entry()"),
    ("not_positive", "around(np.where(applications.index == 0, -0.5, good))"),
    ("not_around_the_rates", "ours | {'low': good - ours['low'], 'high': ours['high'] - good}"),
    ("not_around_the_rates", "ours | {'low': 0 * good + 6.2, 'high': 0 * good + 5.9}"),
    ("claim_too_small", "ours | {'claimed': entry(ALL)['claimed']}"),
    ("wrong_claim", "ours | {'claimed': np.nan}"),
    ("wrong_claim", "ours | {'claimed': [3.8, 3.9]}"),
]
FAILURES = [
    ("leak", "entry(ALL)"),
    ("leak", "entry(NUMERIC, TREES)"),
    ("flattered", "entry(regressor=TREES, held_out=False)"),
    ("leak", "entry([*FAIR, 'installment'])"),
    ("flattered", "ours | {'claimed': np.mean(abs(offered - our_held_out))}"),
    ("biased", "clipped(entry(train=loans.dropna()))"),
    ("short_of_the_mark", "entry(['term'])"),
    ("short_of_the_mark", "around(0 * good + 12.4, 7.2, 5)"),
    ("too_modest", "ours | {'claimed': 5}"),
    ("too_narrow", "around(good, 3.9)"),
    ("too_wide", "around(good, 9)"),
    ("uneven", "around(good, np.where(good > 14, 5, 7.5))"),
    ("too_good", "around((good + march) / 2, 3, 2)"),
]


@pytest.fixture
def reader(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    reader = at_the_end("17")
    reader.types(PRELUDE)
    reader.names["march"] = march_rates()
    return reader


def verdict_on(reader, code):
    return check("hand_in", eval(code, reader.names))


def test_the_solution_stands_alone_and_is_the_worked_answer(reader):
    ours = reader.names["ours"]
    reader.names = {}
    reader.runs("load_loans()").types(solution("hand_in").verbatim)
    assert reader.names["hand_in"]["claimed"] == pytest.approx(ours["claimed"])
    assert verdict_on(reader, "hand_in")


@pytest.mark.parametrize("code", HONEST)
def test_an_honest_hand_in_passes(reader, code):
    verdict = verdict_on(reader, code)
    assert verdict, verdict.message


@pytest.mark.parametrize(("mistake", "code"), SLIPS_OF_FORM)
def test_a_slip_of_form_is_named_and_leaves_march_shut(reader, mistake, code):
    verdict = verdict_on(reader, code)
    assert (verdict.status, verdict.mistake) == ("incorrect", mistake), verdict.message
    assert "March gives" not in verdict.message
    assert len(verdict.message) < 600
    assert not FIRST_LOOK.file.exists()


@pytest.mark.parametrize(("mistake", "code"), FAILURES)
def test_a_failure_is_named_with_the_claim_beside_the_score(reader, mistake, code):
    entry = eval(code, reader.names)
    verdict, score = check("hand_in", entry), rmse(march_rates(), entry["rates"])
    assert (verdict.status, verdict.mistake) == ("incorrect", mistake), verdict.message
    assert f"an RMSE of {entry['claimed']:.2f}, and March gives {score:.2f}" in verdict.prose
    assert f"{score:.2f} ► yours" in verdict.evidence


def test_the_verdict_gives_the_median_absolute_error_for_the_report(reader):
    median = np.median(abs(march_rates() - reader.names["good"]))
    assert f"median absolute error is {median:.1f}" in verdict_on(reader, "ours").evidence


def test_the_lenders_verification_would_improve_the_claim(reader):
    fair, leaky = reader.works_out("entry(), entry([*FAIR, 'verified_income'])")
    assert leaky["claimed"] < fair["claimed"] - 0.03


def test_a_tiny_claim_is_told_of_leaks_as_well_as_logs(reader):
    assert "with a leak" in verdict_on(reader, "ours | {'claimed': 0.3}").prose


def test_the_advice_on_ranges_holds_for_two_quantiles_too(reader):
    narrow = "ours | {'low': (ours['low'] + good) / 2, 'high': (ours['high'] + good) / 2}"
    assert "0.05 and 0.95 quantiles" in verdict_on(reader, narrow).fix


def test_ranges_that_begin_below_zero_pass_with_a_remark(reader):
    verdict = verdict_on(reader, "around(good)")
    assert verdict
    assert "begin below 0%" in verdict.prose


def test_the_form_as_the_text_gives_it_is_unattempted(reader):
    reader.types(reader.text_before('check("hand_in"').code)
    assert verdict_on(reader, "hand_in").status == "unattempted"


def test_only_another_hand_in_is_a_second_look_and_the_first_stands(reader):
    first, again = (verdict_on(reader, "around(good + 1, 4)") for _ in range(2))
    assert first.message == again.message
    assert "used the test set before" in verdict_on(reader, "around(good + 1)").prose, (
        "the intervals alone"
    )
    later = verdict_on(reader, "ours")
    assert later
    assert f"{rmse(march_rates(), reader.names['good'] + 1):.2f} ► your first" in later.evidence


def test_the_reference_scores_are_those_of_the_worked_answer(reader):
    names = reader.names
    assert set(names["candidates"]) == set(REFERENCES)
    for name, model in names["candidates"].items():
        guesses = model.fit(names["usable"], names["offered"]).predict(names["applications"])
        slack = 0.02 if name == "XGBoost" else 0.006  # its scores move between versions
        assert rmse(march_rates(), guesses) == pytest.approx(REFERENCES[name], abs=slack), name


def test_what_the_form_knows_of_the_tables(reader):
    loans, applications = reader.names["loans"], reader.names["applications"]
    assert (len(loans), len(applications)) == (form.LOANS, form.APPLICATIONS)
    assert len(march_rates()) == form.APPLICATIONS
    rates = loans["interest_rate"]
    assert (rates.min(), rates.max(), np.round(rates.median())) == (form.LOWEST, form.HIGHEST, 12)
