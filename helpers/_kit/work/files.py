"""Write into a learner's folder so that an interruption, at any moment, loses nothing."""

import itertools
import os
from pathlib import Path

EARLIER = "earlier"  # the folder of the files that an update has replaced


def write_whole(file: Path, content: bytes) -> None:
    """The file has all of its old content, or all of the new."""
    part = file.with_name(f".{file.name}.part")
    try:
        with part.open("wb") as opened:
            opened.write(content)
            opened.flush()
            os.fsync(opened.fileno())
        part.replace(file)
    finally:
        part.unlink(missing_ok=True)


def replace_and_keep(file: Path, content: bytes) -> Path:
    """Return where the earlier file now is. One that was kept before is never overwritten."""
    earlier, folder = file.read_bytes(), file.parent / EARLIER
    folder.mkdir(exist_ok=True)
    numbered = (folder / f"{file.stem}-{n}{file.suffix}" for n in itertools.count(2))
    places = itertools.chain([folder / file.name], numbered)
    kept = next(place for place in places if not place.exists() or place.read_bytes() == earlier)
    write_whole(kept, earlier)
    write_whole(file, content)
    return kept
