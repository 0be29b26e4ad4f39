"""Run lesson 11 with other settings. It saves a file in the current folder."""

from tests.lessons.reader import Reader

LINEAR = ('MODEL = "best"', 'MODEL = "linear"')


def run_with(*edits):
    reader = Reader("11")
    for old, new in edits:
        reader.edits(old, new)
    return reader.runs()
