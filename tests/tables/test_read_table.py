from unicodedata import normalize
from zipfile import ZipFile

import numpy as np
import openpyxl
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pandas.testing import assert_frame_equal

from helpers.datasets import data_path, load_ames, load_autos
from helpers.tables import _workbook, read_table

CLEAN = """\
town,zip,price,area,veneer
Orléans,02134,1200,55.5,None
Köln,10001,35000,,Brick
Ames,50010,780,64.25,None
"""
EXPECTED = pd.DataFrame(
    {
        "town": ["Orléans", "Köln", "Ames"],
        "zip": ["02134", "10001", "50010"],
        "price": [1200, 35000, 780],
        "area": [55.5, np.nan, 64.25],
        "veneer": ["None", "Brick", "None"],
    }
)
EUROPEAN = CLEAN.replace(",", ";").replace(".", ",")


@pytest.fixture
def read(tmp_path):
    def read(content, **options):
        file = tmp_path / "table.csv"
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_table(file, **options)

    return read


SAVED = {
    "clean": CLEAN,
    "windows line ends": CLEAN.replace("\n", "\r\n"),
    "old mac line ends": CLEAN.replace("\n", "\r"),
    "tabs": CLEAN.replace(",", "\t"),
    "decimal commas": EUROPEAN,
    "european thousands": EUROPEAN.replace("1200", "1.200 €").replace("35000", "35.000 €"),
    "dollars among decimal commas": EUROPEAN.replace("1200", "$1,200"),
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.replace(",", "\t").encode("utf-16"),
    "windows-1252": EUROPEAN.encode("cp1252"),
    "decomposed accents": normalize("NFD", CLEAN),
    "padded": CLEAN.replace(",", "  ,  "),
    "empty rows": "\n" + CLEAN.replace("\n", "\n,,,,\n\n"),
    "title": "Sales, spring\nExported by the shop\n\n" + CLEAN,
    "more title than table": "Note\n" * 9 + EUROPEAN,
    "padded title": "Sales;;;;\n;;;;\n" + EUROPEAN,
    "footnote": CLEAN + "\nSource: the shop\n",
    "empty columns": "".join(f",{line},\n" for line in CLEAN.splitlines()),
    "dollars": CLEAN.replace("1200", '"$1,200"').replace("35000", '"$35,000"'),
    **{f"gap {gap}": CLEAN.replace(",,", f",{gap},") for gap in ["?", "NA", "-", "#DIV/0!"]},
}


@pytest.mark.parametrize("form", SAVED)
def test_a_file_as_people_save_it_reads_like_a_clean_one(read, form):
    assert_frame_equal(read(SAVED[form]), EXPECTED)


@pytest.mark.parametrize(("name", "load"), [("ames.csv", load_ames), ("autos.csv", load_autos)])
def test_the_courses_own_files(name, load):
    assert_frame_equal(read_table(data_path(name)), load())


@given(st.lists(st.floats(-1e12, 1e12), min_size=2, max_size=8), st.sampled_from(".,"))
def test_numbers_survive_exactly(tmp_path_factory, values, decimal):
    file = tmp_path_factory.mktemp("numbers") / "table.csv"
    table = pd.DataFrame({"hint": 0.5, "value": values})
    table.to_csv(file, sep=";", decimal=decimal, index=False)
    assert read_table(file)["value"].tolist() == values


def test_a_workbook(tmp_path):
    book, file = openpyxl.Workbook(), tmp_path / "sales.xlsx"
    rows = EXPECTED.astype({"zip": int}).astype(object).replace({np.nan: None}).to_numpy().tolist()
    for row in [["Sales"], [], [*EXPECTED], *rows]:
        book.active.append(row)
    book.active["B4"].number_format = "00000"
    book.create_sheet("Notes")
    book.save(file)
    assert_frame_equal(read_table(file), EXPECTED)

    book["Notes"]["A1"] = "more"
    book.save(file)
    with pytest.raises(ValueError, match="sheet='Sheet'"):
        read_table(file)
    assert_frame_equal(read_table(file, sheet="Sheet"), EXPECTED)

    book["Notes"].sheet_state = "hidden"
    book.save(file)
    assert_frame_equal(read_table(file), EXPECTED)


