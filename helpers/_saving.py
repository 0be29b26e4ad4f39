"""A Jupyter Server extension: save no widget that would reopen as "model not found".

The setting `saveState` saves only the widgets of the running kernel. One from an earlier sitting
loses its state, and would then hide the still picture that is stored beside it.
"""

from typing import Any

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
_WIDGET_STATE = "application/vnd.jupyter.widget-state+json"


def uncover_still_pictures(notebook: dict[str, Any]) -> None:
    saved = notebook.get("metadata", {}).get("widgets", {}).get(_WIDGET_STATE, {}).get("state", {})
    for cell in notebook.get("cells", []):
        for output in cell.get("outputs", []):
            data = output.get("data", {})
            view = data.get(WIDGET_VIEW)
            if view and view["model_id"] not in saved and "image/png" in data:
                del data[WIDGET_VIEW]


def _before_saving(model: dict[str, Any], **_: Any) -> None:
    if model["type"] == "notebook":
        uncover_still_pictures(model["content"])


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: Any) -> None:
    server.contents_manager.register_pre_save_hook(_before_saving)
