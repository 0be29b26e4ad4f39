"""A Jupyter Server extension: a saved explorer always reopens as its still picture.

A saved widget may show "model not found", even if its state was saved too, and JupyterLab does not
fall back to the picture beside it. So no notebook is saved, or opened, with such a widget.
"""

from typing import Any

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"


def uncover_still_pictures(notebook: dict[str, Any]) -> None:
    for cell in notebook.get("cells", []):
        for output in cell.get("outputs", []):
            if "image/png" in output.get("data", {}):
                output["data"].pop(WIDGET_VIEW, None)


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: Any) -> None:
    files = server.contents_manager
    mark_trusted_cells = files.mark_trusted_cells

    def before_saving(model: dict[str, Any], **_: Any) -> None:
        if model["type"] == "notebook":
            uncover_still_pictures(model["content"])

    def on_opening(notebook: dict[str, Any], path: str = "") -> None:
        mark_trusted_cells(notebook, path)
        uncover_still_pictures(notebook)

    files.register_pre_save_hook(before_saving)
    files.mark_trusted_cells = on_opening  # there is no hook for opening, but each one calls this
