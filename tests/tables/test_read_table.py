from unicodedata import normalize

import numpy as np
import openpyxl
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pandas.testing import assert_frame_equal

from helpers.datasets import data_path, load_ames, load_autos
from helpers.tables import read_table

pytestmark = [pytest.mark.slow, pytest.mark.every_stack]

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
    "spaces": CLEAN.replace(",,", ",NA,").replace(",", "   "),
    "late trailing comma": CLEAN.replace("64.25,None", "64.25,None,,"),
    "utf-32": CLEAN.encode("utf-32"),
    "dollars in accounting format": CLEAN.replace("1200", '" $1,200 "').replace("780", " $780 "),
    **{
        f"missing {cell}": CLEAN.replace(",,", f",{cell},") for cell in ["?", "NA", "--", "#DIV/0!"]
    },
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
        ("a,b\nx,1\ny,2\nTotal,3\n", "line 4.*totals=", {"totals": "skip"}, ["x", "y"]),
        ("a,b\n1,2\na,b\n3,4\n", r"skip_lines=\[3\]", {"skip_lines": [3]}, [1, 3]),
        ("a,b\n1,2\n3,$1,200\n5,6\n", r"line 3 has more cells", {"skip_lines": [3]}, [1, 5]),
        ("a;b\n1.5;1\n2,5;2\n", r"text=\['a'\]", {"text": ["a"]}, ["1.5", "2,5"]),
        ("a,b\n$1,1\n€2,2\n", "mixes the units", {"text": "a"}, ["$1", "€2"]),
        ("a;b\nЃорѓе;1\n".encode("cp1251"), "encoding=", {"encoding": "cp1251"}, ["Ѓорѓе"]),
        ("a;b\nОмск;1\n".encode("cp1251"), "'cp1251' for", {"encoding": "cp1251"}, ["Омск"]),
        ("a,b\n城区,1\n".encode("gbk"), "'gbk' for Chinese", {"encoding": "gbk"}, ["城区"]),
        ("a,b\n€€€€,1\n".encode("cp1252"), "'cp1252'", {"encoding": "cp1252"}, ["€€€€"]),
        ("a,b\n25:30,1\n-,2\n", "dashes='zero'", {"dashes": "zero"}, [25.5, 0]),
        ("a,b\n$5.50,1\n - ,2\n", "in 'a'.*dashes='zero'", {"dashes": "zero"}, [5.5, 0]),
    ],
)
def test_an_ambiguity_names_the_keyword_that_settles_it(read, content, message, options, column):
    with pytest.raises(ValueError, match=message):
        read(content)
    assert read(content, **options).iloc[:, 0].tolist() == column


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
    assert read_table(file)["word"][0] == normalize("NFC", f"xx{letters}")


@pytest.mark.parametrize("words", [["xxé", "xx€"], ["Caf€", "Cafè"], ["charset=cp1252", "é"]])
def test_short_utf_8_that_looks_odd_is_still_utf_8(read, words):
    assert read("word,n\n" + "".join(f"{word},1\n" for word in words))["word"].tolist() == words


@pytest.mark.parametrize(
    ("content", "columns"),
    [
        ('a,b\n"1,250","2,5"\n"2,125",3\n', {"a": [1.25, 2.125], "b": [2.5, 3]}),
        ("size price\n50 100\n60 125\n", {"size": [50, 60], "price": [100, 125]}),
        ("a b\n1,5 2,5\n3,5 4,5\n", {"a": [1.5, 3.5], "b": [2.5, 4.5]}),
        ("price\n1 200\n3 400\n", {"price": [1200, 3400]}),
        ("full name\nAnn Lee\nBo Ray\n", {"full name": ["Ann Lee", "Bo Ray"]}),
        ('a\n"$1,200.00"\n $-  \n $(30.00)\n- $\n', {"a": [1200, 0, -30, 0]}),
        ('a\n"1,20,000"\n"1,12,00,000.5"\n', {"a": [120_000, 11_200_000.5]}),
        ("a;b\n12 34 567;1\n", {"a": ["12 34 567"], "b": [1]}),
        ('"a","b"\n"1",5,6\n"2",7,8\n', {"column 1": [1, 2], "a": [5, 7], "b": [6, 8]}),
        ('"Title"\n"a","b"\n"5","6"\n', {"a": [5], "b": [6]}),
        (",2019,2020\n0,5,6\n", {"column 1": [0], "2019": [5], "2020": [6]}),
        ("a,b\n" + "1,2\n" * 300 + "1,2,\n", {"a": [1] * 301, "b": [2] * 301}),
        ("a,b\n1," + "x" * 150_000 + "\n", {"a": [1], "b": ["x" * 150_000]}),
        ('a,b\n"x\ny",1\nz,\n', {"a": ["x\ny", "z"]}),
    ],
    ids=range(14),
)
def test_ways_of_writing_a_table(read, content, columns):
    table = read(content)
    assert {name: table[name].tolist() for name in columns} == columns


