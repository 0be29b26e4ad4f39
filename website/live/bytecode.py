"""Compile in the build what every page would otherwise compile, for most of Python's start."""

import marshal
import pickle
import sys
from importlib import import_module
from importlib.util import MAGIC_NUMBER

_USED_BY_PAGES = ["numpy.random", "website.live.explorer", "website.live.lesson", "zlib"]
_HEADER = MAGIC_NUMBER + bytes(12)  # the zeros would describe a source file, and none is shipped


def of_the_libraries_in_use() -> bytes:
    """A pickled dict, from each source file's name in its archive to the content of its .pyc."""
    for name in _USED_BY_PAGES:
        import_module(name)
    compiled = {}
    for module in list(sys.modules.values()):
        spec = getattr(module, "__spec__", None)
        if spec and str(spec.origin).endswith(".py"):
            is_package = spec.submodule_search_locations is not None
            file = spec.name.replace(".", "/") + ("/__init__.py" if is_package else ".py")
            compiled[file] = _HEADER + marshal.dumps(spec.loader.get_code(spec.name))
    return pickle.dumps(compiled)
