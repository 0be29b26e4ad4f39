"""The marks and numbers that lesson 17's text gives."""

from fnmatch import fnmatch

import pytest

from helpers._kit.checker.scores import COVERAGE, LEAST_IN_A_QUARTER, Coverage
from helpers._lessons.lesson17.hand_in import MARK, REFERENCES, SLACK, march_rates
from helpers.regression import rmse
from tests.lessons.course import EXERCISES
from tests.lessons.prose import Prose
from tests.lessons.reader import at_the_end


@pytest.fixture
def reader():
    return at_the_end("17")


def test_the_hand_in_gives_all_its_marks(reader):
    shares = (f"{share:.0%}" for share in (*COVERAGE, LEAST_IN_A_QUARTER))
    reader.text_before('check("hand_in"').says(f"{MARK:.2f}", f"{SLACK}", *shares)


def test_every_column_is_explained(reader):
    named = reader.text_before("def overview").text.split("`")[1::2]
    patterns = [name.replace("…", "*") for name in named]
    for column in reader.names["loans"]:
        assert any(fnmatch(column, pattern) for pattern in patterns), column


def test_what_is_said_of_the_odd_rows(reader):
    loans = reader.names["loans"]
    penniless = loans.query("annual_income <= 1")
    assert len(penniless) == 12
    for rows in [penniless, loans.query("debt_to_income > 100"), loans.dropna()]:
        assert set(rows["application_type"]) == {"joint"}
    by_gap = loans["interest_rate"].groupby(loans["months_since_last_delinq"].isna()).mean()
    Prose(EXERCISES["meaning_of_a_gap"].explanation).states_only([by_gap[False] - by_gap[True]])


def test_the_numbers_of_the_worked_answer(reader):
    names = reader.names
    ours, on_folds = names["ours"], names["compared"]["five folds"]
    gain = on_folds["ridge, flags"] - on_folds["ridge, flags, ranks"]
    reader.text_after("compared.plot").says(f"{gain:.2f}")
    coverage = Coverage.of(march_rates(), ours["low"], ours["high"])
    reader.text_after("ax.scatter(our_held_out").says(
        f"{ours['claimed']:.2f}",
        f"{rmse(march_rates(), ours['rates']):.2f}",
        *(f"{share:.0%}" for share in (coverage.overall, min(coverage.quarters))),
        f"{REFERENCES['XGBoost']}",
        *(f"{REFERENCES[name]:.1f}" for name in ("ridge, flags, ranks", "the mean")),
        *(f"{12 * factor:.0f}%" for factor in (1, names["downward"], names["upward"])),
    )
