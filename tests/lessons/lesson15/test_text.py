"""The goals and numbers that the capstone's text gives, and the code that it offers."""

import pytest

from helpers._kit.checker.scores import COVERAGE, LEAST_IN_A_QUARTER
from helpers._lessons.lesson15.steps import REFERENCES, Score
from helpers.exercises import solution
from tests.lessons.course import EXERCISES
from tests.lessons.prose import number_after
from tests.lessons.reader import Reader, at_the_end, gone_further


@pytest.mark.parametrize(
    "step", [name for name, one in EXERCISES.items() if isinstance(one, Score)]
)
def test_each_step_gives_its_goal(step):
    Reader("15").text_before(f'check("{step}"').says(f"{EXERCISES[step].goal:.3f}")


def test_the_step_on_intervals_gives_all_its_limits():
    shares = (f"{share:.0%}" for share in (*COVERAGE, LEAST_IN_A_QUARTER))
    width = f"{EXERCISES['with_ranges'].goal}"
    Reader("15").text_before('check("with_ranges"').says(*shares, width)


def test_the_forward_check_takes_a_function_or_a_model_and_leaves_that_unfitted():
    reader = at_the_end("15")
    reader.runs("def forward_check")
    reader.text_before('check("final_model"').says("`forward_check(tuned)`")
    reader.types(solution("tuned").verbatim)
    shown = reader.types("forward_check(tuned)")
    assert shown.split()[::3] == ["2007:", "2008:", "2009:"]
    assert not hasattr(reader.names["tuned"], "regressor_")
    reader.types("def same(train, new): return ours.fit(train, train.SalePrice).predict(new)")
    assert reader.types("forward_check(same)") == shown


def test_the_tuned_trees_lead_on_the_shuffled_folds():
    on_folds = {name: scores[0] for name, scores in REFERENCES.items()}
    assert min(on_folds, key=on_folds.get) == "tuned XGBoost"


def test_lesson_09s_xgboost_is_the_weakest_of_the_three_on_the_folds_and_on_2010():
    for rival in ["default XGBoost", "tuned XGBoost"]:
        pairs = zip(REFERENCES["lesson 09's XGBoost"], REFERENCES[rival], strict=True)
        assert all(weakest > other for weakest, other in pairs)


def test_the_numbers_for_the_client():
    reader = at_the_end("15")
    names = reader.names
    covered, cheapest = (f"{part.mean():.0%}" for part in (names["inside"], names["quarters"][0]))
    low, high = (f"{round(200 * names['factor'] ** power)},000" for power in (-1, 1))
    reader.text_after("ax.loglog(*covered").says(covered, cheapest, covered, "200,000", low, high)


def test_one_house_explains_why_the_test_error_is_above_the_cross_validated_one():
    reader = at_the_end("15").runs("worst = ")
    without, on_folds, with_it = (
        number_after(words, reader.shown)
        for words in ("without it", "Cross-validated RMSLE", "Test RMSLE")
    )
    assert without == pytest.approx(on_folds, abs=0.005)
    reader.text_after("worst = ").says(*(f"{one:.3f}" for one in (without, on_folds, with_it)))


def test_the_readable_models_extremes_are_the_two_ends_of_the_bars():
    names = gone_further("15").names
    assert names["percent"].idxmax() == names["by_place"].idxmin() == "Green_Hills"
    assert names["percent"].idxmin() == names["by_place"].idxmax() == "Iowa_DOT_and_Rail_Road"
