import hashlib

import pytest

from helpers.datasets import data_path, load_ames, load_autos, load_lecture_ratings, load_nist

# Every figure in the lessons rests on these exact bytes.
HASHES = {
    "ames.csv": "cdef256b33376338",
    "autos.csv": "eb4dad53242d3288",
    "insteval.csv": "b3e2a85b2876e2f3",
    "new_autos.csv": "8421ba29c3edd026",
    "Filip.dat": "403b34689e401d91",
    "Longley.dat": "fc4b0c824f8f0b83",
}


@pytest.mark.parametrize("name", HASHES)
def test_the_files_are_unchanged(name):
    assert hashlib.sha256(data_path(name).read_bytes()).hexdigest().startswith(HASHES[name])


@pytest.mark.parametrize(
    ("load", "shape"),
    [(load_ames, (2930, 79)), (load_autos, (193, 25)), (load_lecture_ratings, (73_421, 7))],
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
