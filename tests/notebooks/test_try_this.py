"""Every "Try this", step by step, on the explorer that the lesson's own cell makes."""

import numpy as np
import pytest
from matplotlib.colors import to_hex

from tests.explorers.cases import marks
from tests.notebooks.reader import Reader, number_after


def test_00():
    reader = Reader("00").runs("matrix = ")
    reader.reads("in the third line of the output below, the 12 is 1 × 10 + 2 × 1")
    assert "[12 " in reader.types(next(c for c in reader.cells if "matrix = " in c)).split("\n")[2]
    reader.reads("`np.mean(values) ** 2`")
    reader.edits("return ...", "return np.mean(values) ** 2")
    assert "squared afterwards" in reader.runs("def mean_square").shown


def test_01():
    reader = Reader("01").runs("explorers.line_fit")
    flat = reader.sees("RMSE =")
    assert "e+" not in reader.sets("Raise only the slope, to 100", theta1="100")
    assert reader.sees("RMSE =") > 2 * flat
    reader.sets("lower the intercept to about 30,000", theta0="30,000")
    assert reader.sees("RMSE =") < 57_000

    reader.reads('change `"GrLivArea"` to `"TotalBsmtSF"`')
    reader.edits('line_fit(houses["GrLivArea"]', 'line_fit(houses["TotalBsmtSF"]')
    assert "Basement area (sq ft) as x" in reader.runs("explorers.line_fit").shown
    assert reader.sees("has RMSE") > 56_505


def test_02():
    reader = Reader("02").runs(
        "def cost", "def derivatives", "def descend", "load_ames()", "_path("
    )
    assert "on its way" in reader.sets("to 0.01. The path barely", alpha="0.01", steps="200")
    assert reader.sees("current J =") > 1.3 * reader.sees("lowest possible J is")
    assert "Arrived" in reader.sets("to 0.501, with 200 steps", alpha="0.501")
    alpha = reader.explorer.controls["alpha"]
    two_notches_up = f"{alpha.value * 10 ** (2 * alpha.step):.3g}"
    assert "Diverging" in reader.sets(f"notches higher, at {two_notches_up}", alpha=two_notches_up)
    for start0, start1 in [("-999", "-999"), ("999", "-999"), ("999", "999")]:
        words = "Go back to 0.501 and move the start anywhere"
        assert "Arrived" in reader.sets(words, alpha="0.501", start0=start0, start1=start1)

    reader.runs("def two_dips")
    assert "Stuck" in reader.sets(f"stuck at a cost of {reader.sees('with cost')}.")
    reader.sets("Drag the start to the left-hand side", start="-2")
    reader.reads(f"it reaches {reader.sees('with cost')}.")
    assert "global" in reader.sets("A start of 0.12 ends on the left", start="0.12")
    assert "Stuck" in reader.sets("0.13 on the right", start="0.13")


def test_03():
    reader = Reader("03").runs("explorers.feature_scale")
    reader.reads(f"It starts at about {reader.explorer.controls['scale'].value:.0f}.")
    at_5 = np.array([reader.sees("number:"), reader.sees("left:")])
    reader.sets("Set the scale to 1.", scale="1")
    assert reader.sees("number:") < 2
    assert reader.sees("left:") < 10
    reader.sets("on to 10", scale="10")
    at_10 = np.array([reader.sees("number:"), reader.sees("left:")])
    assert at_10 / at_5 == pytest.approx([4, 4], rel=0.15)
    reader.sets("Go down to 0.1", scale="0.1")
    assert reader.sees("left:") == pytest.approx(at_10[1], rel=0.25)


def test_04():
    reader = Reader("04").runs("explorers.tuning")
    before = reader.sees("which is")
    reader.sets("Set the decay to 1.", decay="1")
    after = reader.sees("which is")
    reader.reads(f"from {before:g}% above the minimum to {after:g}%")
    reader.sets("Then set it to 10", decay="10")
    assert reader.sees("which is") > after
    reader.sets("With no decay, set the batch size to 2,930", decay="0", batch_size="2,930")
    assert reader.sees("which is") > 1000
    reader.sets("raise $\\alpha$ to 0.3", alpha="0.3")
    assert reader.sees("which is") < 5
    assert "Diverged" in reader.sets("set the batch size to 1. It diverges", batch_size="1")


def test_04_past_the_edge():
    reader = Reader("04")
    reader.reads("multiplied by 1 − 1.1 × 1.5 = −0.65")
    assert "sharp: λ = 1.5, so × −0.65" in reader.runs("C = ", "eigen_directions").shown
    reader.reads("change `alpha=1.1` to `alpha=1.4`")
    reader.edits("alpha=1.1", "alpha=1.4")
    shown = reader.runs("C = ", "eigen_directions").shown
    assert "flat: λ = 0.5, so × 0.3 per step”, falls" in shown
    assert "sharp: λ = 1.5, so × −1.1 per step”, rises" in shown


def test_05():
    reader = Reader("05").runs("explorers.polynomial_fit")
    reader.sets("Raise the degree to 8", degree="8")
    reader.reads(f"creeps down to {reader.sees('Training RMSE')},")
    assert reader.sees("validated RMSE") > reader.explorer._picture.figure.axes[1].get_ylim()[1]
    assert "prefers degree 1" in reader.sets("Switch to powers of 1/x", kind="powers of 1/x")
    for degree in "234":
        reader.sets("the next few degrees do little harm", degree=degree)
        assert reader.sees("validated RMSE") < 2.9
    reader.sets("With powers of √x", kind="powers of √x")
    reader.sets("find the best degree", degree=str(reader.sees("prefers degree")))
    assert 2.67 < reader.sees("validated RMSE") < 3


