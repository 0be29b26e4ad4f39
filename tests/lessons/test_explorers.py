"""What holds for every lesson's explorers, in JupyterLab and on the web site."""

import io
import pickle
import re
import subprocess
import sys

import matplotlib.pyplot as plt
import nbformat
import numpy as np
import PIL.Image
import pytest

from helpers import explorers
from tests.lessons.course import case_of
from tests.lessons.sliders import box_of, marks, opened, places
from tests.lessons.tables import AREA, CARS, HOUSES, PRICE
from tools import NOTEBOOKS, ROOT
from tools.lesson_explorers import EXPLORERS, make, position
from website.scenes import scene_of

IMPORTS = """
import pickle, sys
live, notches = pickle.load(sys.stdin.buffer)
readout = pickle.loads(live)(notches)["readout"]
pickle.dump((readout, set(sys.modules)), sys.stdout.buffer)
"""


def each_explorer(names):
    return pytest.mark.parametrize("name", [case_of(EXPLORERS[one].number, one) for one in names])


def pixels(png):
    return np.asarray(PIL.Image.open(io.BytesIO(png)))


@each_explorer(EXPLORERS)
def test_the_tests_get_the_explorer_that_the_lesson_shows(name):
    cells = nbformat.read(NOTEBOOKS / EXPLORERS[name].file, 4).cells
    outputs = [output for cell in cells for output in cell.get("outputs", [])]
    stored = [output.get("data", {}).get("text/plain") for output in outputs]
    assert repr(opened(name)) in stored, "End a cell with the explorer, and run `make notebooks`."


@pytest.mark.slow
@pytest.mark.every_stack
@each_explorer(EXPLORERS)
def test_every_control_at_each_of_its_places(name):
    explorer = opened(name)
    first = explorer.image.value
    visited = {artist: set() for artist in explorer.picture.moving}
    for control in explorer.controls.values():
        default, pictures = control.value, set()
        assert control.description
        assert getattr(control, "continuous_update", True)
        for place in places(control):
            control.value = place
            assert "not updated" not in explorer.readout
            assert not {"nan", "inf"} & set(
                explorer.readout.replace(",", " ").replace(".", " ").split()
            )
            assert (
                pixels(explorer.image.value) != pixels(first)
            ).any() or control.value == pytest.approx(default)
            pictures.add(bytes(explorer.image.value))
            for artist, seen in visited.items():
                seen.add(artist.get_xydata().tobytes())
        assert len(pictures) == len(places(control)), "Each place must give its own picture."
        control.value = default
        assert explorer.image.value == first  # nothing of the earlier positions is left behind
    assert all(len(seen) > 1 for seen in visited.values()), "Each mark must move."
    assert plt.get_fignums() == []


@each_explorer(EXPLORERS)
def test_a_mark_that_crosses_a_legend_or_the_star_passes_behind_it(name):
    explorer = make(name)
    picture = explorer.picture
    before = np.asarray(picture.pixels)[::-1]  # matplotlib counts rows from the bottom
    picture.move = lambda **_: ""
    for panel, ax in enumerate(picture.figure.axes):
        mark = marks(explorer, panel)[0]
        mark.set(data=([0.5], [0.5]), transform=ax.transAxes, marker="s", markersize=900, alpha=1)
        mark.set(color="magenta", markerfacecolor="magenta")
    picture.paint()
    after = np.asarray(picture.pixels)[::-1]
    for ax in picture.figure.axes:
        assert (after[tuple(ax.bbox.min[::-1].astype(int) + 5)] == [255, 0, 255]).all()
        if legend := ax.get_legend():
            left, bottom, right, top = legend.get_window_extent().padded(-4).extents.astype(int)
            assert (after[bottom:top, left:right] == before[bottom:top, left:right]).all()
        for star in (s for s in ax.lines if s.get_marker() == "*" and not s.get_animated()):
            x, y = ax.transData.transform(star.get_xydata()[0]).astype(int)
            assert (after[y, x] == 0).all()


@each_explorer(EXPLORERS)
def test_whatever_a_box_shows_can_be_typed_back(name):
    explorer = opened(name)
    for key, control in explorer.controls.items():
        if not hasattr(control, "readout"):
            continue
        assert not control.readout, "the slider's own readout would invite an edit, and ignore it"
        box, start = box_of(explorer, key), control.value
        for value in (places(control)[0], places(control)[-1]):
            control.value = value
            text = box.value
            control.value = start
            box.value = text
            assert control.value == pytest.approx(value)


@each_explorer(EXPLORERS)
def test_the_half_that_moves_needs_only_numpy(name):
    scene = scene_of(make(name))
    given = scene.live, {control.name: control.notch for control in scene.controls}
    command = [sys.executable, "-c", IMPORTS]
    reply = subprocess.check_output(command, input=pickle.dumps(given), cwd=ROOT)
    readout, libraries = pickle.loads(reply)
    assert readout == scene.readout
    assert libraries & {"numpy", "pandas", "matplotlib", "scipy", "sklearn", "IPython"} == {
        "numpy"
    }, "The web site runs moves.py with NumPy alone. Do the other work in explorers.py."


@each_explorer(["line_fit", "descent_path", "polynomial_fit", "redundancy", "optimizer_paths"])
@pytest.mark.parametrize("column", ["YearBuilt", "TotalBsmtSF"])
def test_another_column_works_under_its_own_name(name, column):
    x = HOUSES[column].rename(r"$\odd_{$")
    explorer = getattr(explorers, name)(x, PRICE)
    for control in explorer.controls.values():
        control.value = position(control, 1)
        assert not re.search("not updated|nan|inf", explorer.readout)


@pytest.mark.parametrize(
    "build",
    [
        lambda k: explorers.line_fit(AREA, PRICE * k),
        lambda k: explorers.polynomial_fit(CARS["horsepower"], CARS["city_mpg"] * k),
        lambda k: explorers.local_optima(lambda t: k * (t**2 + 1), 1, 2),
        lambda k: explorers.smoothing(CARS["make"], CARS["price"] * k),
    ],
)
def test_a_small_target_keeps_its_digits(build):
    assert not re.search(r"(RMSE|cost|code)( =)? 0(\.0*)?(?![.\d])", build(1e-9).readout)


def test_a_converted_column_loses_its_units():
    def y_label(y):
        return explorers.line_fit(CARS["horsepower"], y).picture.figure.axes[0].get_ylabel()

    assert y_label(CARS["city_mpg"]) == "City mileage (miles per gallon)"
    assert y_label(235.2 / CARS["city_mpg"]) == "Values from city_mpg"


@pytest.mark.parametrize(
    ("build", "message"),
    [
        (lambda: explorers.line_fit([1, 1, 1], [1, 2, 3]), "same value in every row"),
        (lambda: explorers.line_fit(["a", "b"], [1, 2]), "numbers only"),
        (lambda: explorers.descent_path([1, 2], [1, 2, 3]), "2 rows but y has 3"),
        (lambda: explorers.feature_scale([1, 2, 3], [2, 4, 6]), "copies"),
        (lambda: explorers.smoothing(["a", "b"], [1, 2], follow="c"), "not among the categories"),
        (lambda: explorers.leak([1, 2]), "at least 20 rows"),
    ],
)
def test_unusable_data_is_explained(build, message):
    with pytest.raises(ValueError, match=message):
        build()
