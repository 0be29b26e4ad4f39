import pytest

from helpers._files import course_folder
from helpers.cli import main

LESSONS = sorted(course_folder("notebooks").glob("[0-9][0-9]_*.ipynb"))


def test_copies_what_is_absent_and_keeps_the_rest(tmp_path, capsys):
    own = tmp_path / LESSONS[3].name
    own.write_text("my work")
    main([str(tmp_path), "--no-lab"])
    assert own.read_text() == "my work"
    assert (tmp_path / LESSONS[0].name).read_bytes() == LESSONS[0].read_bytes()
    assert capsys.readouterr().out.splitlines() == [
        f"Copied {len(LESSONS) - 1} of {len(LESSONS)} lessons into {tmp_path}",
        f"Kept your {own.name}",
    ]


def test_the_default_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    main(["--no-lab"])
    copied = {file.name for file in (tmp_path / "regression-course").iterdir()}
    assert copied == {"glossary.md", "troubleshooting.md", *(lesson.name for lesson in LESSONS)}


def test_notes_in_the_glossary_are_kept(tmp_path):
    (tmp_path / "glossary.md").write_text("my notes")
    main([str(tmp_path), "--no-lab"])
    assert (tmp_path / "glossary.md").read_text() == "my notes"


def test_a_file_in_the_way_is_explained(tmp_path, capsys):
    (tmp_path / "notes").write_text("mine")
    with pytest.raises(SystemExit, match="1"):
        main([str(tmp_path / "notes"), "--no-lab"])
    assert "it is a file" in capsys.readouterr().err
    assert (tmp_path / "notes").read_text() == "mine"


def test_help(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--help"])
    assert "never overwritten" in " ".join(capsys.readouterr().out.split())
