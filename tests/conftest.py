import pytest

from tests.kit.checker.cells import UNHURRIED


@pytest.fixture(autouse=True)
def unhurried(monkeypatch):
    """So that no verdict depends on how busy the machine is."""
    for module, name, seconds in UNHURRIED:
        monkeypatch.setattr(module, name, seconds)
