"""What runs in the browser: the site's scripts, Pyodide, NumPy and the course's own Python."""

import gzip
import hashlib
import io
import json
import re
import subprocess
import sys
import zipfile
from pathlib import Path
from typing import Any

from website import BUILD, HERE, ROOT
from website.assets import Assets

PYODIDE = ROOT / "node_modules" / "pyodide"
_NEVER_IMPORTED = re.compile(r"/tests/|/_pyinstaller/|/f2py/|_tests\.|\.(pyi|h|a|c|pxd)$")


def add_python(assets: Assets) -> dict[str, Any]:
    """Return the addresses that `js/worker.js` starts from, and the bytes that it will fetch."""
    folder = f"python/pyodide-{json.loads((PYODIDE / 'package.json').read_bytes())['version']}"
    for name in ["pyodide.mjs", "pyodide.asm.mjs", "pyodide-lock.json", "python_stdlib.zip"]:
        assets.add_at(f"{folder}/{name}", (PYODIDE / name).read_bytes())
    # Not every host compresses it. One that saw ".gz" might have the browser unpack it twice.
    wasm = gzip.compress((PYODIDE / "pyodide.asm.wasm").read_bytes(), mtime=0)
    assets.add_at(f"{folder}/pyodide.asm.wasm.bin", wasm)

    with zipfile.ZipFile(numpy_wheel()) as wheel:
        numpy = {n: wheel.read(n) for n in wheel.namelist() if not _NEVER_IMPORTED.search(n)}
    sources = [*ROOT.glob("helpers/**/*.py"), HERE / "__init__.py", *HERE.glob("live/*.py")]
    course = {file.relative_to(ROOT).as_posix(): file.read_bytes() for file in sources}
    archives = [assets.add("numpy.zip", _zipped(numpy)), assets.add("course.zip", _zipped(course))]
    fetched = [*archives, f"{folder}/python_stdlib.zip", f"{folder}/pyodide.asm.wasm.bin"]
    size = sum((assets.top / address).stat().st_size for address in fetched)
    return {"pyodide": f"{folder}/", "archives": archives, "size": size}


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
    entries = [f"{name}=website/js/{name}.js" for name in ("site", "search", "worker")]
    options = ["--bundle", "--splitting", "--format=esm", "--minify", "--log-level=warning"]
    options += ["--loader:.woff2=file", "--loader:.woff=empty", "--loader:.ttf=empty"]
    options += [f"--outdir={static}", f"--metafile={report}"]
    esbuild = ["npx", "--no", "--", "esbuild"]
    subprocess.run(
        [*esbuild, *entries, "site=website/css/site.css", *options], cwd=ROOT, check=True
    )

    bundled = " ".join(json.loads(report.read_bytes())["inputs"])
    return sorted(set(re.findall(r"node_modules/((?:@[^/]+/)?[^/]+)", bundled)))


def _zipped(files: dict[str, bytes]) -> bytes:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name in sorted(files):
            # A ZipInfo has no date of its own, so the same files give the same address.
            archive.writestr(zipfile.ZipInfo(name), files[name], zipfile.ZIP_DEFLATED, 9)
    return content.getvalue()
