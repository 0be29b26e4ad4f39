"""What runs in the browser: the site's scripts, Pyodide, NumPy and the course's own Python."""

import gzip
import hashlib
import io
import json
import pickle
import re
import subprocess
import sys
import zipfile
from pathlib import Path
from typing import Any

from website import BUILD, HERE, NODE_MODULES, ROOT
from website.assets import Assets

PYODIDE = NODE_MODULES / "pyodide"
_NEVER_IMPORTED = re.compile(r"/tests/|/_pyinstaller/|/f2py/|_tests\.|\.(pyi|h|a|c|pxd)$")


def add_python(assets: Assets) -> dict[str, Any]:
    """Return the addresses that `js/worker.js` starts from, and the bytes that it will fetch."""
    folder = f"python/pyodide-{json.loads((PYODIDE / 'package.json').read_bytes())['version']}"
    for name in ["pyodide.mjs", "pyodide.asm.mjs", "pyodide-lock.json"]:
        assets.add_at(f"{folder}/{name}", (PYODIDE / name).read_bytes())
    # Not every host compresses it. One that saw ".gz" might have the browser unpack it twice.
    wasm = gzip.compress((PYODIDE / "pyodide.asm.wasm").read_bytes(), mtime=0)
    assets.add_at(f"{folder}/pyodide.asm.wasm.bin", wasm)

    stdlib, numpy = _files_in(PYODIDE / "python_stdlib.zip"), _files_in(numpy_wheel())
    numpy = {name: numpy[name] for name in numpy if not _NEVER_IMPORTED.search(name)}
    sources = [*ROOT.glob("helpers/**/*.py"), HERE / "__init__.py", *HERE.glob("live/*.py")]
    sources += ROOT.glob("helpers/_kit/**/*.txt")
    course = {file.relative_to(ROOT).as_posix(): file.read_bytes() for file in sources}
    # The course keeps its source, which the checker shows.
    course_address = assets.add("course.zip", _zipped(course))
    bytecode = _bytecode_of(numpy_wheel(), assets.top / course_address)
    stdlib_address = assets.add("python_stdlib.zip", _zipped(_compiled(stdlib, bytecode)))
    archives = [assets.add("numpy.zip", _zipped(_compiled(numpy, bytecode))), course_address]
    fetched = [*archives, stdlib_address, f"{folder}/pyodide.asm.wasm.bin"]
    size = sum((assets.top / address).stat().st_size for address in fetched)
    return {"pyodide": f"{folder}/", "stdlib": stdlib_address, "archives": archives, "size": size}


def _files_in(archive: Path) -> dict[str, bytes]:
    with zipfile.ZipFile(archive) as opened:
        return {name: opened.read(name) for name in opened.namelist()}


def _bytecode_of(*archives: Path) -> dict[str, bytes]:
    return pickle.loads(subprocess.check_output(["node", HERE / "js/compile.mjs", *archives]))


def _compiled(files: dict[str, bytes], bytecode: dict[str, bytes]) -> dict[str, bytes]:
    """With bytecode in the place of each source file that has some."""
    rest = {name: files[name] for name in files.keys() - bytecode.keys()}
    return rest | {f"{name}c": bytecode[name] for name in files.keys() & bytecode.keys()}


def numpy_wheel() -> Path:
    """As its makers publish it. It is downloaded once for each pin."""
    pin = HERE / "numpy.txt"
    folder = BUILD / "cache" / f"numpy-{hashlib.sha256(pin.read_bytes()).hexdigest()[:10]}"
    if not any(folder.glob("*.whl")):
        stack = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"]
        options = ["--platform", f"pyemscripten_{stack['abi_version']}_{stack['arch']}"]
        options += ["--python-version", stack["python"], "--only-binary", ":all:", "--no-deps"]
        pip = [sys.executable, "-m", "pip", "download", "--quiet"]
        subprocess.run([*pip, *options, "--dest", folder, "--requirement", pin], check=True)
    return next(folder.glob("*.whl"))


def add_scripts(static: Path) -> list[str]:
    """Bundle the scripts and styles into `static`, and name the npm packages that are in them."""
    report = BUILD / "cache" / "bundled.json"
    entries = [f"{name}=js/{name}.js" for name in ("site", "search", "worker")]
    options = ["--bundle", "--splitting", "--format=esm", "--minify", "--log-level=warning"]
    options += ["--loader:.woff2=file", "--loader:.woff=empty", "--loader:.ttf=empty"]
    options += [f"--outdir={static}", f"--metafile={report}"]
    esbuild = ["npx", "--no", "--", "esbuild"]
    subprocess.run([*esbuild, *entries, "site=css/site.css", *options], cwd=HERE, check=True)

    bundled = " ".join(json.loads(report.read_bytes())["inputs"])
    return sorted(set(re.findall(r"node_modules/((?:@[^/]+/)?[^/]+)", bundled)))


def _zipped(files: dict[str, bytes]) -> bytes:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name in sorted(files):
            # A ZipInfo has no date of its own, so the same files give the same address.
            archive.writestr(zipfile.ZipInfo(name), files[name], zipfile.ZIP_DEFLATED, 9)
    return content.getvalue()
