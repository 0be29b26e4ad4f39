"""What lesson 12 asks its reader to try."""

import pytest

from tests.lessons.prose import number_after
from tests.lessons.reader import at_the_end, gone_further


@pytest.mark.slow
def test_going_further_only_the_film_helps_for_new_people():
    shown = gone_further("12").shown
    columns = ["Region", "Occupation", "Age", "MovieID"]
    gains = {c: number_after("overall mean", shown) - number_after(f"{c}:", shown) for c in columns}
    assert [column for column, gain in gains.items() if gain > 0.01] == ["MovieID"]


@pytest.mark.slow
def test_a_new_user_gets_the_overall_mean_or_often_the_mean_of_one_stranger():
    names = at_the_end("12").names
    strangers = names["known_people"].groupby("Zipcode", observed=False)["UserID"].nunique()
    behind_each_rating = strangers[names["new_people"]["Zipcode"]].to_numpy()
    assert (behind_each_rating == 0).mean() == pytest.approx(2 / 3, abs=0.05)
    assert (behind_each_rating[behind_each_rating > 0] == 1).mean() > 0.5
