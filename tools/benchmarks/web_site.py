"""The built site: key press to pixels beside JupyterLab's, and what Python costs to start."""

import shutil
import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import Locator

from tools.benchmarks import key_press
from tools.site_browser import chromium, serve
from website import NODE_MODULES, SITE
from website.runtime import numpy_wheel

STARTS = 5
MOST_RATIO_TO_FLOOR = 2
MOST_MILLISECONDS, LEAST_RATIO_TO_INTERACT, MOST_RATIO_TO_BARE, MOST_MEGABYTES = 33, 10, 1.5, 13

# From the key event until the page has rendered the frame that holds Python's reply.
STOPWATCH = """explorer => {
    window.elapsed = new Promise(resolve => document.addEventListener("keydown", key => {
        const watcher = new MutationObserver(() => {
            watcher.disconnect();
            const stop = () => resolve(performance.now() - key.timeStamp);
            requestAnimationFrame(() => setTimeout(stop));
        });
        watcher.observe(explorer.querySelector(".readout"), {childList: true});
    }, {once: true, capture: true}));
}"""
# Milliseconds from the start of the navigation until something is live.
WHEN_LIVE = """window.live = new Promise(resolve => new MutationObserver(() => {
    if (document.querySelector(".live")) resolve(performance.now());
}).observe(document, {subtree: true, attributeFilter: ["class"]}))"""
# All that any page must pay, with no Python and no picture.
FLOOR = """<input type="range" oninput="nextSibling.textContent = value"><p class="readout">"""
BARE_PAGE = """<script>
new Worker("bare.mjs", {type: "module"}).onmessage = () => document.body.className = "live";
</script>"""
BARE_WORKER = """import {loadPyodide} from "./pyodide.mjs";
const python = await loadPyodide({packages: [new URL("WHEEL", location).href]});
python.runPython("import numpy");
postMessage("ready");"""


def milliseconds_per_press(explorer: Locator) -> float:
    """Each slider in turn goes one notch away from its nearer end."""
    sliders, page, times = explorer.get_by_role("slider").all(), explorer.page, []
    explorer.scroll_into_view_if_needed()
    for press in range(key_press.PRESSES):
        slider = sliders[press % len(sliders)]
        slider.focus()
        key = slider.evaluate("s => s.value > s.max / 2 ? 'ArrowLeft' : 'ArrowRight'")
        page.wait_for_timeout(300)
        explorer.evaluate(STOPWATCH)
        page.keyboard.press(key)
        times.append(page.evaluate("window.elapsed"))
    return median(times)


def time_explorers() -> tuple[dict[str, float], float]:
    """The milliseconds of each explorer, and of the floor."""
    times: dict[str, float] = {}
    with (
        serve(SITE) as host,
        tempfile.TemporaryDirectory() as profile,
        chromium(Path(profile), device_scale_factor=2) as browser,
    ):
        page = browser.new_page()
        for lesson in sorted(SITE.glob("notebooks/*.html")):
            page.goto(f"{host.address}notebooks/{lesson.name}")
            for explorer in page.locator(".explorer").all():
                if (name := str(explorer.get_attribute("data-name"))) not in times:
                    explorer.and_(page.locator(".live")).wait_for()
                    times[name] = milliseconds_per_press(explorer)
        page.goto("about:blank")
        page.set_content(FLOOR)
        return times, milliseconds_per_press(page.locator("body"))


def cold_start(folder: Path, address: str) -> tuple[float, float]:
    """With an empty cache: the seconds until the page is live, and the megabytes of Python."""
    with (
        serve(folder) as host,
        tempfile.TemporaryDirectory() as profile,
        chromium(Path(profile)) as browser,
    ):
        page = browser.new_page()
        page.add_init_script(WHEN_LIVE)
        page.goto(host.address + address)
        seconds = page.evaluate("window.live") / 1000
    python = [f for f in host.sent if "pyodide" in f.name or f.suffix in (".zip", ".whl")]
    return seconds, sum(file.stat().st_size for file in python) / 1e6


def time_starts() -> tuple[float, float, float]:
    """The median seconds of the site and of a bare Pyodide with NumPy, and the site's megabytes."""
    with tempfile.TemporaryDirectory() as name:
        bare = Path(shutil.copytree(NODE_MODULES / "pyodide", Path(name) / "bare"))
        shutil.copy(numpy_wheel(), bare)
        (bare / "index.html").write_text(BARE_PAGE)
        (bare / "bare.mjs").write_text(BARE_WORKER.replace("WHEEL", numpy_wheel().name))
        lesson = "notebooks/01_univariate_regression.html"
        runs = [(*cold_start(SITE, lesson), cold_start(bare, "")[0]) for _ in range(STARTS)]
    ours, megabytes, theirs = map(median, zip(*runs, strict=True))
    return ours, theirs, megabytes


def main() -> None:
    lab = key_press.measure()
    key_press.report(lab)
    times, floor = time_explorers()
    typical = median(times.values())
    print("On the site:", ", ".join(f"{name} {ms:.0f} ms" for name, ms in times.items()))
    print(
        f"The median explorer takes {typical:.0f} ms: {lab['interact'] / typical:.1f} to interact"
    )
    print(f"A slider that only changes a number takes {floor:.0f} ms")
    ours, bare, megabytes = time_starts()
    print(f"Live after {ours:.1f} s, bare Pyodide and NumPy {bare:.1f} s, ratio {ours / bare:.2f}")
    print(f"Python is {megabytes:.1f} MB")
    goals = {
        f"{MOST_RATIO_TO_FLOOR} × JupyterLab's floor": lab["ours"]
        <= MOST_RATIO_TO_FLOOR * lab["floor"],
        f"{MOST_MILLISECONDS} ms": typical <= MOST_MILLISECONDS,
        f"{LEAST_RATIO_TO_INTERACT} × interact": lab["interact"]
        >= LEAST_RATIO_TO_INTERACT * typical,
        f"{MOST_RATIO_TO_BARE} × a bare start": ours <= MOST_RATIO_TO_BARE * bare,
        f"{MOST_MEGABYTES} MB": megabytes <= MOST_MEGABYTES,
    }
    if missed := [goal for goal, is_met in goals.items() if not is_met]:
        raise SystemExit(f"These goals are missed: {', '.join(missed)}.")


if __name__ == "__main__":
    main()
