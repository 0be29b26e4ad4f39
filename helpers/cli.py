"""The `regression-course` command: copy the lessons to a folder, and open JupyterLab there."""

import argparse
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from helpers import __version__
from helpers._files import course_folder
from helpers._kit.console import printable
from helpers._lessons.contents import LESSONS

__all__ = ["main"]


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(
        prog="regression-course",
        description="Copy the lessons into DIR and open JupyterLab there. "
        "A file that is already in DIR is never overwritten.",
        epilog="Anything after -- goes to JupyterLab: regression-course DIR -- --port=8899",
    )
    parser.add_argument(
        "folder",
        metavar="DIR",
        nargs="?",
        default="regression-course",
        help="default: ./%(default)s",
    )
    parser.add_argument("--no-lab", action="store_true", help="only copy the lessons")
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    words = list(sys.argv[1:] if arguments is None else arguments)
    split = words.index("--") if "--" in words else len(words)
    options = parser.parse_args(words[:split])

    folder = Path(options.folder).expanduser().resolve()
    lessons = [course_folder("notebooks") / lesson.file for lesson in LESSONS]
    pages = sorted(course_folder("notebooks").glob("*.md"))  # the glossary and troubleshooting
    try:
        folder.mkdir(parents=True, exist_ok=True)
        kept = [lesson.name for lesson in lessons if not _copy_if_absent(lesson, folder)]
        for page in pages:
            _copy_if_absent(page, folder)
    except OSError as error:
        reason = "it is a file" if folder.is_file() else error.strerror
        parser.exit(1, f"Cannot copy the lessons into {folder}: {reason}. Choose another folder.\n")
    print(printable(f"Copied {len(lessons) - len(kept)} of {len(lessons)} lessons into {folder}"))
    for name in kept:
        print(f"Kept your {name}")

    if not options.no_lab:
        from jupyterlab.labapp import LabApp  # slow to import

        sys.stdout.flush()
        os.chdir(folder)
        first_page = f"--LabApp.default_url=/lab/tree/{lessons[0].name}"
        LabApp.launch_instance([f"--ServerApp.root_dir={folder}", first_page, *words[split + 1 :]])


def _copy_if_absent(original: Path, folder: Path) -> bool:
    copy, content = folder / original.name, original.read_bytes()
    try:
        file = copy.open("xb")  # fails if anything has that name, with no gap after a check
    except FileExistsError:
        return False
    try:
        with file:
            file.write(content)
    except BaseException:
        copy.unlink()  # half a notebook would be kept for ever as the learner's own
        raise
    return True
