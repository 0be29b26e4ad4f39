import gc
import io
import weakref
from types import SimpleNamespace

import ipywidgets as widgets
import matplotlib.pyplot as plt
import numpy as np
import PIL.Image
import pytest

from helpers import _jupyter, explorers
from helpers.explorers import Explorer, _controls, _parts
from tests.lessons.sliders import marks, opened, places
from tools.lesson_explorers import EXPLORERS


def pixels(png):
    return np.asarray(PIL.Image.open(io.BytesIO(png)))


def toy(readout=lambda n: f"n = {n}"):
    def draw(left, right):
        dot = _parts.moving(left, "o")

        def move(n):
            dot.set_data([n / 200], [0])
            return readout(n)

        return move

    return Explorer(draw, n=_controls.count_slider("n", 0, 9, 1))


def test_every_public_explorer_is_tested_and_timed():
    assert set(EXPLORERS) == set(explorers.__all__) - {"Explorer"}


@pytest.mark.parametrize("name", EXPLORERS)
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
        assert len(pictures) == len(places(control))
        control.value = default
        assert explorer.image.value == first  # nothing of the earlier positions is left behind
    assert all(len(seen) > 1 for seen in visited.values())
    assert plt.get_fignums() == []


@pytest.mark.parametrize("name", EXPLORERS)
def test_a_mark_that_crosses_a_legend_or_the_star_passes_behind_it(name):
    explorer = EXPLORERS[name]()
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


def test_any_widget_can_be_a_control():
    explorer = Explorer(
        lambda left, right: lambda **values: str(list(values.values())),
        on=widgets.Checkbox(True, description="On"),
        word=widgets.SelectionSlider(options=["first", "second"], description="Word"),
    )
    assert repr(explorer).startswith("On: True  |  Word: first\n[True, 'first']")


def test_one_output_holds_the_widget_a_picture_and_the_numbers():
    bundle = toy()._repr_mimebundle_()
    assert set(bundle) == {"application/vnd.jupyter.widget-view+json", "image/png", "text/plain"}
    assert "n = 1" in bundle["text/plain"]
    assert pixels(bundle["image/png"]).shape[0] > 400  # the picture, and a caption above it


def test_an_error_in_a_callback_is_shown_until_the_next_good_move():
    explorer = toy(lambda n: f"<b>{1 / n}</b>")
    explorer.controls["n"].value = 0
    assert "ZeroDivisionError" in explorer._text.value
    explorer.controls["n"].value = 2
    assert "&lt;b&gt;0.5" in explorer._text.value
    assert "Error" not in explorer._text.value


@pytest.fixture
def run_cell(monkeypatch):
    def run_cell(cell, run):
        request = {"metadata": {"cellId": cell}, "header": {"msg_id": run}}
        monkeypatch.setattr(_jupyter, "get_ipython", lambda: SimpleNamespace(parent_header=request))
        return toy()

    return run_cell


def test_running_a_cell_again_leaves_no_widget_behind(run_cell):
    run_cell("c", "1")
    open_widgets = len(widgets.Widget.get_manager_state()["state"])
    run_cell("c", "2")
    assert len(widgets.Widget.get_manager_state()["state"]) == open_widgets


def test_running_a_cell_again_frees_its_figures_and_no_others(run_cell):
    made = [run_cell("a", "1"), run_cell("a", "1"), run_cell("b", "2")]
    figures = [weakref.ref(explorer.picture.figure) for explorer in made]
    run_cell("a", "3")
    gc.collect()
    assert [figure() is None for figure in figures] == [True, True, False]
    assert "closed" in made[0]._repr_mimebundle_()["text/plain"]


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: explorers.line_fit([1, 1, 1], [1, 2, 3]), "same value in every row"),
        (lambda: explorers.line_fit(["a", "b"], [1, 2]), "numbers only"),
        (lambda: explorers.descent_path([1, 2], [1, 2, 3]), "2 rows but y has 3"),
        (lambda: explorers.feature_scale([1, 2, 3], [2, 4, 6]), "copies"),
        (lambda: explorers.smoothing(["a", "b"], [1, 2], follow="c"), "not among the keys"),
        (lambda: explorers.leak([1, 2]), "at least 20 rows"),
    ],
)
def test_unusable_data_is_explained(make, message):
    with pytest.raises(ValueError, match=message):
        make()
