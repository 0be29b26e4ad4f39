import pytest

from helpers.cli import main


@pytest.fixture
def course(tmp_path, capsys):
    """A learner's folder, as the command makes it."""
    main([str(tmp_path / "my course"), "--no-lab"])
    capsys.readouterr()
    return tmp_path / "my course"


@pytest.fixture
def command(course, capsys):
    def run(*words):
        main([str(course), "--no-lab", *map(str, words)])
        return capsys.readouterr().out

    return run
