import hashlib

import pytest

from helpers.datasets import (
    data_path,
    load_ames,
    load_autos,
    load_flights,
    load_lecture_ratings,
    load_loans,
    load_nist,
)

# Every figure in the lessons rests on these exact bytes.
HASHES = {
    "ames.csv": "cdef256b33376338",
    "autos.csv": "eb4dad53242d3288",
    "insteval.csv": "b3e2a85b2876e2f3",
    "new_autos.csv": "8421ba29c3edd026",
    "flights.csv.gz": "17d567b127b9ba18",
    "loans.csv.gz": "0b4335f8ab342d6f",
    "applications.csv.gz": "d4742e3634168a50",
    "Filip.dat": "403b34689e401d91",
    "Longley.dat": "fc4b0c824f8f0b83",
}


@pytest.mark.parametrize("name", HASHES)
def test_the_files_are_unchanged(name):
    assert hashlib.sha256(data_path(name).read_bytes()).hexdigest().startswith(HASHES[name])


@pytest.mark.parametrize(
    ("load", "shape"),
    [
        (load_ames, (2930, 79)),
        (load_autos, (193, 25)),
        (load_lecture_ratings, (73_421, 7)),
        (load_flights, (101_140, 7)),
    ],
)
def test_loaders_give_a_fresh_whole_table_from_any_directory(load, shape, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    spoiled = load()
    del spoiled[spoiled.columns[0]]
    assert load().shape == shape
    assert load().notna().all(axis=None)


def test_the_flaws_of_ames_are_handled():
    houses = load_ames()
    assert "None" in set(houses["MasVnrType"])
    assert "WD" in set(houses["SaleType"])


def test_the_flights_are_in_order_of_time():
    flights = load_flights()
    assert (24 * flights["date"].dt.day_of_year + flights["hour"]).is_monotonic_increasing


def test_the_applications_are_of_march_and_hold_nothing_of_the_offer():
    loans, applications = load_loans()
    assert (loans.shape, applications.shape) == ((6383, 55), (3617, 43))
    assert set(applications["issue_month"]) == {"Mar-2018"}
    assert set(loans["issue_month"]) == {"Jan-2018", "Feb-2018"}
    assert not [*applications.filter(regex="rate|grade|^installment|^paid|^balance|status")]
    assert applications.dtypes.equals(loans[applications.columns].dtypes)


def test_a_learners_own_file_wins_but_never_in_the_loaders(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ["mine.csv", "autos.csv"]:
        (tmp_path / name).write_text("a\n1\n")
    assert data_path("mine.csv").samefile(tmp_path / "mine.csv")
    assert data_path("autos.csv").samefile(tmp_path / "autos.csv")
    assert load_autos().shape == (193, 25)
    with pytest.raises(FileNotFoundError, match=r"mine\.csv"):
        data_path("mine")


def test_a_wrong_name_lists_the_right_ones():
    with pytest.raises(FileNotFoundError, match=r"autos\.csv"):
        data_path("cars.csv")
    with pytest.raises(ValueError, match="Longley"):
        load_nist("longly")
