"""The assertions about ill-conditioned problems hold however a processor rounds.

Another order of the rows stands in for another processor: it changes only the order of the sums.
"""

import pytest

from tests.notebooks.reader import Reader


@pytest.mark.parametrize("seed", range(5))
def test_the_race_on_raw_features(seed):
    reader = Reader("07")
    reader.edits("load_ames()", f"load_ames().sample(frac=1, random_state={seed})")
    assert "above the minimum" in reader.runs("def race", "X_raw = ", "assert ").shown


@pytest.mark.parametrize("seed", range(5))
def test_the_digits_of_nists_problems(seed):
    reader = Reader("06")
    shuffled = ", ".join(f"{n}.sample(frac=1, random_state={seed})" for n in ("longley", "filip"))
    reader.edits("problems = {", f"longley, filip = {shuffled}\nproblems = {{")
    assert "Correct digits" in reader.runs("methods = {", "problems = {", "assert ").shown
