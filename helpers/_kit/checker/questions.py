"""The exercises whose answer is a letter or a number."""

import inspect
import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from helpers._kit.checker.diagnoses.advice import NOT_FINITE_ADVICE
from helpers._kit.checker.evidence import describe
from helpers._kit.checker.exercise import HELP, Exercise
from helpers._kit.checker.finding import Finding
from helpers._kit.checker.notes import Verdict
from helpers._kit.checker.values import as_numbers

_BY_ROUNDING = 0.01  # the share by which a number may be off for no other reason


class _Question(Exercise):
    @property
    def variable(self) -> str:
        return "answer"


@dataclass(frozen=True, kw_only=True, eq=False)
class Choice(_Question):
    """The learner picks a letter, in either case. wrong: for each other, a mistake and advice."""

    answer: str
    wrong: Mapping[str, tuple[str, str]]

    def judge(self, answer: object) -> Verdict:
        reply = answer.strip(" ().").lower() if isinstance(answer, str) else None
        if reply == self.answer.lower():
            return Verdict("correct", self.explanation)
        for letter, (mistake, advice) in self.wrong.items():
            if reply == letter.lower():
                return Verdict("incorrect", advice, mistake=mistake)
        choices = ", ".join(f'`"{letter}"`' for letter in self.letters)
        return Verdict("incorrect", f"Answer with one letter in quotes: {choices}.")

    def shown_solution(self) -> str:
        return f"answer = {self.answer!r}"

    @property
    def letters(self) -> list[str]:
        return sorted([self.answer, *self.wrong])


@dataclass(frozen=True, kw_only=True, eq=False)
class Result(_Question):
    """The learner works out one number, most often from a real table.

    The numbers are kept here because the web site has no tables to compute them from. The tests
    derive each of them, right and wrong, from the data.

    working: the code that is shown as the solution. It sets `answer`, from the lesson's names.
    wrong: for the number that a known mistake gives, its name, what is wrong and what to change.
    tolerance: as a share of the number.
    otherwise: what to look at, if a wrong number is none of those.
    """

    answer: float
    working: str
    wrong: Mapping[float, tuple[str, str, str]] = field(default_factory=dict)
    tolerance: float = 0.0005
    otherwise: str = HELP

    def judge(self, answer: object) -> Verdict:
        numbers = as_numbers(answer)
        if numbers is None or numbers.size != 1:
            advice = "Answer with one number."
            if isinstance(answer, str):
                advice += " Leave out the quotes."
            return Verdict("incorrect", advice, f"yours  {describe(answer)}")
        if finding := self._fault_in(number := numbers.item()):
            return finding._replace(evidence=f"yours  {number:,.7g}").verdict()
        return Verdict("correct", self.explanation)

    def _fault_in(self, number: float) -> Finding | None:
        if not math.isfinite(number):
            return Finding("not_finite", f"That is no finite number. {NOT_FINITE_ADVICE}")
        if math.isclose(number, self.answer, rel_tol=self.tolerance):
            return None
        known = [finding for value, finding in self._mistakes() if self._stands_for(number, value)]
        if not self._stands_for(number, self.answer):
            return known[0] if known else self._how_far_off(number)
        if known:
            advice = "A common mistake rounds to that as well. Give at least two more digits."
            return Finding("too_few_digits", advice)
        return None

    def _stands_for(self, number: float, known: float) -> bool:
        is_rounded = any(number == _rounded(known, digits) for digits in (2, 3, 4))
        return is_rounded or math.isclose(number, known, rel_tol=self.tolerance)

    def _mistakes(self) -> Iterator[tuple[float, Finding]]:
        for value, (name, advice, fix) in self.wrong.items():
            yield value, Finding(name, advice, fix=fix)
        right = self.answer
        yield -right, Finding("wrong_sign", "The size is right, but the sign is not.")
        yield right**2, Finding("squared", "That is the square of the right number.")
        for factor in (100, 1000):
            for value, word in [(right * factor, "large"), (right / factor, "small")]:
                advice = f"That is {factor:,} times too {word}. Check the units."
                yield value, Finding("constant_factor", advice)

    def _how_far_off(self, number: float) -> Finding:
        """Only roughly, or the verdict would give the number away."""
        ratio = number / self.answer
        direction = "high" if number > self.answer else "low"
        if ratio <= 0:
            sign = "above" if self.answer > 0 else "below"
            advice = f"That is too {direction}: the number is {sign} 0."
        elif 0.5 < ratio < 2:
            advice = f"That is about {_rounded(100 * abs(ratio - 1), 1):,g}% too {direction}."
        elif 1e-6 < ratio < 1e6:
            advice = f"That is about {_rounded(max(ratio, 1 / ratio), 1):,g} times too {direction}."
        else:
            advice = f"That is over a million times too {direction}."
        if abs(ratio - 1) < _BY_ROUNDING or number == _rounded(self.answer, 1):
            advice += " If you rounded it, or a number on the way to it, keep more digits."
        return Finding(None, f"{advice} {self.otherwise}")

    def shown_solution(self) -> str:
        return inspect.cleandoc(self.working)

    @property
    def is_checked_on_the_site(self) -> bool:
        return True  # wherever it was worked out


def _rounded(number: float, digits: int) -> float:
    """To so many significant digits."""
    return float(f"{number:.{digits}g}")
