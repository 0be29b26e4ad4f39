"""MovieLens 1M, which its licence forbids us to ship (lesson 12)."""

import io
import os
import re
import sys
import zipfile
import zlib
from pathlib import Path

import pandas as pd

URL = "https://files.grouplens.org/datasets/movielens/ml-1m.zip"
SHA256 = "a6898adb50b9ca05aa231689da44c217cb524e7ebd39d264c56e2832f2c54e20"
VARIABLE = "COURSE_MOVIELENS"
USER_COUNT, RATING_COUNT = 6_040, 1_000_209

_RATINGS = {"UserID": "int64", "MovieID": "int64", "Rating": "int64", "Timestamp": "int64"}
_USERS = {
    "UserID": "int64",
    "Gender": "str",
    "Age": "int64",
    "Occupation": "int64",
    "Zipcode": "str",
}


def load_movielens(path: str | os.PathLike[str] | None = None) -> pd.DataFrame:
    """A million film ratings joined to their users, sorted by user and movie.

    Reads the official zip or its unpacked folder, from `path` or else from the environment
    variable COURSE_MOVIELENS. With neither, it downloads the 6 MB archive once, to a cache.
    """
    source = Path(path or os.environ.get(VARIABLE) or _download()).expanduser()
    advice = f"Download {URL} in a browser, and give the file's path to load_movielens."
    if not path and os.environ.get(VARIABLE):
        advice = f"That path is in {VARIABLE}. Change or unset it, and start JupyterLab again."
    if not source.exists():
        raise FileNotFoundError(f"There is nothing at '{source}'. {advice}")
    try:
        ratings, users = _read(source, "ratings.dat", _RATINGS), _read(source, "users.dat", _USERS)
        table = ratings.drop(columns="Timestamp").merge(users, how="left", validate="many_to_one")
        if table.empty or table["Zipcode"].isna().any() or not table["Rating"].between(1, 5).all():
            raise ValueError("ratings or users are missing or out of range")
        if table["UserID"].nunique() < len(users) or (
            len(users) == USER_COUNT and len(table) < RATING_COUNT
        ):
            raise ValueError(f"ratings.dat is cut short, at {len(table):,} ratings")
    except (ValueError, KeyError, OSError, EOFError, zipfile.BadZipFile, zlib.error) as error:
        raise ValueError(
            f"'{source}' is damaged, or is not MovieLens 1M ({error}). {advice}"
        ) from None
    return table.sort_values(["UserID", "MovieID"], ignore_index=True)


def is_at_hand() -> bool:
    """Whether `load_movielens()` would do without the network."""
    import pooch

    cached = _cache_file()
    return bool(os.environ.get(VARIABLE)) or (
        cached.is_file() and pooch.file_hash(cached) == SHA256
    )


def _read(source: Path, name: str, columns: dict[str, str]) -> pd.DataFrame:
    if source.is_dir():
        data = (
            (source if (source / name).exists() else source / "ml-1m").joinpath(name).read_bytes()
        )
    else:
        with zipfile.ZipFile(source) as archive:
            data = archive.read(f"ml-1m/{name}")
    if not data.endswith(b"\n"):
        raise ValueError(f"{name} is cut short, in the middle of a line")
    # The fast parser takes only one-character separators.
    text = io.BytesIO(data.replace(b"::", b"\t"))
    return pd.read_csv(text, sep="\t", names=list(columns), dtype=columns)


def _cache_file() -> Path:
    import pooch  # slow to import, and no other lesson needs it

    return Path(pooch.os_cache("regression-course")) / "ml-1m.zip"


def _download() -> str:
    import pooch
    from tqdm import tqdm

    def with_progress(url: str, file: str, owner: object) -> None:
        # pooch's own bar goes to stderr, which a notebook paints as an error.
        with tqdm(desc="MovieLens 1M", unit="B", unit_scale=True, total=1, file=sys.stdout) as bar:
            pooch.HTTPDownloader(progressbar=bar, timeout=30)(url, file, owner)

    cached = _cache_file()
    pooch.get_logger().setLevel("WARNING")  # the bar says it all
    try:
        return str(
            pooch.retrieve(
                URL, f"sha256:{SHA256}", cached.name, cached.parent, downloader=with_progress
            )
        )
    except OSError as error:
        raise OSError(f"{_cause_of(error)} {_by_hand()}") from None
    except ValueError:
        raise ValueError(f"The download is damaged: its hash is wrong. {_by_hand()}") from None


def _cause_of(error: OSError) -> str:
    import requests

    if refusal := re.search(r"certificate verify failed: ([^(]+) \(", str(error)):
        return (
            f"The server's certificate was refused ({refusal[1]}). GroupLens's has lapsed before. "
            "You can try again in a few days, or go past your browser's warning for this one file."
        )
    if isinstance(error, requests.ConnectionError | requests.Timeout):
        return f"The download failed ({type(error).__name__}). Are you offline?"
    return f"The download failed ({error})."


def _by_hand() -> str:
    cached = _cache_file()
    advice = (
        f"Download {URL} in a browser and save it as {cached}, without opening it. "
        "There it is read only if its hash is that of the official archive."
    )
    return advice + " The file that is there now has another hash." * cached.exists()
