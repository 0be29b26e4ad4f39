"""Lesson 11 on tables unlike the cars."""

import inspect
import re

import numpy as np
import pandas as pd
import pytest

from helpers.scoring import fit_model
from helpers.tables import read_table
from tests.lessons.lesson11.settings import LINEAR, run_with
from tests.lessons.reader import Reader

pytestmark = pytest.mark.slow


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run_on(table, *edits, file='data_path("mine.csv")'):
    table.to_csv("mine.csv", index=False)
    return run_with(('FILE = data_path("autos.csv")', f"FILE = {file}"), ('"price"', '"y"'), *edits)


@pytest.mark.parametrize("file", ['data_path("mine.csv")', '"mine.csv"'])
def test_on_a_small_file_with_no_second_one(file):
    size = np.arange(20)
    reader = run_on(pd.DataFrame({"size": size, "y": size // 15}), file=file)
    assert "20 rows and 2 columns" in reader.shown
    assert "The last five rows of your table are used instead" in reader.shown
    assert "The median is 0, and the mean is 0.25" in reader.shown
    assert "price" not in reader.shown


def test_what_the_learner_reads_is_what_is_scored():
    rng = np.random.default_rng(0)
    person = np.repeat(np.arange(60), 30)
    trait, quirk = rng.normal(size=(2, 60))[:, person]
    table = pd.DataFrame({"person": person, "home": [f"h{n}" for n in person], "trait": trait})
    groups = ("GROUPS = None", 'GROUPS = "person"')
    names = run_on(table.assign(y=trait + 0.2 * quirk), groups, LINEAR).names
    score = names["scores"].at["linear", "rmse"]
    assert score < 0.25
    assert np.sqrt((names["residuals"] ** 2).mean()) == pytest.approx(score, rel=0.05)


def test_duplicate_rows_do_not_leak():
    noise = pd.DataFrame(np.random.default_rng(0).normal(size=(100, 5)), columns=[*"abcdy"])
    twice = run_on(pd.concat([noise, noise]).assign(order=[f"o{n}" for n in range(200)]))
    assert "100 rows repeat an earlier one" in twice.shown
    assert twice.names["model"].name == "mean"


@pytest.mark.parametrize(
    ("setting", "positive", "sign"), [(None, "Lost", "-"), ("Won", "Won", "+")]
)
def test_every_weight_and_axis_names_the_positive_class(setting, positive, sign):
    demo, noise = np.random.default_rng(0).normal(size=(2, 200))
    table = pd.DataFrame({"demo": demo, "y": np.where(demo + noise > -1, "Won", "Lost")})
    shown = run_on(table, ("POSITIVE = None", f"POSITIVE = {setting!r}")).shown
    outcome = f"the probability that y is {positive}"
    assert re.search(rf"demo, one more: \{sign}0.\d+ in {outcome}", shown)
    for label in (f"RMSE in {outcome}", f"Prediction of {outcome}", f"y: 1 is {positive}"):
        assert label in shown
    assert not re.search("Margin|interval|NaN", shown)
    saved = read_table("mine_predictions.csv")
    assert [*saved] == [*table, "chance of", "prediction", "remark"]
    assert set(saved["chance of"]) == {f"y = {positive}"}
    assert saved["prediction"].between(0, 1).all()


def test_every_keyword_has_a_setting_that_is_used():
    reader = Reader("11")
    for keyword in [*inspect.signature(fit_model).parameters][1:]:
        assert f"\n{keyword.upper()} = " in reader.cell_with("\nTARGET = ")
        assert any(re.search(rf"\b{keyword.upper()}\b", cell) for cell in reader.cells[2:])


def test_each_question_is_answered_in_the_settings():
    rng = np.random.default_rng(0)
    dose = rng.permutation(200)
    table = pd.DataFrame({"dose": dose, "year": rng.integers(2000, 2020, 200), "y": dose // 4})
    table["y"] = table["y"].clip(upper=40).astype(str).replace("0", "-")
    table.loc[0, "y"] = "4000"
    edits = []
    for keyword, old, new in [
        ("dashes='zero'", "sheet=SHEET)", "sheet=SHEET, dashes='zero')"),
        ("outliers='skip'", "OUTLIERS = None", "OUTLIERS = 'skip'"),
        ("keep=['dose']", "KEEP = []", "KEEP = ['dose']"),
        ("time=False", "TIME = None", "TIME = False"),
    ]:
        with pytest.raises(ValueError, match=re.escape(keyword)):
            run_on(table, *edits)
        edits.append((old, new))
    capped = run_on(table, *edits, LINEAR)
    assert "pass limits=(0, None)" in capped.shown
    free = run_on(table, *edits, LINEAR, ("LIMITS = None", "LIMITS = (0, None)"))
    highest = [reader.names["held_out"]["prediction"].max() for reader in (capped, free)]
    assert highest[0] == 40 < highest[1]


@pytest.mark.parametrize(
    ("categories", "count", "encoding"),
    [
        (40, 100, "one-hot"),
        (41, 205, "one-hot, target encoding for trees"),
        (41, 204, "target encoding"),
        (1000, 6000, "one-hot, target encoding for trees"),
        (1001, 6000, "target encoding"),
    ],
)
def test_text_is_encoded_as_the_lesson_says(categories, count, encoding):
    shops = [f"shop {n % categories}" for n in range(count)]
    pd.DataFrame({"shop": shops, "price": np.sin(range(count))}).to_csv("autos.csv", index=False)
    plan = Reader("11").runs("plan = plan_columns").names["plan"]
    assert plan.at["shop", "encoding"] == encoding


def test_too_few_later_rows_give_no_interval():
    table = pd.DataFrame({"t": range(25), "y": np.sin(range(25))})
    shown = run_on(table, ("TIME = None", 'TIME = "t"')).shown
    assert "too few for a 90% prediction interval" in shown
    assert "coverage" not in shown


def test_the_learners_own_autos_csv_is_not_paired_with_our_new_cars():
    pd.DataFrame({"size": range(30), "price": np.arange(30) % 7}).to_csv("autos.csv", index=False)
    shown = run_with().shown
    assert "30 rows and 2 columns" in shown
    assert "You named no NEW_FILE" in shown


def test_new_rows_on_another_sheet():
    with pd.ExcelWriter("mine.xlsx") as book:
        for name, size in [("Sold", np.arange(30)), ("Next", np.array([4, 9]))]:
            pd.DataFrame({"size": size, "price": 3 * size}).to_excel(
                book, sheet_name=name, index=False
            )
    reader = run_with(
        ('data_path("autos.csv")', 'data_path("mine.xlsx")'),
        ('data_path("new_autos.csv")', 'data_path("mine.xlsx")'),
        ("\nSHEET = None", '\nSHEET = "Sold"'),
        ("NEW_SHEET = None", 'NEW_SHEET = "Next"'),
    )
    assert [*reader.names["predictions"]["prediction"]] == pytest.approx([12, 27], abs=2)


def test_rows_without_a_target_are_predicted_if_there_is_no_second_file():
    size = np.arange(40)
    run_on(pd.DataFrame({"size": size, "y": np.where(size % 4, 3 * size, np.nan)}))
    saved = read_table("mine_predictions.csv")
    assert saved["size"].tolist() == [*size[::4]]
    assert [*saved["prediction"]] == pytest.approx([*3 * size[::4]], abs=5)


def test_sales_through_time_with_a_second_file():
    days = pd.date_range("2023", periods=90)
    table = pd.DataFrame({"$day$": days.strftime("%d/%m/%Y"), "zip": ["07030", "98101", "x_"] * 30})
    table["y"] = [f"${1000 + 10 * n + n * n % 7:,}" for n in range(90)]
    table["customer"] = [f"c{n % 50}" for n in range(90)]
    pd.DataFrame({"zip": [98101], "$day$": ["02/04/2023"], "customer": ["new"]}).to_csv(
        "next.csv", index=False
    )
    second = ('data_path("new_autos.csv")', 'data_path("next.csv")')
    run_on(table, second, ("TIME = None", 'TIME = "$day$"'))
    [row] = read_table("mine_predictions.csv").to_dict("records")
    assert row["prediction"] == pytest.approx(1912, abs=15)
    assert row["zip"] == 98101
    assert row["low"] < row["prediction"] < row["high"]
