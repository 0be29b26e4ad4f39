"""What lesson 12 asks its reader to try."""

import pytest

from tests.lessons.prose import number_after
from tests.lessons.reader import gone_further


@pytest.mark.slow
def test_going_further_only_the_film_helps_for_new_people():
    shown = gone_further("12").shown
    columns = ["Region", "Occupation", "Age", "MovieID"]
    gains = {c: number_after("overall mean", shown) - number_after(f"{c}:", shown) for c in columns}
    assert [column for column, gain in gains.items() if gain > 0.01] == ["MovieID"]
