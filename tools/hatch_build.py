"""A hook of the build: add the listed lessons, and no other notebook that is beside them."""

import runpy
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class AddLessons(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":  # it uses the clone's own
            return
        contents = runpy.run_path(str(Path(self.root, "helpers/_lessons/contents.py")))
        for lesson in contents["LESSONS"]:
            build_data["force_include"][f"notebooks/{lesson.file}"] = f"notebooks/{lesson.file}"
