"""What the text of lesson 04 says and invites."""

import pytest

from helpers._kit.cells import Tag
from tests.lessons.reader import Reader, at_the_end, gone_further


def test_a_little_decay_helps_and_only_whole_batches_bear_a_large_rate():
    reader = Reader("04").runs("explorers.tuning")
    before = reader.sees("which is")
    reader.sets(decay="1")
    after = reader.sees("which is")
    reader.sets(decay="10")
    assert reader.sees("which is") > after
    reader.tries(decay="0")
    reader.sets(batch_size="2,930")
    assert reader.sees("which is") > 1000
    reader.sets(alpha="0.3")
    assert reader.sees("which is") < 5
    assert "Diverged" in reader.sets(batch_size="1")

    reader.try_this.says("1", f"{before:g}%", f"{after:g}%", "10", "1", "2,930", "0.3", "1")


def test_past_the_stability_limit_only_the_sharp_part_grows():
    reader = Reader("04")
    reader.text_after("eigen_directions").says(
        "1 − 1.1 × 1.5 = −0.65", "`alpha=1.1`", "`alpha=1.4`"
    )
    assert "sharp: λ = 1.5, so × −0.65" in reader.runs("C = ", "eigen_directions").shown
    reader.edits("alpha=1.1", "alpha=1.4")
    shown = reader.runs("C = ", "eigen_directions").shown
    assert "flat: λ = 0.5, so × 0.3 per step”, falls" in shown
    assert "sharp: λ = 1.5, so × −1.1 per step”, rises" in shown


@pytest.mark.slow
def test_the_explorer_gives_the_answer_to_go_further_for_both_designs():
    logged, code = gone_further("04"), "explorers.tuning(X_logged, y)"
    [(question, answer)] = logged.text_in(Tag.GO_FURTHER).folds
    question.says("1", "0.03", f"`{code}`")
    logged.types(code)
    ends = []
    for reader in [at_the_end("04"), logged]:
        reader.tries(batch_size="1", alpha="0.03")
        ends.append(f"{reader.sees('which is'):.0f}%")
    answer.says(*ends)
