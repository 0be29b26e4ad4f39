"""What the text invites a reader to try turns out as it says."""

from helpers._kit.cells import Tag
from tests.lessons.reader import Reader, gone_further


def test_try_this_on_the_degree_and_the_kind_of_feature():
    reader = Reader("05").runs("explorers.polynomial_fit")
    reader.sets(degree="8")
    training = reader.sees("Training RMSE")
    assert reader.sees("validation RMSE") > reader.explorer.picture.figure.axes[1].get_ylim()[1]
    assert "prefers degree 1" in reader.sets(kind="powers of 1/x")
    for degree in "234":  # these do little harm
        reader.tries(degree=degree)
        assert reader.sees("validation RMSE") < 2.9
    reader.sets(kind="powers of √x")
    reader.tries(degree=str(reader.sees("prefers degree")))
    assert 2.67 < reader.sees("validation RMSE") < 3
    reader.try_this.says("8", str(training), "powers of 1/x", "1", "powers of √x", "2.67")


def test_go_further_labels_the_explorer_in_litres():
    reader = gone_further("05")
    code = 'explorers.polynomial_fit(cars["horsepower"], litres.rename("litres per 100 km"))'
    reader.text_in(Tag.GO_FURTHER).says(f"`{code}`")
    shown = reader.types(code)
    assert "litres per 100 km" in shown
    assert "miles per gallon" not in shown


def test_degree_7_predicts_a_negative_mileage_where_the_text_says():
    reader = Reader("05").runs("def powers", "def fit_to_twelve")
    reader.text_after("fit_to_twelve(degree, seed=2)").says("7", "140")
    _, theta, _ = reader.names["fit_to_twelve"](7, seed=2)
    assert reader.names["powers"](140.0, 7) @ theta < 0
