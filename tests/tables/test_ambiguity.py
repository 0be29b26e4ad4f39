"""What could be read in two ways stops the run, and what the file settles does not."""

import numpy as np
import openpyxl
import pandas as pd
import pytest

from helpers.datasets import load_ames
from helpers.tables import read_table

pytestmark = [pytest.mark.slow, pytest.mark.every_stack]


@pytest.mark.parametrize(
    ("content", "amounts"),
    [
        ("a;b\n1.5;1.200\n2.1;950\n", [1200, 950]),
        ("a,b\nx,1.234\ny,950\n", [1234, 950]),
        ("a,b\nx,1.234 €\ny,12.555 €\n", [1234, 12555]),
        ("a,b\nx,1.200\ny,95\n", [1200, 95]),
        ("a,b\nx,1.200\ny,3.500\nz,12.000\n", [1200, 3500, 12000]),
    ],
)
def test_a_point_that_may_group_thousands(read, content, amounts):
    with pytest.raises(ValueError, match=r"'b'.*line 2.*decimal=\",\" if it is 12\d\d"):
        read(content)
    assert read(content, decimal=",")["b"].tolist() == amounts
    assert read(content, decimal=".")["b"][0] == amounts[0] / 1000


@pytest.mark.parametrize("cells", ["1.234 5.670", "1.125 2", "1.200 950 0.500", "1.200 950 2.5"])
def test_a_point_that_is_plainly_decimal(read, cells):
    table = read("a,b\n" + "".join(f"x,{cell}\n" for cell in cells.split()))
    assert table["b"].tolist() == [float(cell) for cell in cells.split()]


def test_a_short_line(read):
    content = "area,rooms,rent,floor\n50,2,600,1\n88,962,0\n70,3,800,\n60,2,700,4\n"
    with pytest.raises(ValueError, match=r"first line 3, with 3 of 4.*short_lines="):
        read(content)
    assert read(content, short_lines="skip")["rent"].tolist() == [600, 800, 700]
    assert read(content, short_lines="pad")["rooms"].tolist() == [2, 962, 3, 2]


def shops(sizes=(5, 1, 6, 4)):
    rng = np.random.default_rng(0)
    region = np.repeat([*"ABCD"], sizes)
    numbers = rng.integers(10, 500, size=(2, len(region)))
    return pd.DataFrame({"region": region, "shop": "s", "staff": numbers[0], "sales": numbers[1]})


def summary(rows, label, columns=("staff", "sales"), how="sum"):
    return pd.DataFrame([{"shop": label, **rows[[*columns]].agg(how).round(1)}])


def by_region(label, above=False, **options):
    blocks = [[rows, summary(rows, label, **options)] for _, rows in shops().groupby("region")]
    return [part for block in blocks for part in (block[::-1] if above else block)]


def with_region(rows):
    """So that no empty label gives a total away."""
    return rows if "region" in rows else rows.assign(region="A")


WITH_TOTALS = {
    "a sum": [shops(), summary(shops(), "Everything", ["sales"])],
    "a sum on top": [summary(shops(), "World"), shops()],
    "a mean": [shops(), summary(shops(), "Schnitt", how="mean")],
    "a sum and a mean": [shops(), summary(shops(), "Sum"), summary(shops(), "Mean", how="mean")],
    "a footer": [shops(), *(summary(shops(), how, how=how) for how in ("mean", "min", "max"))],
    "subtotals": by_region("Subtotal"),
    "subtotals of one column": by_region("Region total", columns=["sales"]),
    "subtotals without a word": by_region(None),
    "subtotals with a plain label": [*map(with_region, by_region("North"))],
    "a pivot table": [
        *map(with_region, [*by_region("North", above=True), summary(shops(), "Total")])
    ],
    "subtotals above": by_region("All shops", above=True),
    "subtotals and a grand total": [*by_region("Σ"), summary(shops(), "ΣΣ")],
}


@pytest.mark.parametrize("kind", WITH_TOTALS)
def test_rows_of_totals(read, kind):
    written = pd.concat(WITH_TOTALS[kind])[[*shops()]]
    content = written.to_csv(index=False)
    with pytest.raises(ValueError, match="totals='skip'"):
        read(content)
    assert read(content, totals="skip").to_dict() == shops().to_dict()
    assert len(read(content, totals="keep")) == len(written)


@pytest.mark.parametrize("seed", range(20))
def test_small_counts_and_labels_such_as_total_are_no_totals(read, seed):
    rng = np.random.default_rng(seed)
    table = pd.DataFrame(rng.poisson(2, size=(30, 8)), columns=[*"abcdefgh"])
    table = table.mask(rng.random(table.shape) < 0.03)
    table["brand"] = rng.choice(["Total", "Shell", "Esso", "all-day"], 30)
    assert len(read(table.to_csv(index=False))) == 30


@pytest.mark.parametrize("count", [5, 12, 30])
def test_a_few_houses_hold_no_totals(read, count):
    houses = load_ames()
    for seed in range(8):
        assert len(read(houses.sample(count, random_state=seed).to_csv(index=False))) == count


def test_a_huge_value_that_occurs_twice_is_no_sum(read):
    assert len(read("a,b\n" + "".join(f"x,{b}\n" for b in [3, 999999, 5, 8, 2, 999999]))) == 6


def test_a_sum_of_gains_and_losses(read):
    gains = np.random.default_rng(0).normal(50, 300, 40).round(2)
    with pytest.raises(ValueError, match="line 42"):
        read("shop,gain\n" + "".join(f"s,{gain:.2f}\n" for gain in [*gains, gains.sum()]))


def test_another_currency_in_a_second_file(read):
    with pytest.raises(ValueError, match=r"'a' is in €, but was in \$"):
        read("a,b\n€5,1\n", like=read("a,b\n$5,1\n"))


@pytest.mark.parametrize("second", [False, True])
def test_percentages_beside_what_may_be_fractions(read, second):
    like = read("a,n\n26%,1\n") if second else None
    content = "a,n\n0.07,1\n" + ("" if second else "26%,1\n")
    with pytest.raises(ValueError, match=r"percent='fraction' if that is 7%"):
        read(content, like=like)
    assert read(content, like=like, percent="fraction")["a"][0] == 7
    assert read(content, like=like, percent="points")["a"][0] == 0.07


def test_percentages_that_the_files_settle(read, tmp_path):
    book = openpyxl.Workbook()
    for row in [["a", "n"], [0.07, 1], ["26%", 1]]:
        book.active.append(row)
    book.active["A2"].number_format = "0%"
    book.save(tmp_path / "book.xlsx")
    workbook = read_table(tmp_path / "book.xlsx")
    assert workbook["a"].tolist() == [0.07, 0.26]
    assert read("a,n\n34%,1\n", like=workbook)["a"].item() == 0.34
    for first in ("a,n\n34%,1\n", "a,n\n34,1\n"):
        assert read_table(tmp_path / "book.xlsx", like=read(first))["a"].tolist() == [7, 26]
    assert read("a,n\n34,1\n0.5,1\n26%,1\n")["a"].tolist() == [34, 0.5, 26]
