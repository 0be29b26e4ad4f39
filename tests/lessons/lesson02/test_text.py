"""What the text of lesson 02 says and invites."""

from helpers._kit.cells import Tag
from tests.lessons.reader import Reader, gone_further


def test_descent_crawls_arrives_or_diverges_by_its_rate_and_not_by_its_start():
    reader = Reader("02").runs(
        "def cost", "def derivatives", "def descend", "load_ames()", "_path("
    )
    assert "on its way" in reader.sets(alpha="0.01", steps="200")
    assert reader.sees("current J =") > 1.3 * reader.sees("lowest possible J is")
    assert "Converged" in reader.sets(alpha="0.501")
    alpha = reader.explorer.controls["alpha"]
    two_notches_up = f"{alpha.value * 10 ** (2 * alpha.step):.3g}"
    assert "Diverging" in reader.sets(alpha=two_notches_up)
    for start0, start1 in [("-999", "-999"), ("999", "-999"), ("999", "999")]:
        assert "Converged" in reader.tries(alpha="0.501", start0=start0, start1=start1)
    reader.try_this.says("0.01", "200", "0.501", "200", two_notches_up, "0.501")


def test_the_start_decides_which_dip_descent_ends_in():
    reader = Reader("02").runs("def two_dips")
    assert "Stuck" in reader.explorer.readout
    on_the_right = reader.sees("with cost")
    reader.tries(start="-2")
    reader.try_this.says(f"{on_the_right}", f"{reader.sees('with cost')}", "0.12", "0.13")
    assert "global" in reader.sets(start="0.12")
    assert "Stuck" in reader.sets(start="0.13")


def test_centred_areas_arrive_in_a_few_steps_and_plain_ones_not_in_fifty():
    reader, code = gone_further("02"), "explorers.descent_path(areas - areas.mean(), prices)"
    reader.text_in(Tag.GO_FURTHER).says(f"`{code}`")
    reader.types(code)
    assert "Converged" in reader.tries(alpha="1", steps="20")
    for alpha in (0.3, 0.5, 0.55, 0.58):
        [cost] = reader.works_out(f"cost(areas, prices, *descend(areas, prices, {alpha}, 50)[-1])")
        assert cost > 1597.5
