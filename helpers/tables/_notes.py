"""What the reader tells the learner, with nothing said twice."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class Note:
    """Something that was assumed, or looks odd.

    column, topic: what it is about, if the same could be said of other columns.
    made_text: it tells why that column is text.
    """

    message: str
    column: str | None = None
    topic: str | None = None
    made_text: bool = False


def merged(notes: Iterable[Note]) -> list[str]:
    """One message for each topic, which names the other columns that it holds for."""
    by_topic: dict[str, list[Note]] = {}
    for note in notes:
        by_topic.setdefault(note.topic or note.message, []).append(note)
    messages = []
    for first, *others in by_topic.values():
        columns = listed(repr(note.column) for note in others)
        messages.append(first.message + (f" The same goes for {columns}." if others else ""))
    return messages


def listed(names: Iterable[Hashable], most: int = 4) -> str:
    words = list(map(str, names))
    rest = len(words) - most
    return ", ".join(words[:most]) + (f" and {rest:,} more" if rest > 0 else "")
