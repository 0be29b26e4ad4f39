"""The checks of a lesson's text can fail, and not for its wording."""

import pytest

from tests.lessons.prose import Prose

COST_AND_RMSE = [2.5, 5**0.5]


@pytest.mark.parametrize(
    "text",
    [
        "The cost is 2.5 and the RMSE is 2.24.",
        "From lesson 03, with $x_2$ at −1,500, `f(7)` gives 2.50, and so $2.2$.",
    ],
)
def test_any_words_will_do(text):
    Prose(text).states_only(COST_AND_RMSE, given=Prose("Is it $-1{,}500$?"))


@pytest.mark.parametrize(
    "text",
    [
        "The RMSE is 9 and the cost is 2.24",
        "The cost is 2.24 and the RMSE is 2.5.",
        "The cost is 2.5 and the RMSE is 2.25.",
        "The cost is 2.5 and the RMSE is −2.24.",
        "The cost is 2.5 and the RMSE is 2.24, not 2.5.",
        "The cost is 2.5.",
    ],
)
def test_a_number_that_is_wrong_misplaced_extra_or_missing_is_found(text):
    with pytest.raises(AssertionError):
        Prose(text).states_only(COST_AND_RMSE, given=Prose("The misses are 3 and 9."))


@pytest.mark.parametrize(
    "facts", [["1"], ["3"], ["30"], ["0.5"], ["501"], ["4"], ["30,000", "0.501"]]
)
def test_a_fact_is_a_whole_number_in_its_place(facts):
    text = Prose("1. Set α to 0.501, and θ to −4 or to 30,000.")
    text.says("0.501", "-4", "30,000")
    with pytest.raises(AssertionError):
        text.says(*facts)
