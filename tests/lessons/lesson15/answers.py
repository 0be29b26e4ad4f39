"""Answers to the question of lesson 15. Its steps are in test_steps.py."""

from tests.lessons.answers import Exceptions, right, wrong

EXCEPTIONS = Exceptions(uncompared_cells=4)  # XGBoost bins the columns

for reply in ["c", "C"]:
    right("tell_the_client")(reply)
wrong("tell_the_client", "promise_for_every_house")("a")
wrong("tell_the_client", "beyond_the_rows")("b")
wrong("tell_the_client", "cause")("d")

QUESTIONS = ["", "99 * 0.1**2, 1.5**2, rmse([0] * 100, [0.1] * 99 + [1.5])", ""]
GO_FURTHER = "percent.max(), percent.min(), by_place.max(), number_after('prediction:', shown)"
CELLS_NEEDED = [
    "def by_area",
    "def rmsle",
    "by_place = ",
    "def linear",
    "search = ",
    "rivals = ",
    "is_new = ",
    "on_2010 = ",
    "factor = ",
]
