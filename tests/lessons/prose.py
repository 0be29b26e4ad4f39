"""What a lesson's text says: its numbers and its code, in whatever words."""

import re
from dataclasses import dataclass

_FOLDED = re.compile(r"(.*?)<details><summary>.*?</summary>(.*?)</details>", re.DOTALL)
# Code, the numbers of lessons and of questions, subscripts and powers are names, not claims.
_NAMES = re.compile(r"(?s)```.*?```|`.*?`|[Ll]esson \d\d|[_^]\d|\*\*\d\.\*\*")
_NUMBER = re.compile(r"(-?\d+(?:,\d{3})*)(?:\.(\d+))?")


@dataclass(frozen=True)
class Prose:
    text: str

    def says(self, *facts):
        """Each is there, in this order. A fact is a number as it is written, a name, or code."""
        rest = _plain(self.text)
        for fact in facts:
            found = re.search(rf"(?<![\w.,-]){re.escape(_plain(fact))}(?![.,]?\d)", rest)
            assert found, f"{fact!r}, of {facts}, is not in its place in:\n{self.text}"
            rest = rest[found.end() :]

    def states_only(self, values, given=None):
        """Its numbers are these values, rounded and in this order, beside those of `given`."""
        expected, free = list(values), given.numbers if given else []
        for number, slack in _written(self.text):
            if expected and abs(number - expected[0]) <= slack:
                del expected[0]
            else:
                assert number in free, f"{number} stands where {expected[:1]} is due:\n{self.text}"
        assert not expected, f"{expected} are missing from:\n{self.text}"

    @property
    def numbers(self):
        return [number for number, _ in _written(self.text)]

    @property
    def code(self):
        return "\n".join(re.findall(r"```python\n(.*?)```", self.text, re.DOTALL))

    @property
    def folds(self):
        """Each question, with its folded answer."""
        return [(Prose(question), Prose(answer)) for question, answer in _FOLDED.findall(self.text)]


def _plain(text):
    unnumbered = re.sub(r"(?m)^\d+\. ", "", text)  # a list's own numbers say nothing
    return unnumbered.replace("{,}", ",").replace("−", "-")


def _written(text):
    """Each number, and half a unit of its last digit."""
    found = _NUMBER.findall(_plain(_NAMES.sub(" ", text)))
    return [(float(f"{w.replace(',', '')}.{d}"), 0.5001 / 10 ** len(d)) for w, d in found]


def numbers_after(words, output):
    found = re.findall(rf"{re.escape(words)}\s+([-+]?\d[\d,]*\.?\d*(?:e[-+]\d+)?)", output)
    return [float(number.replace(",", "")) for number in found]


def number_after(words, output):
    return numbers_after(words, output)[0]
