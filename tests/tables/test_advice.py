"""What looks odd is pointed out, and doing what the message says gives the right table."""

import ast
import re

import pytest

from helpers.datasets import data_path
from helpers.tables import read_table

pytestmark = [pytest.mark.slow, pytest.mark.every_stack]

KEYWORD = r"\b(\w+)=(\[.*?\]|\".\"|'skip'|\d+|False)"
ROWS = "".join(f"{n},{10 * n}\n" for n in range(1, 7))
RIGHT = [[n, 10 * n] for n in range(1, 7)]


def advice(read, content, options):
    """The keywords in the refusal or the notes. Where one occurs twice, the later."""
    try:
        message = " ".join(read(content, **options).attrs["notes"])
    except ValueError as error:
        message = str(error)
    return {name: ast.literal_eval(value) for name, value in re.findall(KEYWORD, message)}


@pytest.mark.parametrize(
    "content",
    [
        "a,b\n" + ROWS + "\nSource: Office, 2024\n",
        "a,b\n" + ROWS + "21,210\n",
        "a,b\n" + ROWS + "Total,210\nMean,35\n",
        "a,b\n" + ROWS + "Total,210\n",
        "a,b\n" + ROWS[:10] + "a,b\n" + ROWS[10:] + "21,210\n",
        "a,b\n7,$1,200\n" + ROWS + "8,$1,300\nTotal,210\n",
    ],
)
def test_following_all_advice_ends_in_the_right_table(read, content):
    options = {}
    for _ in range(3):
        options |= advice(read, content, options)
    table = read(content, **options)
    assert options
    assert table.to_numpy().tolist() == RIGHT
    assert all(note.startswith("Skipped") for note in table.attrs["notes"])


@pytest.mark.parametrize(
    ("content", "keyword", "other"),
    [
        ("Station,North\nUnit,metric\n\na,b\n" + ROWS, "header=4", "header=1"),
        ("Station,North\nHeight,120\n\na,b\n" + ROWS, "header=4", "header=1"),
        ("a,b\nkg,cm\n" + ROWS, "skip_lines=[2]", "header=1"),
        (ROWS.replace(",", "  "), "header=False", "header=1"),
    ],
)
def test_a_choice_of_readings_offers_the_right_one(read, content, keyword, other):
    with pytest.raises(ValueError, match=rf"{re.escape(keyword)}.*{other}"):
        read(content)
    name, value = keyword.split("=")
    assert read(content, **{name: ast.literal_eval(value)}).to_numpy().tolist() == RIGHT
    assert len(read(content, header=1)) != len(RIGHT)


@pytest.mark.parametrize("missing", ["?", "", "NA"])
def test_a_first_row_with_a_missing_value_does_not_pass_for_names(read, missing):
    with pytest.raises(ValueError, match="header=False"):
        read(f"3,{missing},alfa\n1,120,audi\n2,140,bmw\n")


def test_a_single_column_with_spaces_is_pointed_out(read):
    content = "in metres\na b\n" + ROWS.replace(",", " ").replace("0\n", "00\n") + "by us all\n"
    options = {"header": 2, "skip_lines": [9]}
    options |= advice(read, content, options)
    assert read(content, **options).to_numpy().tolist() == [[n, 100 * n] for n in range(1, 7)]


def test_advice_on_stray_words_keeps_what_already_meant_a_missing_value(read):
    content = "a,b,c\n" + "1,2,x\n" * 6 + "TBD,?,N/A\nsoon,lost,x\n-9,2,x\n"
    options = advice(read, content, {"missing": ["?", "N/A", "-9"]})
    assert read(content, **options).isna().sum().tolist() == [3, 2, 1]
    assert read(content, **advice(read, content, {})).isna().sum().tolist() == [2, 2, 1]


@pytest.mark.parametrize(
    ("content", "lines"),
    [
        ('a\tb\nx\t1\n"big\t2\ny\t3\n24"\t4\n', "3 to 5"),
        ('a,b\n"x",1\n"24\\"",2\n"y",3\n"z",4\n', "3 to 4"),
        ('a,b\nx,1\n",2\n",3\ny,4\n', "3 to 4"),
    ],
)
def test_lines_that_became_no_row_are_noted(read, content, lines):
    [note] = read(content).attrs["notes"]
    assert f"joins lines into one row: {lines}" in note
    example = re.search(r'".*"', note)[0]
    assert read(f"a,b\n{example},1\ny,2\n")["a"].tolist() == ['24" screen', "y"]


