"""Answers to the question of lesson 15. Its steps are in tests/notebooks/test_capstone.py."""

from tests.lessons.answers import right, wrong

for reply in ["c", "C"]:
    right("tell_the_client")(reply)
wrong("tell_the_client", "promise_for_every_house")("a")
wrong("tell_the_client", "beyond_the_rows")("b")
wrong("tell_the_client", "cause")("d")