def test_06():
    reader = Reader("06").runs("explorers.redundancy")
    total, error = reader.sees("sum to"), reader.sees("all rows:")
    assert reader.sees("runs from") < -3 * total
    reader.sets("Raise the noise to 1", difference="1")
    assert np.abs(marks(reader.explorer, 1)[0].get_ydata()).max() < 0.1 * total
    reader.sets("noise to 0.01, and raise the penalty to 10", difference="0.01", penalty="10")
    assert marks(reader.explorer, 1)[0].get_xydata() == pytest.approx(total / 2, rel=0.3)
    assert reader.sees("all rows:") <= error
    reader.sets("Raise the penalty to 10,000", penalty="10,000")
    assert reader.sees("sum to") < total / 2
    assert reader.sees("all rows:") > 1.1 * error


def test_07_momentum():
    reader = Reader("07").runs("explorers.momentum")
    for words, beta, alpha in [
        ("The two paths are one, and it takes {:.0f} steps", "0", "0.3"),
        ("to 0.75: it takes {:.0f}.", "0.75", "0.3"),
        ("and needs {:.0f} steps", "0.95", "0.3"),
        ("and arrives in {:.0f}.", "0.6", "0.8"),
    ]:
        reader.sets(f" to {beta}", beta=beta, alpha=alpha)
        reader.reads(words.format(reader.sees("arrives at step")))
    assert "Plain descent diverges" in reader.explorer.readout


def test_07():
    reader = Reader("07").runs("areas = ", "explorers.optimizer_paths")
    assert "has not arrived" in reader.sets("then up to 20", step="20")
    with_line_search = reader.sees("J =")
    reader.sets("Choose descent with a fixed", method="descent with a fixed α")
    assert reader.sees("J =") > with_line_search
    assert "at step 2" in reader.sets("two parameters, two steps", method="conjugate gradient")
    for method in ["BFGS", "L-BFGS"]:
        reader.sets("arrive in fewer than ten", method=method)
        assert reader.sees("arrives at step") < 10

    panel = reader.explorer._picture.figure.axes[1]
    assert "dots on your method" in panel.get_title(loc="left")
    black = [line for line in panel.lines if to_hex(line.get_color()) == "#000000"]
    assert black == marks(reader.explorer, 1)


def test_08():
    reader = Reader("08").runs("explorers.smoothing")
    assert reader.explorer.readout.startswith("chevrolet")
    names = [t.get_text() for t in reader.explorer._picture.figure.axes[0].get_yticklabels()]
    codes = marks(reader.explorer, 0)[1].get_xdata
    jaguar, bmw, weight = names.index("jaguar (3)"), names.index("bmw (8)"), reader.sees("weight")
    reader.sets("Set $m$ to 0.", m="0")
    assert (reader.sees("weight"), reader.sees("code")) == (1, reader.sees("own mean is"))
    assert codes()[jaguar] > codes()[bmw]
    reader.sets("Set $m$ to 10. Jaguar, with 3 cars, drops below BMW, with 8", m="10")
    assert codes()[jaguar] < codes()[bmw]
    reader.sets("a weight of only 0.2", m="12")
    assert reader.sees("weight") == 0.2
    reader.sets("Set $m$ to 1,000", m="1,000")
    assert codes() == pytest.approx(reader.sees("overall mean is"), rel=0.02)

    reader.reads('change `"make"` to `"body_style"`')
    reader.edits('keys = cars["make"]', 'keys = cars["body_style"]')
    assert reader.runs("explorers.smoothing").sees("weight") > weight


def test_09():
    reader = Reader("09").runs("levels = ", "SPLIT_SEED", "explorers.encoded_feature")
    of_the_mean = reader.sees("against")
    for m in ["0", "0.6", "2"]:
        reader.sets("cuts the overall mean's error by a third", m=m)
        assert reader.explorer.controls["m"].value == float(m)
        assert reader.sees("alone:") / of_the_mean == pytest.approx(2 / 3, abs=0.02)
    reader.sets("Choose `SaleType`", feature="SaleType")
    assert (
        np.unique(marks(reader.explorer, 0)[0].get_xdata(), return_counts=True)[1].max()
        > 0.8 * 2344
    )
    lightly_smoothed = reader.sees("alone:")
    assert lightly_smoothed > 0.9 * of_the_mean
    reader.sets("Raise $m$ to 1,000", m="1,000")
    assert lightly_smoothed < reader.sees("alone:") < of_the_mean


def test_10():
    reader = Reader("10").runs("explorers.leak")
    reader.sets("Lower the categories to 10", categories="10")
    assert abs(reader.sees("target:")) < 0.1
    for m in ["1", "50", "1,000"]:
        reader.sets("Raise them to 2,930", categories="2,930", m=m)
        assert reader.sees("target:") == 1
    for scheme in ["cross-fitted", "encoding split"]:
        words = "Go back to 1,000 categories and $m = 1$"
        readout = reader.sets(words, categories="1,000", m="1", scheme=scheme)
        assert max(abs(number_after(where, readout)) for where in ("target:", "rows,")) < 0.1
    reader.sets('"leave-one-out" with 5 categories', categories="5", scheme="leave-one-out")
    assert abs(reader.sees("target:")) < 0.2
