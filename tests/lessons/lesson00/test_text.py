"""What the text of lesson 00 says and invites."""

import re

from helpers._kit.checker import Result
from tests.lessons.course import exercises_of
from tests.lessons.reader import Reader


def test_the_worked_dot_product_is_in_the_third_line_of_the_output():
    reader = Reader("00").runs("matrix = ")
    reader.text_before("matrix = ").says("12", "1 × 10 + 2 × 1")
    assert "[12 " in reader.types(reader.cell_with("matrix = ")).split("\n")[2]


def test_the_suggested_wrong_answer_is_diagnosed():
    reader, code = Reader("00"), "np.mean(values) ** 2"
    reader.text_before("def mean_square").says(f"`{code}`")
    reader.edits("return ...", f"return {code}")
    assert "squared afterwards" in reader.runs("def mean_square").shown


def test_the_lessons_that_are_said_to_ask_for_a_number_do():
    first, last = re.findall(r"\b\d\d\b", Reader("00").text_after("def mean_square").text)
    for number in range(int(first), int(last) + 1):
        assert any(isinstance(one, Result) for one in exercises_of(f"{number:02}"))
