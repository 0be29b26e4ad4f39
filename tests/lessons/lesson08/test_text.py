"""What the text invites a reader to try turns out as it says."""

import pytest

from helpers._kit.cells import Tag
from tests.lessons.prose import number_after
from tests.lessons.reader import Reader, gone_further
from tests.lessons.sliders import marks


def test_try_this_on_smoothing_and_then_on_body_styles():
    reader = Reader("08").runs("explorers.smoothing")
    reader.try_this.says("0", "10", "Jaguar", "3", "BMW", "8", "1,000")
    assert reader.explorer.readout.startswith("chevrolet")
    names = [t.get_text() for t in reader.explorer.picture.figure.axes[0].get_yticklabels()]
    codes = marks(reader.explorer, 0)[1].get_xdata
    jaguar, bmw, weight = names.index("jaguar (3)"), names.index("bmw (8)"), reader.sees("weight")
    reader.sets(m="0")
    assert (reader.sees("weight"), reader.sees("encoded value")) == (1, reader.sees("own mean is"))
    assert codes()[jaguar] > codes()[bmw]
    reader.sets(m="10")
    assert codes()[jaguar] < codes()[bmw]
    reader.tries(m="12")
    assert reader.sees("weight") == 0.2
    reader.text_before('check("choose_m"').says("0.2")
    reader.sets(m="1,000")
    assert codes() == pytest.approx(reader.sees("overall mean is"), rel=0.02)

    reader.try_this.says('`"make"`', '`"body_style"`')
    reader.edits('keys = cars["make"]', 'keys = cars["body_style"]')
    assert reader.runs("explorers.smoothing").sees("weight") > weight


def test_by_hand_an_unseen_make_gets_the_overall_mean():
    reader = Reader("08")
    reader.text_before('"chevrolet", 2').says("n = 0")
    reader.edits('"chevrolet", 2', '"tesla", 2')
    assert "weight 0, encoded value 13,285.03" in reader.runs("makes = ", '"tesla", 2').shown


def test_go_further_turns_every_output_to_the_students():
    reader = Reader("08")
    reader.text_in(Tag.GO_FURTHER).says("`COLUMN`", '`"student"`')
    reader.edits('COLUMN = "lecturer"', 'COLUMN = "student"')
    shown = reader.runs().shown
    assert "2,972 categories in 'student'" in shown
    assert "lecturer" not in shown
    assert number_after("error is lowest at m =", shown) > 5


def test_go_further_does_better_with_both_columns_than_with_the_lecturer():
    assert number_after("RMSE", gone_further("08").shown) < 1.245


def test_three_makes_are_missing_from_the_encoding_split():
    names = Reader("08").runs("encoding_cars = ").names
    assert len(set(names["cars"]["make"]) - set(names["encoding_cars"]["make"])) == 3
