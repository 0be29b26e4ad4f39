import gc
import io
import weakref
from types import SimpleNamespace

import ipywidgets as widgets
import numpy as np
import PIL.Image
import pytest

from helpers._kit import jupyter
from helpers._kit.sliders import controls, parts
from helpers.explorers import Explorer


def pixels(png):
    return np.asarray(PIL.Image.open(io.BytesIO(png)))


def toy(readout=lambda n: f"n = {n}"):
    def draw(left, right):
        dot = parts.moving(left, "o")

        def move(n):
            dot.set_data([n / 200], [0])
            return readout(n)

        return move

    return Explorer(draw, n=controls.count_slider("n", 0, 9, 1))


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
        monkeypatch.setattr(jupyter, "get_ipython", lambda: SimpleNamespace(parent_header=request))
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
