"""A second file, read with the types of the first."""

import json
import pickle

import pandas as pd
import pytest

from helpers.tables import read_table

pytestmark = [pytest.mark.slow, pytest.mark.every_stack]

FIRST = "zip,coupon,count,share\n07030,VIP,1,5%\n98101,,2,10%\n"


def test_columns_keep_their_types_in_any_order(read):
    second = read("count,coupon,extra,zip\n03,,1,98101\n", like=read(FIRST))
    assert second.dtypes.astype(str).to_dict() == {
        "count": "int64",
        "coupon": "str",
        "extra": "int64",
        "zip": "str",
    }
    assert second.fillna("").to_numpy().tolist() == [[3, "", 1, "98101"]]
    assert second.attrs["notes"] == []


def test_a_column_of_numbers_may_be_all_missing(read):
    count = read("zip,count\n1,None\n2,None\n", like=read(FIRST))["count"]
    assert count.dtype == float
    assert count.isna().all()


def test_a_word_among_the_numbers_is_refused_with_a_remedy(read):
    content, first = "zip,count\n1,4\n2,many\n", read(FIRST)
    with pytest.raises(ValueError, match=r"'count' holds numbers in the first.*line 3.*'many'\]"):
        read(content, like=first)
    assert read(content, like=first, missing=["many"])["count"].isna().tolist() == [False, True]


def test_the_decimal_mark_and_the_markers_carry_over(read):
    first = read('land,weight\nNA,"2,5"\nZA,lost\n', missing=["lost"])
    second = read('land,weight\nNA,"1,250"\nlost,1\n', like=first)
    assert second.fillna("").to_numpy().tolist() == [["NA", 1.25], ["", 1]]


def test_the_encoding_carries_over_to_what_is_not_unicode(read):
    first = read("town,n\nŁódź,1\n".encode("cp1250"), encoding="cp1250")
    for encoding in ("cp1250", "utf-8", "utf-16"):
        second = read("town,n\nGdańsk,1\n".encode(encoding), like=first)
        assert (second["town"].item(), second.attrs["notes"]) == ("Gdańsk", [])


@pytest.mark.parametrize(
    ("first", "options", "second", "expected"),
    [
        ("a\n1,5\n2,5\n", {"sep": ";"}, "a\n3,5\n", [[3.5]]),
        ("a:b\n1:2\n", {"sep": ":"}, "a:b\n3:4\n", [[3, 4]]),
        ("a:b\n1:2\n", {"sep": ":"}, "a,b\n3,4\n", [[3, 4]]),
        ("1,2\n3,4\n", {"header": False}, "5,6\n7,8\n", [[5, 6], [7, 8]]),
        ("Title\n2019,2020\n3,4\n", {"header": 2}, "2019,2020\n5,6\n7,8\n", [[5, 6], [7, 8]]),
        ("a,b\nkg,cm\n3,4\n", {"skip_lines": [2]}, "a,b\nkg,cm\n5,6\n", [[5, 6]]),
        ("a,b\nkg,cm\n3,4\n", {"skip_lines": [2]}, "a,b\n5,6\n7,8\n", [[5, 6], [7, 8]]),
        ("a,b\n1,2\na,b\n3,4\n", {"skip_lines": [3]}, "a,b\n5,6\n7,8\n", [[5, 6], [7, 8]]),
        ("a;b\n1.5;1.200\n2;950\n", {"decimal": ","}, "a;b\n2.5;3.400\n", [[2.5, 3400]]),
        ("a,b\nx,1\nTotal,1\n", {"totals": "skip"}, "a,b\ny,2\nTotal,2\n", [["y", 2]]),
        ("a,b\n1,2\n3\n5,6\n", {"short_lines": "skip"}, "a,b\n7\n8,9\n4,5\n", [[8, 9], [4, 5]]),
        ("a,b\n1,2\n", {"dashes": "zero"}, "a,b\n-,4\n", [[0, 4]]),
        (
            "a,b\n甲,2\n".encode("gbk"),
            {"encoding": "gbk"},
            "a,b\n城区,4\n".encode("gbk"),
            [["城区", 4]],
        ),
        ("d,n\n01/02/2024,1\n", {"day_first": True}, "d,n\n03/04/2024,1\n", [["2024-04-03", 1]]),
    ],
)
def test_every_keyword_carries_over_and_costs_no_row(read, first, options, second, expected):
    assert read(second, like=read(first, **options)).to_numpy().tolist() == expected


def test_the_sheet_carries_over_and_truth_values_keep_one_spelling(read, tmp_path):
    with pd.ExcelWriter(tmp_path / "book.xlsx") as book:
        for name in ("Notes", "Sales"):
            pd.DataFrame({"promo": [True, False], "from": name}).to_excel(
                book, sheet_name=name, index=False
            )
    first = read_table(tmp_path / "book.xlsx", sheet="Sales")
    assert read_table(tmp_path / "book.xlsx", like=first).equals(first)
    assert read("promo,from\nTRUE,x\nfalse,y\n", like=first)["promo"].equals(first["promo"])


def test_what_a_table_remembers_survives_pandas(read):
    first = read("a,b\nlost,1\n2,2\n", missing=["lost"])
    assert json.loads(json.dumps(first.attrs)) == {"notes": [], "file": "table.csv"}
    for changed in (first[first["b"] > 1].assign(c=1), pickle.loads(pickle.dumps(first))):
        assert read("a,b\nlost,1\n", like=changed)["a"].isna().all()
