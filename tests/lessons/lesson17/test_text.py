"""The goals and numbers that lesson 17's text gives."""

from fnmatch import fnmatch

import numpy as np
import pytest
from sklearn.preprocessing import QuantileTransformer

from helpers._kit.checker.scores import COVERAGE, LEAST_IN_A_QUARTER, Coverage
from helpers._lessons.lesson17.hand_in import GOAL, REFERENCES, SLACK, march_rates
from helpers.regression import rmse
from tests.lessons.course import EXERCISES
from tests.lessons.prose import Prose
from tests.lessons.reader import at_the_end


@pytest.fixture
def reader():
    return at_the_end("17")


def test_the_submission_gives_all_its_goals(reader):
    shares = (f"{share:.0%}" for share in (*COVERAGE, LEAST_IN_A_QUARTER))
    reader.text_before('check("hand_in"').says(f"{GOAL:.2f}", f"{SLACK}", *shares)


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
    by_missing = loans["interest_rate"].groupby(loans["months_since_last_delinq"].isna()).mean()
    Prose(EXERCISES["meaning_of_a_gap"].explanation).states_only(
        [by_missing[False] - by_missing[True]]
    )


def test_the_lender_repriced_six_sub_grades_in_february(reader):
    repriced, rise = reader.names["repriced"], reader.names["rise"]
    assert set(repriced["issue_month"]) == {"Feb-2018"}
    assert repriced["sub_grade"].nunique() == 6
    [stray] = reader.names["loans"][rise < -0.1].itertuples()
    reader.text_after("graded = ").says(
        f"{rise[repriced.index].mean():.1f}",
        f"{len(repriced)}",
        f"{stray.interest_rate:.0f}%",
        stray.sub_grade,
    )


def test_verification_tells_of_the_rate_and_the_worked_model_does_without_it(reader):
    names = reader.names
    means = names["loans"].groupby("verified_income")["interest_rate"].mean()
    reader.text_after('groupby("verified_income")').says(
        f"{means['Verified'] - means['Not Verified']:.0f}"
    )
    assert names["applications"].filter(like="verif").shape[1] == 2
    assert names["usable"].filter(like="verif").empty


def test_a_percentile_rank_is_a_position_in_the_sorted_values_from_0_to_1(reader):
    ranks = QuantileTransformer(n_quantiles=5).fit_transform([[1], [2], [5], [9], [1000]]).ravel()
    assert ranks == pytest.approx(np.arange(5) / 4)
    reader.text_before("ranker = ").says("1,000", *(f"{rank:g}" for rank in ranks))
    positions = reader.names["houses"]["LotArea"].rank().to_numpy() - 1
    assert reader.names["lot_ranks"] == pytest.approx(positions / positions.max(), abs=0.011)


def test_four_huge_lots_nearly_halve_the_slope(reader):
    houses, rest = reader.names["houses"], reader.names["rest"]
    assert len(houses) - len(rest) == 4
    slope, _ = np.polyfit(houses["LotArea"], houses["SalePrice"], 1)
    assert 1.8 < reader.names["rest_line"][0] / slope < 2


def test_the_marked_knots_are_the_splines_own(reader):
    [spline] = reader.names["shapes"]["spline"][0].bsplines_
    assert reader.names["knots"]["horsepower"].to_numpy() == pytest.approx(spline.t[1:-1])


def test_one_factor_would_do_for_the_cars(reader):
    below, above = reader.names["below"], reader.names["above"]
    assert below == pytest.approx(1 / above, abs=0.01)
    reader.text_after("below, above = ").says(f"{below:.2f}", f"{above:.2f}")


def test_the_numbers_of_the_comparison(reader):
    on_folds, forward = (column for _, column in reader.names["compared"].items())
    baseline, ridge, indicators = (
        f"{on_folds[name]:.2f}" for name in ("the mean", "ridge", "ridge, indicators")
    )
    [bent] = {f"{on_folds[f'ridge, indicators, {tool}']:.1f}" for tool in ("ranks", "splines")}
    reader.text_after("compared.plot").says(baseline, ridge, bent, ridge, indicators)
    assert (on_folds - forward).abs().max() < 0.05


def test_the_numbers_of_the_worked_answer(reader):
    names = reader.names
    ours = names["ours"]
    claimed, score = f"{ours['claimed']:.2f}", rmse(march_rates(), ours["rates"])
    median = np.median(abs(march_rates() - ours["rates"]))
    coverage = Coverage.of(march_rates(), ours["low"], ours["high"])
    reader.text_before("on_applying = ").says(claimed, f"{score:.2f}")
    reader.text_after("ax.scatter(our_held_out").says(
        claimed,
        f"{score:.2f}",
        f"{median:.1f}",
        *(f"{share:.0%}" for share in (coverage.overall, min(coverage.quarters))),
        *(f"{error:.1f}" for error in (median, score, REFERENCES["the mean"])),
        *(f"{12 * factor:.0f}%" for factor in (1, names["downward"], names["upward"])),
    )


def test_even_the_common_job_titles_differ_little(reader):
    jobs, counts, offered = (reader.names[name] for name in ("jobs", "counts", "offered"))
    rates = offered[jobs.map(counts) >= 20]
    within = rates - rates.groupby(jobs).transform("mean")
    assert within.std() > 0.98 * rates.std()
