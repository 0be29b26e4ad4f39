import pytest

from helpers.exercises import _attempt
from helpers.exercises._diagnosis import edits

UNHURRIED = [(edits, "SEARCH_SECONDS", 3600), (_attempt, "_PATIENCE_WITH_VARIANTS", 0.5)]


@pytest.fixture(autouse=True)
def unhurried(monkeypatch):
    """So that no verdict depends on how busy the machine is."""
    for module, name, seconds in UNHURRIED:
        monkeypatch.setattr(module, name, seconds)