def test_lines_are_counted_as_an_editor_counts_them(read):
    content = 'a,b\n"x\ny\nz",1\nfive,5\nsix,6\nseven,7\neight,8\n'
    assert read(content, skip_lines=[6])["b"].tolist() == [1, 5, 7, 8]
    assert "'soon' on line 9" in read(content + "nine,soon\n").attrs["notes"][-1]


@pytest.mark.parametrize(
    "options",
    [
        {"skip_lines": 5},
        {"skip_lines": "5"},
        {"like": "a.csv"},
        {"header": True},
        {"header": 9},
        {"totals": True},
        {"dashes": 0},
        {"day_first": "yes"},
        {"first_year": 1930},
    ],
)
def test_a_keyword_of_the_wrong_kind_is_named(read, options):
    with pytest.raises(ValueError, match=next(iter(options))):
        read(CLEAN, **options)


def test_empty_cells_at_the_end_of_a_line_take_no_room(read):
    assert read("a,b" + "," * 50_000 + "\n" + "1,2\n" * 5000).shape == (5000, 2)


@pytest.mark.parametrize(
    "content", ["," * 50_000 + "x\n" + "1,2\n" * 5000, "," * 51_000_000], ids=["far", "many"]
)
def test_too_many_cells_are_refused(read, content):
    with pytest.raises(ValueError, match=r"cells.*50 million cells"):
        read(content, sep=",")


def test_a_single_column(read):
    assert read('price\n"$1,200"\n5\n')["price"].tolist() == [1200, 5]


@pytest.mark.parametrize("marker", ["-999", -999, "-999.0"])
def test_a_marker_that_is_a_number_has_many_spellings(read, marker):
    table = read("a;b\n-999.0;-999,0\n-999;?\n2.5;-9990\n", missing=[marker])
    assert table.isna().sum().tolist() == [2, 2]


def test_na_can_be_kept_as_a_category(read):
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


def test_a_dash_is_asked_about_only_among_numbers(read):
    content = "a,b,c\n1,–,x\n-,4,-\n"
    with pytest.raises(ValueError, match=r"among the numbers in 'a', 'b'\. Pass"):
        read(content)
    for options in [{"dashes": "missing"}, {"missing": ["-", "–"]}]:
        assert read(content, **options)[["a", "b"]].isna().sum().tolist() == [1, 1]
    assert read(content, dashes="zero").to_numpy().tolist() == [[1, 0, "x"], [0, 4, "-"]]


def test_durations_are_numbers_and_times_of_day_are_not(read):
    first = read("worked,start\n25:30,08:15\n1:45,24:00\n,9:00\n")
    assert first["worked"].fillna(-1).tolist() == [25.5, 1.75, -1]
    assert first["start"].tolist() == ["08:15", "24:00", "9:00"]
    assert first.attrs["notes"] == ["Read the durations in 'worked' as numbers, so 25:30 is 25.5."]
    assert read("worked,start\n2:30,08:15\n", like=first)["worked"].item() == 2.5


def test_minutes_beside_hours_are_never_read_as_one_unit(read):
    races = read("race,n\n45:00,1\n1:30:00,2\n")
    assert races["race"].tolist() == [0.75, 1.5]
    assert read("race,n\n15:00,1\n", like=races)["race"].item() == 0.25
    for first in ("52:10", "52"):
        with pytest.raises(ValueError, match="numbers in the first table, but here has '1:02:00'"):
            read("race,n\n1:02:00,2\n", like=read(f"race,n\n{first},1\n"))
