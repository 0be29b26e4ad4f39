"""What nbval does not check: the stored notebooks as documents, and their exercises."""

import ast
import doctest
import json
import re

import nbformat
import pytest

from helpers import explorers, plots
from helpers._kit.cells import Tag, answers_in, headings_in, tags_of
from helpers._kit.checker import Choice, Task
from helpers._lessons import contents, public_functions
from helpers._still_pictures import WIDGET_VIEW
from helpers.exercises import check, solution
from tests.lessons.course import EXERCISES, exercises_of
from tests.lessons.prose import Prose
from tools import NOTEBOOKS, ROOT
from tools.contents import course_map, readme_as_it_should_be
from tools.lesson_names import lesson_of
from tools.lesson_times import estimate
from website.cells import folded_sections

LISTED = {lesson.file: lesson for lesson in contents.LESSONS}
LESSONS = {file: nbformat.read(NOTEBOOKS / file, 4) for file in LISTED}
START = contents.START.file
SLACK = 10  # minutes, so that no small edit makes a lesson's time wrong
PAGES = [ROOT / "README.md", ROOT / "data/README.md", *sorted(ROOT.glob("docs/*.md"))]
PAGES += sorted(NOTEBOOKS.glob("*.md"))


def cells(lesson, kind="code"):
    return [cell for cell in LESSONS[lesson].cells if cell.cell_type == kind]


def prose(lesson):
    return "\n".join(cell.source for cell in cells(lesson, "markdown"))


STUBS = [
    (lesson, position, name)
    for lesson in LESSONS
    for position, cell in enumerate(cells(lesson))
    for name, _, _ in answers_in(cell)
]


def names_read(source):
    nodes = ast.walk(ast.parse(source))
    return {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Load)}


def names_set(source):
    nodes = list(ast.walk(ast.parse(source)))
    stored = {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)}
    arguments = {n.arg for n in nodes if isinstance(n, ast.arg)}
    return stored | arguments | {n.name for n in nodes if isinstance(n, ast.FunctionDef)}


def assert_links_resolve(text, folder):
    links = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text)
    links += re.findall(r"^\[\w+\]: (\S+)()", text, re.MULTILINE)
    for target, anchor in links:
        assert (folder / target).exists(), target
        if anchor and target.endswith(".md"):
            headings = re.findall(r"^#+ (.*)", (folder / target).read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]


@pytest.mark.parametrize("lesson", LESSONS)
def test_stored_as_one_clean_run(lesson):
    code = cells(lesson)
    assert [cell.execution_count for cell in code] == list(range(1, len(code) + 1))
    assert "widgets" not in LESSONS[lesson].metadata
    for output in (output for cell in code for output in cell.outputs):
        assert output.output_type != "error"
        assert output.get("name") != "stderr"
        assert WIDGET_VIEW not in output.get("data", {})
        text = output.get("text") or output.data["text/plain"]
        assert not re.search(r"(^|[\s'\"])/\w+/\w+| at 0x", text), "a local path or an address"


@pytest.mark.parametrize("lesson", LESSONS)
def test_links_lead_to_other_lessons(lesson):
    assert_links_resolve(prose(lesson), NOTEBOOKS)
    assert "](../" not in prose(lesson), "an installed copy holds only notebooks/"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_in_the_docs_resolve(page):
    assert_links_resolve(page.read_text("utf-8"), page.parent)


def tagged(lesson, tag):
    return [cell for cell in LESSONS[lesson].cells if tag in tags_of(cell)]


def test_every_notebook_is_in_the_list():
    assert sorted(path.name for path in NOTEBOOKS.glob("*.ipynb")) == list(LISTED), (
        "Change helpers/_lessons/contents.py."
    )


def test_the_map_and_the_readme_follow_the_list():
    [on_the_map] = tagged(START, Tag.MAP)
    assert on_the_map.source == course_map(), "Run `make notebooks LESSONS=00`."
    assert PAGES[0].read_text("utf-8") == readme_as_it_should_be(), (
        "Run `make notebooks LESSONS=00`."
    )


@pytest.mark.parametrize("lesson", LESSONS)
def test_the_opening_has_the_listed_title_and_times(lesson):
    every, listed = LESSONS[lesson].cells, LISTED[lesson]
    assert headings_in(every)[0].partition(":")[0] == listed.name
    Prose(every[0].source).says(*(str(minutes) for minutes in listed.minutes if minutes))
    assert listed.minutes == pytest.approx(estimate(every), abs=SLACK)


def test_the_weekend_path_takes_as_long_as_is_said_and_is_the_same_in_the_readme():
    days = re.findall(r"(?m)^- .*?((?:\d\d, )+\d\d \w+ \d\d)\D+(\d+)", prose(START))
    readme = Prose(PAGES[0].read_text("utf-8"))
    assert len(days) == 2
    for path, hours in days:
        minutes = [lesson.minutes[0] for lesson in LISTED.values() if lesson.number in path]
        assert round(sum(minutes) / 60) == int(hours)
        readme.says(*re.findall(r"\d\d", path), hours)
    assert "10" in days[1][0], "leakage is the heart of part two"


@pytest.mark.parametrize("lesson", [lesson for lesson in LESSONS if tagged(lesson, Tag.PAUSE)])
def test_a_place_to_stop_makes_two_sittings(lesson):
    every = LESSONS[lesson].cells
    stop = every.index(*tagged(lesson, Tag.PAUSE))
    for sitting in (every[:stop], every[stop:]):
        assert 20 <= estimate(sitting)[0] <= 50


