import gc
import io
import weakref
from types import SimpleNamespace

import matplotlib.pyplot as plt
import numpy as np
import PIL.Image
import pytest

from benchmarks.course_explorers import EXPLORERS
from benchmarks.redraw import position
from helpers import explorers
from helpers.explorers import Explorer, _explorer, _parts


def pixels(png):
    return np.asarray(PIL.Image.open(io.BytesIO(png)))


def toy(readout=lambda n: f"n = {n}"):
    def draw(left, right):
        dot = _parts.moving(left, "o")

        def move(n):
            dot.set_data([n / 200], [0])
            return readout(n)

        return move

    return Explorer(draw, n=_parts.count_slider("n", 0, 9, 1))


def test_every_public_explorer_is_tested_and_timed():
    assert set(EXPLORERS) == set(explorers.__all__) - {"Explorer"}


@pytest.mark.parametrize("name", EXPLORERS)
def test_every_control_at_both_ends_and_the_middle(name):
    explorer = EXPLORERS[name]()
    first = explorer.image.value
    places = {artist: set() for artist in explorer._moving}
    for control in explorer.controls.values():
        default, pictures = control.value, set()
        assert control.description
        assert getattr(control, "continuous_update", True)
        for share in (0, 0.5, 1):
            control.value = position(control, share)
            assert "not updated" not in explorer.readout
            assert not {"nan", "inf"} & set(
                explorer.readout.replace(",", " ").replace(".", " ").split()
            )
            assert (
                pixels(explorer.image.value) != pixels(first)
            ).any() or control.value == pytest.approx(default)
            pictures.add(bytes(explorer.image.value))
            for artist, seen in places.items():
                seen.add(artist.get_xydata().tobytes())
        assert len(pictures) == 3
        control.value = default
        assert explorer.image.value == first  # nothing of the earlier positions is left behind
    # The star of `feature_scale` stands still, and is repainted only to stay above the contours.
    assert sum(len(seen) == 1 for seen in places.values()) == (name == "feature_scale")
    assert plt.get_fignums() == []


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


def test_running_a_cell_again_frees_its_figures_and_no_others(monkeypatch):
    def run_cell(cell, run):
        request = {"metadata": {"cellId": cell}, "header": {"msg_id": run}}
        monkeypatch.setattr(
            _explorer, "get_ipython", lambda: SimpleNamespace(parent_header=request)
        )
        return toy()

    made = [run_cell("a", "1"), run_cell("a", "1"), run_cell("b", "2")]
    figures = [weakref.ref(explorer._figure) for explorer in made]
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
