"""What the kernel knows about the page that it serves."""

from IPython.core.getipython import get_ipython


def running_cell() -> tuple[str, str] | None:
    """The ids of the running cell and of this run of it. None unless a page asked for the run."""
    request = getattr(get_ipython(), "parent_header", None) or {}
    cell = request.get("metadata", {}).get("cellId")
    return None if cell is None else (cell, request["header"]["msg_id"])
