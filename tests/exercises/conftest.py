import math

import pytest

from helpers.exercises import _attempt
from helpers.exercises._diagnosis import edits


@pytest.fixture(autouse=True)
def unhurried(monkeypatch):
    """So that no verdict depends on how busy the machine is."""
    monkeypatch.setattr(edits, "SEARCH_SECONDS", math.inf)
    monkeypatch.setattr(_attempt, "_PATIENCE_WITH_VARIANTS", 0.5)