@pytest.mark.parametrize(
    ("content", "message", "options", "column"),
    [
        ("a;b\n1.200;1\n3.500;2\n", "'1.200' on line 2.*decimal=", {"decimal": ","}, [1200, 3500]),
        ("a;b\n1,200;1\n3,500;2\n", "decimal=", {"decimal": ","}, [1.2, 3.5]),
        ("1,2\n3,4\n", "header=False", {"header": False}, [1, 3]),
        ("2019,2020\n3,4\n", "header=1", {"header": 1}, [3]),
        ("a,b\nkg,cm\n3,4\n5,6\n", r"skip_lines=\[2\]", {"skip_lines": [2]}, [3, 5]),
        ("Sales, spring\na,b\n3,4\n5,6\n", "header=2", {"header": 2}, [3, 5]),
        ("a,b\nx,1\ny,2\nTotal,3\n", r"skip_lines=\[4\]", {"skip_lines": [4]}, ["x", "y"]),
        ("a,b\n1,2\na,b\n3,4\n", r"skip_lines=\[3\]", {"skip_lines": [3]}, [1, 3]),
        ("a,b\n1,2\n3,$1,200\n5,6\n", r"line 3 has more cells", {"skip_lines": [3]}, [1, 5]),
        ("a;b\n1.5;1\n2,5;2\n", r"text=\['a'\]", {"text": ["a"]}, ["1.5", "2,5"]),
        ("a,b\n$1,1\n€2,2\n", "mixes the units", {"text": "a"}, ["$1", "€2"]),
        ("a;b\nЃорѓе;1\n".encode("cp1251"), "encoding=", {"encoding": "cp1251"}, ["Ѓорѓе"]),
    ],
)
def test_an_ambiguity_names_the_keyword_that_settles_it(read, content, message, options, column):
    with pytest.raises(ValueError, match=message):
        read(content)
    assert read(content, **options).iloc[:, 0].tolist() == column


def test_numbers_typed_as_text_in_a_workbook_are_not_guessed(tmp_path):
    file = tmp_path / "sales.xlsx"
    pd.DataFrame({"real": [1.234, 5.678], "typed": ["1.200", "35.000"]}).to_excel(file, index=False)
    with pytest.raises(ValueError, match=r"in 'typed'.*decimal="):
        read_table(file)
    for decimal, typed in [(",", [1200, 35000]), (".", [1.2, 35])]:
        table = read_table(file, decimal=decimal)
        assert table.to_dict("list") == {"real": [1.234, 5.678], "typed": typed}


def test_what_was_assumed_is_noted(read):
    table = read("Title\na,a,c\n" + "1,(2),5%\n" * 9 + "soon,−3,6%\n")
    assert table.iloc[-2:].to_dict("list") == {"a": ["1", "soon"], "a (2)": [-2, -3], "c": [5, 6]}
    notes = " ".join(table.attrs["notes"])
    for fact in ["line 2", "'a (2)'", "'soon' on line 12", "Removed %"]:
        assert fact in notes


@given(st.text(st.characters(categories=["L", "Sm"]), min_size=1, max_size=6))
def test_utf_8_is_never_taken_for_another_encoding(tmp_path_factory, letters):
    file = tmp_path_factory.mktemp("letters") / "table.csv"
    file.write_text(f"word,n\nxx{letters},1\n", "utf-8")
    assert read_table(file)["word"][0] == f"xx{letters}"


def test_a_single_column(read):
    assert read('price\n"$1,200"\n5\n')["price"].tolist() == [1200, 5]


def test_na_can_be_kept_as_a_label(read):
    assert read("country,n\nNA,1\nZA,2\n", missing=[])["country"].tolist() == ["NA", "ZA"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "empty"),
        ("".encode("utf-8-sig"), "empty"),
        ("".encode("utf-16"), "empty"),
        (",,\n,,\n", "empty"),
        ("a,b\n", "no rows"),
        ('a,b\n1,"2\n3,4\n', "unclosed quote"),
        ("a,b\n" + "1,2\n" * 300 + "1,2,3\n", "line 302"),
        ("a,b,c\nx,$1,200,2\ny,$3,500,4\n", "line 1 looks like the column names"),
    ],
)
def test_a_broken_file_names_its_cause(read, content, message, caplog):
    with pytest.raises(ValueError, match=rf"table\.csv: .*{message}"):
        read(content)
    assert not caplog.text


def test_files_that_are_refused(tmp_path):
    with pytest.raises(FileNotFoundError, match="Relative paths"):
        read_table(tmp_path / "absent.csv")
    for name, size, message in [
        ("huge.csv", 501_000_000, "limit is 500 MB"),
        ("old.xls", 9, "CSV or xlsx"),
        ("broken.xlsx", 9, "not a readable workbook"),
    ]:
        with (tmp_path / name).open("wb") as file:
            file.truncate(size)
        with pytest.raises(ValueError, match=message):
            read_table(tmp_path / name)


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
    with ZipFile(cars_workbook) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    with ZipFile(cars_workbook, "w") as archive:
        for name, data in parts.items():
            archive.writestr(name, data[: len(data) // 2] if "sheet1" in name else data)
    with pytest.raises(ValueError, match=r"cars\.xlsx: this is not a readable workbook"):
        read_table(cars_workbook)