def test_a_cell_of_several_lines_gets_no_advice(read):
    table = read('note,town,y\n"two\nlines",a,1\n"1 Main St, Apt 3\nAmes",b,2\n')
    assert table.attrs["notes"] == []
    assert table["y"].tolist() == [1, 2]


def test_na_among_categories_is_noted_unless_numbers_use_it_too(read):
    content = "region,a\nNA,1\nEU,2\n"
    assert read(content, **advice(read, content, {}))["region"].tolist() == ["NA", "EU"]
    assert read(content + "EU,NA\n").attrs["notes"] == []


@pytest.mark.parametrize("cell", ["{} cc", "{}kg", "USD {}", "R$ {}", "<{}", "{}-"])
def test_text_that_is_mostly_digits_is_noted(read, cell):
    [note] = read("a,b\n" + "".join(f"{cell.format(n)},1\n" for n in (12, 14, 9))).attrs["notes"]
    assert f"{cell.format(12)!r} on line 2. If it holds amounts" in note


def test_thousands_that_could_be_decimals_are_noted(read):
    table = read('a,b\n"1,250",1\n"2,125",2\n')
    assert table["a"].tolist() == [1250, 2125]
    assert "'1,250' on line 2 is read as having a thousands" in table.attrs["notes"][0]


def test_a_last_line_of_lone_text_is_pointed_out(read):
    content = "town,a,b\n" + "".join(f"x,{row}\n" for row in ROWS.split()) + "Source: us\n"
    assert read(content, **advice(read, content, {}))[["a", "b"]].to_numpy().tolist() == RIGHT


def test_mixed_encodings_are_named(read):
    with pytest.raises(ValueError, match="mixes two"):
        read("a,b\nÁvila,1\n".encode() + "Café,2\n".encode("cp1252"))
    assert "mixes two" in read("a,b\nKöln,1\n".encode() + b"Caf\xe9,2\n").attrs["notes"][0]


@pytest.mark.parametrize("name", ["ames.csv", "autos.csv", "new_autos.csv", "insteval.csv"])
def test_a_clean_file_gets_no_note(name):
    assert read_table(data_path(name)).attrs["notes"] == []


def test_identifiers_dates_and_small_sums_get_no_note(read):
    rows = [f"SO-{n},0{n}/01/2024,0{n}.01.2024,0{n}134,{n}\n" for n in (3, 1, 4)]
    assert read("a,b,c,d,e\n" + "".join(rows)).attrs["notes"] == []


@pytest.mark.parametrize("labels", ["1st,2nd,3rd", "596B,12A,7C", "1. White,2. Black,3. Asian"])
def test_labels_with_digits_get_no_note(read, labels):
    rows = "".join(f"{label},1\n" for label in labels.split(",") * 3)
    assert read("a,b\n" + rows).attrs["notes"] == []


@pytest.mark.parametrize(
    "cells",
    [
        ["Good, cheap, fast\nWould buy again", "Slow, late, broken\nNever again"],
        ["1 Main St\nAmes, Iowa", "2 Oak St\nBoone, Iowa"],
        ["Rooms\n3,more", "two\nlines", "and\nagain"],
    ],
)
def test_text_of_several_lines_with_commas_gets_no_note(read, cells):
    table = read("text,y\n" + "".join(f'"{cell}",1\n' for cell in cells))
    assert (table["text"].tolist(), table.attrs["notes"]) == (cells, [])


@pytest.mark.parametrize(("name", "cell"), [("a", "{}"), ("a{}", "${}"), ("a{}", "{} cc")])
def test_what_holds_for_many_columns_is_said_once(read, name, cell):
    rows = [[name.format(n) for n in range(75)], *([cell.format(n)] * 75 for n in (4, 5, 7))]
    [note] = read("\n".join(map(",".join, rows))).attrs["notes"]
    assert re.search("The same goes for .* and (69|70) more", note)
