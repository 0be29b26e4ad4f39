"""What lesson 10 asks its reader to try."""

import pytest

from tests.lessons.reader import Reader, gone_further


def test_try_this_the_leak_grows_with_the_categories_and_the_safeguards_remove_it():
    reader = Reader("10").runs("explorers.leak")
    reader.try_this.says("10", "2,930", "1,000", "1", "leave-one-out", "5")
    reader.sets(categories="10")
    assert abs(reader.sees("target:")) < 0.1
    reader.sets(categories="2,930")
    for m in ["1", "50", "1,000"]:
        reader.tries(m=m)
        assert reader.sees("target:") == 1
    for scheme in ["cross-fitted", "encoding split"]:
        reader.sets(categories="1,000", m="1", scheme=scheme)
        assert max(abs(reader.sees(where)) for where in ("target:", "rows,")) < 0.1
    reader.sets(categories="5", scheme="leave-one-out")
    assert abs(reader.sees("target:")) < 0.2


@pytest.mark.slow
def test_going_further_gains_less_than_two_standard_errors():
    names = gone_further("10").names
    assert 0 < -names["change"].mean() < 2 * names["standard_error"]
