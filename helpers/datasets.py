"""The course's data. Every call reads a fresh copy; `data/README.md` explains the columns."""

from pathlib import Path

import pandas as pd

from helpers._files import course_folder
from helpers._movielens import load_movielens

__all__ = [
    "data_path",
    "load_ames",
    "load_autos",
    "load_flights",
    "load_lecture_ratings",
    "load_loans",
    "load_movielens",
    "load_nist",
]


def data_path(file_name: str) -> Path:
    """Where a data file is: in the working directory, or else among the course's own."""
    folder = course_folder("data")
    for path in (Path(file_name).expanduser().absolute(), folder / file_name):
        if path.is_file():
            return path
    at_hand = [*folder.iterdir(), *Path.cwd().iterdir()]
    tables = sorted({p.name for p in at_hand if p.suffix in (".csv", ".dat", ".tsv", ".xlsx")})
    raise FileNotFoundError(
        f"There is no file {file_name!r} in {Path.cwd()}. Put it there, or give its whole path. "
        f"The files to choose from are: {', '.join(tables)}."
    )


def load_ames() -> pd.DataFrame:
    """2,930 house sales in Ames, Iowa, 2006 to 2010. The target is `SalePrice`."""
    # "None" is a real label in two columns, and nothing in this file is missing.
    houses = pd.read_csv(_own("ames.csv"), keep_default_na=False)
    return houses.assign(SaleType=houses["SaleType"].str.strip())


def load_autos() -> pd.DataFrame:
    """193 car models of 1985."""
    return pd.read_csv(_own("autos.csv"))


def load_flights() -> pd.DataFrame:
    """101,140 flights from LaGuardia in 2013, in order. `delay` is the minutes late on arrival."""
    return pd.read_csv(_own("flights.csv.gz"), parse_dates=["date"])


def load_lecture_ratings() -> pd.DataFrame:
    """73,421 ratings, from 1 to 5, of lecturers at ETH Zurich. The target is `rating`."""
    return pd.read_csv(_own("insteval.csv"))


def load_loans() -> tuple[pd.DataFrame, pd.DataFrame]:
    """The 6,383 loans of January and February 2018, and the 3,617 applications of March.

    The target is `interest_rate`. The applications lack it, and the columns that follow from it.
    """
    return pd.read_csv(_own("loans.csv.gz")), pd.read_csv(_own("applications.csv.gz"))


def load_nist(name: str) -> tuple[pd.DataFrame, pd.Series]:
    """NIST's test problem "Longley" or "Filip": its table and its certified coefficients."""
    if name not in ("Longley", "Filip"):
        raise ValueError(f'name must be "Longley" or "Filip", not {name!r}.')
    lines = [line.split() for line in _own(f"{name}.dat").read_text("ascii").splitlines()]
    # NIST's layout: coefficients from line 31, column names on line 60, then the data.
    certified = {
        words[0]: float(words[1]) for words in lines[30:41] if words and words[0][0] == "B"
    }
    rows = [words for words in lines[60:] if words]
    return pd.DataFrame(rows, columns=lines[59][1:]).astype(float), pd.Series(certified)


def _own(file_name: str) -> Path:
    """The lessons' numbers rest on the course's files, whatever the learner calls theirs."""
    return course_folder("data") / file_name
