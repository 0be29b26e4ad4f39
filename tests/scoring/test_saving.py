from datetime import datetime

import openpyxl
import pandas as pd
import pytest

from helpers.scoring import save_predictions
from helpers.tables import read_table

pytestmark = [pytest.mark.slow, pytest.mark.every_stack]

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


GIVEN = [
    ["region", "item", "lot", "count", "price", "cost", "change"],
    ["NA", "1.10", "1E5", "3", "12.50", "$1200", "-"],
    ["EU", "1.1", "2E3", "", "8.00", "$5", "-4"],
    ["AS", "2.20", "4E2", "5", "3.25", "$7", "+2"],
]


@pytest.fixture
def given(tmp_path):
    (tmp_path / "new.csv").write_text("\n".join(map(",".join, GIVEN)))
    return read_table(tmp_path / "new.csv", dashes="missing")


def saved_lines(rows, file):
    file = save_predictions(rows, pd.DataFrame({"prediction": 0.5}, rows.index), file)
    return file.read_text("utf-8-sig").splitlines()


def test_cells_are_saved_as_they_were_given(given, tmp_path):
    def cells(rows):
        return [line.split(",")[:-1] for line in saved_lines(rows, tmp_path / "out.csv")]

    assert cells(given) == GIVEN
    assert cells(given.iloc[[1, 0]]) == [GIVEN[0], GIVEN[2], GIVEN[1]]
    assert cells(given[2:].reset_index(drop=True)) == [GIVEN[0], GIVEN[3]]
    assert cells(given[::-1].reset_index(drop=True)) == [GIVEN[0], *GIVEN[:0:-1]]
    assert cells(given.assign(lot=7))[1] == ["NA", "1.10", "7", *GIVEN[1][3:]]


def test_a_workbook_gets_numbers_where_they_look_the_same(given, tmp_path):
    file = save_predictions(
        given, pd.DataFrame({"prediction": 0.5}, given.index), tmp_path / "o.xlsx"
    )
    row = openpyxl.load_workbook(file).active[2]
    assert [cell.value for cell in row] == ["NA", "1.10", "1E5", 3, 12.5, "$1200", "-", 0.5]
    assert row[4].number_format == "0.00"


def test_decimal_commas_stay_and_the_predictions_get_them_too(tmp_path):
    (tmp_path / "new.csv").write_text("a;b\n1,50;1.200\n")
    lines = saved_lines(read_table(tmp_path / "new.csv"), tmp_path / "out.csv")
    assert lines == ["a;b;prediction", "1,50;1.200;0,5"]


def test_a_workbooks_cells_keep_their_types(tmp_path):
    book, cells = openpyxl.Workbook(), [datetime(2024, 1, 31), True, 0.07, "007"]
    for row in ([*"abcd"], cells):
        book.active.append(row)
    book.active["C2"].number_format = "0%"
    book.save(tmp_path / "new.xlsx")
    rows = read_table(tmp_path / "new.xlsx")
    file = save_predictions(rows, PREDICTIONS[:1].set_axis([0]), tmp_path / "out.xlsx")
    saved = openpyxl.load_workbook(file).active[2]
    assert [cell.value for cell in saved[:4]] == cells
    assert "%" in saved[2].number_format
    assert saved_lines(rows, tmp_path / "out.csv")[1] == "2024-01-31,True,7%,007,0.5"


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


@pytest.mark.parametrize(
    ("numbers", "written"),
    [
        ([13495.23718293, 9612.04, 208512.7], ["13495", "9612", "208510"]),
        ([0.1 + 0.2, 2.718281828e-06, 0], ["0.3", "2.7183e-06", "0"]),
        ([1.7e9 + 0.123456789, 1.7e9 + 20, 1.7e9], ["1700000000.12", "1700000020", "1700000000"]),
    ],
)
def test_predictions_keep_five_digits_that_tell_them_apart(tmp_path, numbers, written):
    rows = pd.DataFrame({"x": [0.123456789] * 3})
    file = save_predictions(rows, pd.DataFrame({"prediction": numbers}), tmp_path / "out.csv")
    assert file.read_text("utf-8").splitlines()[1:] == [f"0.123456789,{cell}" for cell in written]
