"""The command, beside a real JupyterLab."""

import json
import os
from contextlib import contextmanager

import pytest

from helpers.cli import main
from tests.kit.work.copies import LESSON, files_in
from tests.kit.work.test_answers import VERSION_1
from tools.lab_server import JUPYTERLAB, lab_server

pytestmark = pytest.mark.slow


# Jupyter lists itself some 20 ms before it opens its port. This draws that moment out.
SLOW_TO_LISTEN = """
import time
from jupyter_server.serverapp import ServerApp

start = ServerApp.start_ioloop
ServerApp.start_ioloop = lambda app: (time.sleep(1), start(app))
"""


@pytest.fixture
def jupyterlab_on(monkeypatch, tmp_path):
    (config := tmp_path / "slow.py").write_text(SLOW_TO_LISTEN)

    @contextmanager
    def running(folder):
        with lab_server(folder, [*JUPYTERLAB, f"--config={config}"]) as server:
            monkeypatch.setenv("JUPYTER_RUNTIME_DIR", str(server.record.parent))
            yield server

    return running


@pytest.mark.parametrize("root", [".", ".."], ids=["the folder", "the one above"])
def test_nothing_changes_while_it_runs_and_a_killed_one_is_no_obstacle(
    course, older, command, capsys, jupyterlab_on, root
):
    before = files_in(course)
    with jupyterlab_on(course / root) as server:
        for job in [["--update"], ["--answers", VERSION_1]]:
            with pytest.raises(SystemExit, match="1"):
                command(*job)
            message = capsys.readouterr().err
            assert "Shut Down" in message
            assert server.address in message
        assert "Kept your" in command()
        assert files_in(course) == before
        listed = json.loads(server.record.read_bytes())
        server.process.kill()
        server.process.wait()
        assert f"Updated {LESSON}" in command("--update")

        # After a restart of the computer, any program may have the number of the killed server.
        server.record.write_text(json.dumps(listed | {"pid": os.getpid()}))
        assert ": loaded" in command("--answers", VERSION_1)


def test_one_on_another_folder_is_no_obstacle(course, older, capsys, jupyterlab_on):
    (other := course.with_name("my")).mkdir()
    with jupyterlab_on(other):
        main([str(course), "--update"])
    assert f"Updated {LESSON}" in capsys.readouterr().out
