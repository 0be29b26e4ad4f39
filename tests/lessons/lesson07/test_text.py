"""What the text invites a reader to try turns out as it says."""

import numpy as np
import pytest
from matplotlib.colors import to_hex

from helpers import regression
from helpers._kit.cells import Tag
from tests.lessons.prose import number_after
from tests.lessons.reader import Reader, gone_further
from tests.lessons.sliders import marks


def test_try_this_on_momentum():
    reader = Reader("07").runs("explorers.momentum")
    facts = []
    for typed in [
        {"beta": "0"},
        {"beta": "0.75"},
        {"beta": "0.95"},
        {"beta": "0.6", "alpha": "0.8"},
    ]:
        reader.sets(**typed)
        facts += [*typed.values(), f"{reader.sees('arrives at step'):.0f}"]
    reader.try_this.says(*facts)
    assert "Plain descent diverges" in reader.explorer.readout


def test_try_this_on_the_rival_optimizers():
    reader = Reader("07").runs("areas = ", "explorers.optimizer_paths")
    assert "has not arrived" in reader.sets(step="20")
    with_line_search = reader.sees("J =")
    reader.tries(method="descent with a fixed α")
    assert reader.sees("J =") > with_line_search
    assert "at step 2" in reader.sets(method="conjugate gradient")
    for method in ["BFGS", "L-BFGS"]:
        reader.sets(method=method)
        assert reader.sees("arrives at step") < 10

    panel = reader.explorer.picture.figure.axes[1]
    assert "dots on your method" in panel.get_title(loc="left")
    black = [line for line in panel.lines if to_hex(line.get_color()) == "#000000"]
    assert black == marks(reader.explorer, 1)


@pytest.mark.slow
def test_go_further_has_the_right_gradient_and_scipy_finds_the_same_line():
    reader = gone_further("07")
    assert number_after("Off by", reader.shown) == 0
    code = "minimize(soft_cost, [0, 0], jac=soft_gradient).x"
    reader.text_in(Tag.GO_FURTHER).says(f"`{code}`")
    assert eval(code, reader.names) == pytest.approx(reader.names["soft"], abs=0.05)


def test_most_outliers_lie_above_the_line_of_the_squared_cost():
    names = gone_further("07").names
    line, y = names["line"], names["y"]
    residuals = line @ regression.normal_equation(line, y) - y
    assert np.mean(residuals[np.abs(residuals) > 150] < 0) > 0.5
