"""What each diagnosis adds: how many verdicts change without it."""

from unittest.mock import patch

from helpers._kit.checker import diagnoses
from helpers._kit.checker.diagnoses import edits
from helpers.exercises import check
from tools.benchmarks.answers import measured, written_answers
from tools.benchmarks.judgement import outcome


def changed_without(name: str, answer: object) -> dict[str, str]:
    """For each diagnosis whose absence changes the verdict, what is left."""
    edits.SEARCH_SECONDS = 5  # so that no count depends on the machine
    verdict, changes = check(name, answer), {}
    for left_out in [] if verdict else diagnoses.DIAGNOSES:
        others = [one for one in diagnoses.DIAGNOSES if one is not left_out]
        with patch.object(diagnoses, "DIAGNOSES", others):
            without = check(name, answer)
        if without.message != verdict.message:
            changes[left_out.__name__] = outcome(without)
    return changes


def main() -> None:
    changes = [one for _, one in measured(written_answers("answers.toml"), changed_without)]
    print("| Without | Verdicts that change | Of those, left with no cause |\n|---|--:|--:|")
    for diagnosis in diagnoses.DIAGNOSES:
        left = [one[diagnosis.__name__] for one in changes if diagnosis.__name__ in one]
        print(f"| `{diagnosis.__name__}` | {len(left)} | {len(left) - left.count('a cause')} |")


if __name__ == "__main__":
    main()
