"""A second file, read with the types of the first."""

import pytest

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


def test_a_column_of_numbers_may_be_all_gaps(read):
    count = read("zip,count\n1,-\n2,-\n", like=read(FIRST))["count"]
    assert count.dtype == float
    assert count.isna().all()


def test_a_word_among_the_numbers_is_refused_with_a_remedy(read):
    content, first = "zip,count\n1,4\n2,many\n", read(FIRST)
    with pytest.raises(ValueError, match=r"'count' is numbers in the first.*line 3.*'many'\]"):
        read(content, like=first)
    assert read(content, like=first, missing=["many"])["count"].isna().tolist() == [False, True]


def test_the_decimal_mark_and_the_markers_carry_over(read):
    first = read('land,weight\nNA,"2,5"\nZA,lost\n', missing=["lost"])
    second = read('land,weight\nNA,"1,250"\nlost,1\n', like=first)
    assert second.fillna("").to_numpy().tolist() == [["NA", 1.25], ["", 1]]


def test_percentages_in_only_one_file_are_noted(read):
    [note] = read("zip,share\n1,0.05\n", like=read(FIRST)).attrs["notes"]
    assert "'share' has % in one file only" in note