def test_only_the_known_outputs_escape_comparison():
    unchecked = [
        lesson[:2]
        for lesson in LESSONS
        for cell in cells(lesson)
        if "nbval" in json.dumps([cell.metadata, cell.source]).lower()
    ]
    # Timings, digits on NIST, the race on raw features, and some of XGBoost's scores.
    assert unchecked == ["06", "06", "07", "09", "10", *["15"] * 4, "17"]


@pytest.mark.parametrize("lesson", LESSONS)
def test_it_has_its_own_exercises_and_enough_pictures(lesson):
    own = [exercise.name for exercise in exercises_of(LISTED[lesson].number)]
    assert sorted(name for where, _, name in STUBS if where == lesson) == sorted(own) != []
    outputs = [output for cell in cells(lesson) for output in cell.outputs]
    pictures = sum("image/png" in output.get("data", {}) for output in outputs)
    assert pictures >= min(4, LISTED[lesson].minutes[0] // 10) or lesson == START


@pytest.mark.parametrize(("face", "module"), [(explorers, "explorers"), (plots, "figures")])
def test_each_explorer_and_figure_serves_the_lesson_whose_folder_it_is_in(face, module):
    for name, function in public_functions(module).items():
        lesson = lesson_of(function).file
        call = f"{face.__name__.removeprefix('helpers.')}.{name}("
        assert any(call in cell.source for cell in cells(lesson)), name


@pytest.mark.parametrize("lesson", LESSONS)
def test_predictions_are_folded_and_nothing_needs_what_is_hidden(lesson):
    every = LESSONS[lesson].cells
    folds = folded_sections(every)
    asked = [i for i, c in enumerate(every) if c.cell_type == "markdown" and "Predict:" in c.source]
    assert set(asked) <= {fold.start - 1 for fold in folds}
    assert folds or lesson[:2] in ("01", "11"), "Ask for a prediction before a surprise."
    assert all(every[fold.start].cell_type == "markdown" for fold in folds), "the answer is first"

    # Whoever passes over a fold can still run the rest.
    hidden, missing = {i for fold in folds for i in fold}, set()
    for position, cell in enumerate(every):
        if cell.cell_type == "code" and position in hidden:
            assert not answers_in(cell)
            assert "explorers." not in cell.source
            missing |= names_set(cell.source)
        elif cell.cell_type == "code":
            missing -= names_set(cell.source)
            assert not missing & names_read(cell.source), cell.source


@pytest.mark.parametrize("lesson", LESSONS)
def test_the_tags_say_what_each_cell_is(lesson):
    code = cells(lesson)
    assert {Tag.IMPORTS, Tag.JUPYTERLAB_ONLY} & set(tags_of(code[0]))
    assert [cell for cell in code if Tag.SCRATCH in tags_of(cell)] == code[-1:]
    for cell in code:
        draws = any("image/png" in output.get("data", {}) for output in cell.outputs)
        assert Tag.FIGURE in tags_of(cell) or not draws, cell.source
        assert len(answers_in(cell)) == (Tag.ANSWER in tags_of(cell)), cell.source
        assert cell.source.startswith("help_with(") == (Tag.HELP in tags_of(cell)), cell.source
    for cell in LESSONS[lesson].cells:
        assert all(tag in list(Tag) or tag.startswith("nbval") for tag in tags_of(cell))


@pytest.mark.parametrize("lesson", LESSONS)
def test_a_claim_is_asserted_and_not_printed_as_true(lesson):
    printed = [output.get("text", "") for cell in cells(lesson) for output in cell.outputs]
    assert not re.search(r": +(True|False)$", "".join(printed), re.MULTILINE)


@pytest.mark.parametrize(
    "word",
    [
        "dot product",
        "interaction",
        "outlier",
        "collinearity",
        "hyperparameter",
        "test set",
        "bootstrap",
        "confounder",
        "learning curve",
        "learning rate",
        "p-value",
    ],
)
def test_the_glossary_leads_to_where_a_word_is_brought_in(word):
    first = next(lesson for lesson in LESSONS if re.search(rf"\b{word}s?\b", prose(lesson)))
    assert f"**{word}**" in prose(first)
    glossary = (NOTEBOOKS / "glossary.md").read_text("utf-8")
    assert re.search(rf"(?im)^\| {word} \|.*\| \[{first[:2]}\]", glossary)


def test_every_exercise_appears_exactly_once():
    assert sorted(name for _, _, name in STUBS) == sorted(EXERCISES)


@pytest.mark.parametrize(("lesson", "position", "name"), STUBS)
def test_the_stub_is_unattempted_and_the_shown_solution_passes_in_its_place(lesson, position, name):
    code = cells(lesson)
    stub = ast.parse(code[position].source)
    answer = ast.unparse(stub.body[-1].value.args[1])
    imports = [
        n for n in ast.parse(code[0].source).body if isinstance(n, ast.Import | ast.ImportFrom)
    ]
    namespace = {}
    exec(ast.unparse([*imports, *stub.body[:-1]]), namespace)
    assert check(name, namespace[answer]).status == "unattempted"
    if isinstance(EXERCISES[name], Task | Choice):  # the others are run in their whole lessons
        exec(solution(name).verbatim, namespace)
        assert check(name, namespace[answer]).status == "correct"

    assert code[position + 1].source == f'help_with("{name}")'
    for cell in code:
        if answer != "answer" and cell is not code[position]:
            assert answer not in names_read(cell.source), "another cell needs this answer"


def test_the_examples_in_the_helpers_reference_run():
    results = doctest.testfile(
        str(ROOT / "docs/helpers.md"),
        False,
        encoding="utf-8",
        optionflags=doctest.NORMALIZE_WHITESPACE,
    )
    assert results.attempted > 0
    assert results.failed == 0
