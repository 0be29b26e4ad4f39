"""What the checker says to functions, numbers and models that were written after it."""

from collections import Counter
from contextlib import chdir
from tempfile import TemporaryDirectory

import matplotlib.pyplot as plt

from helpers._lessons import all_exercises
from helpers.exercises import check
from tools.benchmarks.answers import written_answers
from tools.benchmarks.diagnoses import outcome


def main() -> None:
    plt.switch_backend("agg")
    counts: Counter[tuple[str, str, str]] = Counter()
    for name, fault, _, answer in written_answers("later_answers.toml"):
        kind = type(all_exercises()[name]).__name__
        label = "right" if fault is None else "leak" if fault.startswith("leak:") else "wrong"
        with TemporaryDirectory() as folder, chdir(folder):  # so that each has its look at 2010
            verdict = check(name, answer)
        counts[kind if kind in ("Task", "Result") else "Step", label, outcome(verdict)] += 1
    print("| Exercise | Model-labelled | Verdict | Count |\n|---|---|---|--:|")
    for row, count in sorted(counts.items()):
        print(f"| {' | '.join(row)} | {count} |")


if __name__ == "__main__":
    main()
