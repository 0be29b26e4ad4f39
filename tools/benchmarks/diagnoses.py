"""What the checker says to answers that it was not written for, and what each diagnosis adds."""

from collections import Counter
from unittest.mock import patch

from helpers._kit.checker import diagnoses
from helpers._kit.checker.diagnoses import edits
from helpers.exercises import Verdict, check
from tools.benchmarks.answers import Answer, written_answers

SYMPTOMS = {"exception", "no_return", "wrong_type", "wrong_shape", "not_finite"}


def outcome(verdict: Verdict) -> str:
    if verdict.status != "incorrect":
        return verdict.status
    if verdict.mistake is None:
        return "no name"
    return "a symptom" if verdict.mistake in SYMPTOMS else "a cause"


def verdicts_on(answers: list[Answer]) -> list[Verdict]:
    return [check(answer.exercise, answer.function) for answer in answers]


def main() -> None:
    edits.SEARCH_SECONDS = 5  # so that no count depends on the machine
    answers = list(written_answers())
    verdicts = verdicts_on(answers)
    counts = Counter(
        ("Wrong" if answer.fault else "Right", outcome(verdict))
        for answer, verdict in zip(answers, verdicts, strict=True)
    )
    print("| Model-labelled | Verdict | Count |\n|---|---|--:|")
    for (label, words), count in sorted(counts.items()):
        print(f"| {label} | {words} | {count} |")

    print("\n| Without | Verdicts that change | Of those, left with no cause |\n|---|--:|--:|")
    for left_out in diagnoses.DIAGNOSES:
        others = [one for one in diagnoses.DIAGNOSES if one is not left_out]
        with patch.object(diagnoses, "DIAGNOSES", others):
            pairs = zip(verdicts, verdicts_on(answers), strict=True)
        changed = [new for old, new in pairs if new.message != old.message]
        lost = sum(outcome(verdict) != "a cause" for verdict in changed)
        print(f"| `{left_out.__name__}` | {len(changed)} | {lost} |", flush=True)


if __name__ == "__main__":
    main()
