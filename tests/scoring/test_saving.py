import openpyxl
import pandas as pd
import pytest

from helpers.scoring import save_predictions
from helpers.tables import read_table

ROWS = pd.DataFrame({"=name": ["=1+1", "@Köln"], "zip": ["07030", None], "x": [-1, 2]}, [7, 7])
PREDICTIONS = pd.DataFrame({"prediction": [-1.5, 2.5], "remark": ["=name is new", ""]}, [7, 7])


def test_a_csv_file_holds_no_formula(tmp_path):
    file = save_predictions(ROWS, PREDICTIONS, tmp_path / "out.csv")
    assert file.read_text("utf-8").splitlines() == [
        "\ufeff'=name,zip,x,prediction,remark",
        "'=1+1,07030,-1,-1.5,'=name is new",
        "'@Köln,,2,2.5,",
    ]


def test_a_workbook_holds_no_formula_and_keeps_the_text(tmp_path):
    file = save_predictions(ROWS, PREDICTIONS, tmp_path / "out.xlsx")
    assert "f" not in {c.data_type for row in openpyxl.load_workbook(file).active for c in row}
    assert read_table(file).iloc[0].to_dict() == {**ROWS.iloc[0], **PREDICTIONS.iloc[0]}


def test_nothing_is_overwritten(tmp_path):
    (tmp_path / "out.csv").write_text("mine")
    names = [save_predictions(ROWS, PREDICTIONS, tmp_path / "out.csv").name for _ in range(2)]
    assert names == ["out-2.csv", "out-3.csv"]
    assert (tmp_path / "out.csv").read_text() == "mine"


def test_the_learners_own_columns_keep_their_names(tmp_path):
    file = save_predictions(ROWS.assign(remark="mine"), PREDICTIONS, tmp_path / "out.csv")
    assert [*read_table(file)][-3:] == ["remark", "model prediction", "model remark"]


@pytest.mark.parametrize(
    ("rows", "name", "message"),
    [
        (ROWS[:1], "out.csv", "other rows"),
        (ROWS, "out.txt", r"\.csv or \.xlsx"),
        (ROWS.assign(zip="\x07"), "out.xlsx", "control character"),
    ],
)
def test_a_refusal_leaves_no_file(tmp_path, rows, name, message):
    with pytest.raises(ValueError, match=message):
        save_predictions(rows, PREDICTIONS, tmp_path / name)
    assert not [*tmp_path.iterdir()]
