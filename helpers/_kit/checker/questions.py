"""The exercises whose answer is a letter or a number."""

import inspect
import math
from collections.abc import Mapping
from dataclasses import dataclass, field

from helpers._kit.checker.evidence import describe
from helpers._kit.checker.exercise import HELP, Exercise
from helpers._kit.checker.notes import Verdict
from helpers._kit.checker.values import as_numbers


@dataclass(frozen=True, kw_only=True, eq=False)
class Choice(Exercise):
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
class Result(Exercise):
    """The learner works out one number, most often from a real table.

    The numbers are kept here because the web site has no tables to compute them from. The tests
    derive each of them, right and wrong, from the data.

    working: the code that is shown as the solution. It sets `answer`, from the lesson's names.
    wrong: for the number that a known mistake gives, its name and advice.
    tolerance: as a share of the number.
    """

    answer: float
    working: str
    wrong: Mapping[float, tuple[str, str]] = field(default_factory=dict)
    tolerance: float = 0.0005

    def judge(self, answer: object) -> Verdict:
        numbers = as_numbers(answer)
        if numbers is None or numbers.size != 1:
            advice = "Answer with one number."
            if isinstance(answer, str):
                advice += " Leave out the quotes."
            return Verdict("incorrect", advice, f"yours  {describe(answer)}")
        number, right = numbers.item(), self.answer
        if self._stands_for(number, right):
            return Verdict("correct", self.explanation)
        general = {
            -right: ("wrong_sign", "The size is right, but the sign is not."),
            right**2: ("squared", "That is the square of the right number. Take its root."),
            right * 1000: ("constant_factor", "That is 1,000 times too large. Check the units."),
            right / 1000: ("constant_factor", "That is 1,000 times too small. Check the units."),
        }
        yours = f"yours  {number:,.7g}"
        for known, (mistake, advice) in [*self.wrong.items(), *general.items()]:
            if self._stands_for(number, known):
                return Verdict("incorrect", advice, yours, mistake)
        return Verdict("incorrect", f"That is not the number. {HELP}", yours)

    def _stands_for(self, number: float, known: float) -> bool:
        is_rounded = any(number == float(f"{known:.{digits}g}") for digits in (3, 4))
        return is_rounded or math.isclose(number, known, rel_tol=self.tolerance)

    def shown_solution(self) -> str:
        return inspect.cleandoc(self.working)

    @property
    def is_checked_on_the_site(self) -> bool:
        return True  # wherever it was worked out
