import re
import tracemalloc
from datetime import timedelta
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import openpyxl
import pandas as pd
import pytest

from helpers.datasets import load_autos
from helpers.scoring import save_predictions
from helpers.tables import _workbook, read_table

pytestmark = [pytest.mark.slow, pytest.mark.every_stack]

# Made-up rows with formulas, formats, a merged title, a remark and a sum, from LibreOffice 7.4.
LIBREOFFICE = Path(__file__).with_name("saved_by_libreoffice.xlsx")
ROWS = [["size", "price"], [1, 10], [2, 20], [3, 30]]


@pytest.fixture
def save(tmp_path):
    def save(rows, merge=None, **cells):
        book = openpyxl.Workbook()
        for row in rows:
            book.active.append(row)
        for place, value in cells.items():
            book.active[place] = value
        if merge:
            book.active.merge_cells(merge)
        book.save(tmp_path / "book.xlsx")
        return tmp_path / "book.xlsx"

    return save


def rewrite(file, part, change):
    with ZipFile(file) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        for name, data in parts.items():
            archive.writestr(name, change(data) if part in name else data)
    return file


def test_a_workbook_from_a_spreadsheet_program():
    with pytest.raises(ValueError, match="sheet='Sales'"):
        read_table(LIBREOFFICE)
    with pytest.raises(ValueError, match=r"line 9.*totals='skip'"):
        read_table(LIBREOFFICE, sheet="Sales")
    table = read_table(LIBREOFFICE, sheet="Sales", totals="skip")
    _, beside, _ = table.attrs["notes"]
    assert "beside the table, first on line 5" in beside
    assert table.fillna("").to_dict("list") == {
        "day": [f"2024-03-0{day}" for day in range(4, 9)],
        "zip": ["02134", "10001", "07030", "50010", "02134"],
        "town": ["Orléans", "Köln", "=Ames", "Köln", "Ames"],
        "count": [2, 1, 4, 3, 5],
        "each": [1.125, 1200, -999.125, 64.25, 8],
        "discount": [0.05, 0, 0.1, 0, 0.2],
        "paid": [2.25, 1200, -3996.5, 192.75, 40],
        "gift": ["", "", "yes", "", "yes"],
    }


def test_typed_cells_are_left_as_they_are(save):
    file = save([["a", "b"], [-999.125, 0], [1.5, 0]])
    assert read_table(file, missing=["-999.125"])["a"].isna().tolist() == [True, False]
    assert read_table(file, missing=[-999.125])["a"].isna().tolist() == [True, False]
    assert read_table(file, text=["a"])["a"].tolist() == ["-999.125", "1.5"]
    assert read_table(file, header=False, skip_lines=[1])["column 2"].tolist() == [0, 0]


def test_empty_formatted_cells_take_no_room(save):
    empty = b"".join(b'<row r="%d"><c r="XFD%d" s="0"/></row>' % (n, n) for n in range(9, 20_000))
    last = b'<row r="1048576"><c r="XFD1048576" s="0"/></row></sheetData>'
    file = rewrite(save(ROWS), "sheet1", lambda xml: xml.replace(b"</sheetData>", empty + last))
    tracemalloc.start()
    table = read_table(file)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert table.to_numpy().tolist() == ROWS[1:]
    assert peak < 20e6


def test_a_remark_far_from_the_table_is_skipped(save):
    table = read_table(save(ROWS, XFD3="check this"))
    assert table.to_numpy().tolist() == ROWS[1:]
    assert table.attrs["notes"] == ["Skipped what is beside the table, first on line 3."]


def test_a_workbook_that_unpacks_to_too_much_is_refused(save):
    file = save(ROWS)
    with ZipFile(file, "a", ZIP_DEFLATED, compresslevel=1) as book, book.open("big", "w") as part:
        for _ in range(501):
            part.write(bytes(10**6))
    with pytest.raises(ValueError, match=r"501 MB\. The limit is 500 MB"):
        read_table(file)


def test_cells_merged_down_the_rows_are_noted(save):
    [note] = read_table(save(ROWS, merge="A2:A3")).attrs["notes"]
    assert "Merged cells, such as A2:A3" in note


@pytest.mark.parametrize(("result", "noted"), [(b"", True), (b"0", True), (b"20", False)])
def test_formulas_that_were_never_calculated_are_noted(save, result, noted):
    def with_result(xml):
        return re.sub(rb"</f><v ?(/>|></v>)", b"</f><v>%s</v>" % result, xml)

    file = rewrite(save(ROWS, B3="=A3*10"), "sheet1", with_result)
    assert any("Formulas" in note for note in read_table(file).attrs["notes"]) == noted


def test_styles_that_cannot_be_read(save):
    file = rewrite(save(ROWS), "styles", lambda xml: xml.replace(b"</fills>", b"<fill/></fills>"))
    with pytest.raises(ValueError, match=r"not a readable workbook.*Save it again"):
        read_table(file)


def test_an_empty_workbook(save):
    with pytest.raises(ValueError, match="empty"):
        read_table(save([]))


def test_numbers_typed_as_text_in_a_workbook_are_not_guessed(tmp_path):
    file = tmp_path / "sales.xlsx"
    pd.DataFrame({"real": [1.234, 5.678], "typed": ["1.200", "35.000"]}).to_excel(file, index=False)
    with pytest.raises(ValueError, match=r"in 'typed'.*decimal="):
        read_table(file)
    for decimal, typed in [(",", [1200, 35000]), (".", [1.2, 35])]:
        table = read_table(file, decimal=decimal)
        assert table.to_dict("list") == {"real": [1.234, 5.678], "typed": typed}


@pytest.fixture
def cars_workbook(tmp_path):
    load_autos().to_excel(tmp_path / "cars.xlsx", index=False)
    return tmp_path / "cars.xlsx"


def test_a_long_workbook_shows_progress(cars_workbook, monkeypatch, capsys):
    monkeypatch.setattr(_workbook, "_ROWS_PER_PROGRESS_LINE", 80)
    assert len(read_table(cars_workbook)) == 193
    assert capsys.readouterr().out.splitlines() == [
        "Read 80 rows of the workbook…",
        "Read 160 rows of the workbook…",
    ]


def test_a_workbook_that_is_damaged_halfway_down(cars_workbook):
    rewrite(cars_workbook, "sheet1", lambda xml: xml[: len(xml) // 2])
    with pytest.raises(ValueError, match=r"cars\.xlsx: this is not a readable workbook"):
        read_table(cars_workbook)


def test_durations_are_hours_and_are_saved_as_they_were(save, tmp_path):
    durations = [timedelta(hours=hours) for hours in (2.5, 0.25, 0)]
    table = read_table(save([["worked"], *zip(durations)]))
    assert table["worked"].tolist() == [2.5, 0.25, 0]
    predictions = pd.DataFrame({"prediction": 1.0}, table.index)
    saved = openpyxl.load_workbook(save_predictions(table, predictions, tmp_path / "out.xlsx"))
    assert [cell.value for cell in saved.active["A"][1:]] == durations
