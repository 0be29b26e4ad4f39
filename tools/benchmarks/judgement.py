"""What the checker says to functions, numbers and models that were written without sight of it.

python -m tools.benchmarks.judgement [FILE] [--show]
"""

import argparse
from collections import Counter
from typing import Any

from helpers._kit.checker import Step
from helpers._lessons import all_exercises
from helpers.exercises import Verdict, check
from tools.benchmarks.answers import measured, written_answers

_SYMPTOMS = {"exception", "no_return", "wrong_type", "wrong_shape", "not_finite"}


def outcome(verdict: Verdict) -> str:
    if verdict.status != "incorrect":
        return verdict.status
    if verdict.mistake is None:
        return "no name"
    return "a symptom" if verdict.mistake in _SYMPTOMS else "a cause"


def judged(name: str, answer: object) -> dict[str, Any]:
    verdict = check(name, answer)
    return {"outcome": outcome(verdict), "mistake": verdict.mistake, "message": verdict.message}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?", default="later_answers.toml")
    parser.add_argument("--show", action="store_true", help="print each answer and its verdict")
    options = parser.parse_args()
    counts: Counter[tuple[str, str, str]] = Counter()
    for answer, verdict in measured(written_answers(options.file), judged):
        exercise, fault = all_exercises()[answer.exercise], answer.fault
        kind = "Step" if isinstance(exercise, Step) else type(exercise).__name__
        label = "right" if fault is None else "leak" if fault.startswith("leak:") else "wrong"
        counts[kind, label, verdict["outcome"]] += 1
        if options.show:
            print(f"=== {answer.exercise}, {kind}, {label}, {verdict['outcome']}: {fault}")
            print(f"{answer.code}--- {verdict['mistake']}\n{verdict['message']}\n", flush=True)
    print("| Exercise | Model-labelled | Verdict | Count |\n|---|---|---|--:|")
    for row, count in sorted(counts.items()):
        print(f"| {' | '.join(row)} | {count} |")


if __name__ == "__main__":
    main()
