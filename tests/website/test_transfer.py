"""Answers go from the site to a notebook and to another browser, and come back."""

import json
import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from playwright.sync_api import expect

from helpers.cli import main
from helpers.exercises import solution
from tests.kit.work.copies import LESSON, begun, editing, sources, write_answer
from tests.kit.work.test_answers import VERSION_1, file_of, right
from tests.lessons.course import EXERCISES
from tests.website.visitor import page_of, text_in
from tools import NOTEBOOKS
from tools.run_notebooks import run_in_a_kernel

pytestmark = pytest.mark.site


def download(visitor, button, folder):
    with visitor.page.expect_download() as started:
        visitor.page.get_by_role("button", name=button).press("Enter")
    file = folder / started.value.suggested_filename
    started.value.save_as(file)
    return file


def load(visitor, *files):
    with visitor.page.expect_file_chooser() as chooser:
        visitor.page.get_by_role("button", name="Load answers").press("Enter")
    chooser.value.set_files(files)
    report = visitor.page.locator(".report")
    expect(report).to_contain_text(files[-1].name)
    return report


def storage(visitor):
    everything = visitor.page.evaluate("({...localStorage})")
    return {key: everything[key] for key in everything if ":answer:" in key or ":example:" in key}


def test_the_downloaded_notebook_has_the_answers_counts_and_runs(visitor, tmp_path):
    solved = dict.fromkeys(["m_estimate", "choose_m", "wagon_code"], "solved")
    visitor.paste("m_estimate", solution("m_estimate").verbatim)
    visitor.answer("choose_m", "3 * 4")
    visitor.answer("wagon_code", f"{EXERCISES['wagon_code'].answer:,.0f}")
    visitor.write("choose_m", "answer = (")
    file = download(visitor, "Download the notebook", tmp_path)
    assert (file.name, begun(tmp_path)) == (LESSON, solved)
    assert any(source.endswith("answer = (") for source in sources(file))
    with editing(file) as notebook, ThreadPoolExecutor() as other_thread:
        other_thread.submit(run_in_a_kernel, notebook, tmp_path).result()  # Playwright has this one
    assert begun(tmp_path) == solved


def test_with_no_answers_it_is_the_lesson_and_needs_no_python(visitor, tmp_path):
    visitor.never_gets_python()
    page = visitor.open(page_of("08"))
    file = download(visitor, "Download the notebook", tmp_path)
    assert file.read_bytes() == (NOTEBOOKS / LESSON).read_bytes()
    page.get_by_role("button", name="Save all").click()
    expect(page.locator(".report")).to_contain_text("no answers")


def test_without_python_no_blank_notebook_passes_for_the_readers(visitor, host):
    visitor.forgets_its_cache()
    host.withheld.append("/assets/fill-")
    visitor.write("choose_m", "12")
    visitor.page.get_by_role("button", name="Download the notebook").click()
    expect(visitor.page.locator(".report")).to_contain_text("did not work")


def test_one_file_takes_everything_to_another_browser_and_to_the_command(anyone, tmp_path):
    anyone.type_in(anyone.scratch("00"), "'θ <b>'")
    anyone.paste("mean_square", solution("mean_square").verbatim)
    anyone.press("read_contours", "A")
    anyone.write("line_through", "half an answer")
    file, before = download(anyone, "Save all my answers", tmp_path), storage(anyone)
    assert len(before) == 4

    anyone.page.evaluate("localStorage.clear()")
    anyone.open("index.html")
    expect(load(anyone, file)).to_contain_text("Loaded 3 answers")
    assert {k: json.loads(v) for k, v in storage(anyone).items()} == {
        k: json.loads(v) for k, v in before.items()
    }
    expect(anyone.page.locator(".progress")).to_contain_text("solved here: 1 of")
    expect(load(anyone, file)).to_contain_text("Already here: 3")

    main([str(tmp_path / "course"), "--no-lab"])
    main([str(tmp_path / "course"), "--answers", str(file)])
    assert begun(tmp_path / "course") == {"mean_square": "solved", "read_contours": "tried"}


def test_work_on_lesson_16_has_moved_with_its_sections_to_lesson_19(visitor, tmp_path):
    answer, edit = solution("log_loss").verbatim, "def sigmoid(z): return z"
    records = {  # as version 1.14 stored them
        "answer:log_loss": {"answer": answer, "checked": answer, "status": "correct"},
        "answer:error_rates": {"answer": "half an answer"},
        "example:16_late_flights:565802eb": {"answer": edit},
    }
    for key, record in records.items():
        pair = [f"regression-course:{key}", json.dumps(record | {"version": 1})]
        visitor.page.evaluate("([key, text]) => localStorage.setItem(key, text)", pair)
    page = visitor.open(page_of("19"))
    expect(page.locator("#answer-log_loss .state")).to_have_text("✓ Solved")
    expect(page.locator("#answer-error_rates").get_by_role("textbox")).to_contain_text("half an")
    expect(page.locator("#example-565802eb").get_by_role("textbox")).to_have_text(edit)
    expect(page.locator(".sidebar-tree a", has_text="19 ·").locator(".ticks")).to_have_text("1/4")
    download(visitor, "Download the notebook", tmp_path)
    assert begun(tmp_path)["log_loss"] == "solved"

    file = download(visitor, "Save all my answers", tmp_path)
    page.evaluate("localStorage.clear()")
    page.reload()
    visitor.type_in(page.locator("#example-565802eb"), "another")
    expect(load(visitor, file).get_by_role("link")).to_have_text([re.compile("code in 19 ·")])


def test_a_different_answer_stays_and_the_loaded_one_is_a_press_away(visitor):
    visitor.press("m_estimate", "Check")  # of the untouched stub, which is no answer
    visitor.write("choose_m", "answer = 7")
    report = load(visitor, VERSION_1)
    expect(report.get_by_role("link")).to_have_text([re.compile(r"“[\w $]+” in 08 · Target")])
    assert text_in(visitor.exercise("m_estimate")).endswith("return (")
    exercise = visitor.exercise("choose_m")
    assert text_in(exercise) == "answer = 7"
    exercise.get_by_role("button", name="Bring mine back").click()
    assert text_in(exercise) == "12"
    expect(exercise.locator(".state")).to_have_text("✓ Solved")


def test_a_wrong_answer_costs_no_tick(visitor, tmp_path):
    visitor.answer("choose_m", "12")
    file = tmp_path / "answers.json"
    file.write_text(file_of(choose_m=right("1") | {"status": "incorrect"}))
    load(visitor, file)
    expect(visitor.exercise("choose_m").locator(".state")).to_have_text("✓ Solved")


def test_notebooks_load_with_their_verdicts_and_nothing_in_them_runs(visitor, tmp_path):
    main([str(tmp_path), "--no-lab"])
    first, endless = next(tmp_path.glob("01_*")), "while True: '<img src=x>'"
    with editing(first) as notebook:
        write_answer(notebook, "read_contours", "answer = 'a'", "✗ Not right yet. No.")
    with editing(tmp_path / LESSON) as notebook:
        write_answer(notebook, "mean_encode")
        write_answer(notebook, "m_estimate", endless)
    page = visitor.open(page_of("08"))
    load(visitor, *sorted(tmp_path.glob("*.ipynb")))
    assert len(storage(visitor)) == 3
    assert text_in(visitor.exercise("m_estimate")) == endless
    expect(visitor.exercise("mean_encode").locator(".state")).to_have_text("✓ Solved")
    expect(page.locator(".sidebar-tree a", has_text="08").locator(".ticks")).to_have_text("2/5")
    expect(visitor.exercise("read_contours").get_by_role("button", pressed=True)).to_have_text("A")


def test_bad_files_are_refused_by_name_and_change_nothing(visitor, tmp_path):
    files = {
        "<b>cut.json": (VERSION_1.read_text("utf-8")[:-20], "damaged"),
        "deep.json": ("[" * 1_000_000, "Nothing was loaded"),
        "empty.json": ("", "damaged"),
        "half right.json": (file_of(cost=right("1"), ridge=1), "'ridge' is damaged"),
        "later.json": (file_of().replace("1", "2"), "newer version"),
        "huge.json": (" " * 60_000_000, "larger than"),
    }
    visitor.open("index.html")
    for name, (content, reason) in files.items():
        (tmp_path / name).write_text(content, "utf-8")
        expect(load(visitor, tmp_path / name)).to_contain_text(reason)
    assert storage(visitor) == {}
    report = load(visitor, tmp_path / "deep.json", tmp_path / "empty.json")
    expect(report.locator("p")).to_contain_text(["deep.json", "damaged"])


def test_where_storage_is_off_the_answers_can_still_be_saved(visitor, tmp_path):
    visitor.page.add_init_script(
        "Object.defineProperty(window, 'localStorage', {configurable: true, get() { throw 1 }})"
    )
    visitor.write("choose_m", "12")
    file = download(visitor, "Save all my answers", tmp_path)
    assert json.loads(file.read_bytes())["answers"] == {"choose_m": {"answer": "12"}}
    expect(load(visitor, VERSION_1)).to_contain_text("storage is off")


def saved_in(folder, **answers):
    (file := folder / "answers.json").write_text(file_of(**answers))
    return file


def test_the_sites_own_verdict_on_a_text_counts_whichever_came_first(visitor, tmp_path):
    exercise, file = visitor.exercise("choose_m"), saved_in(tmp_path, choose_m=right("answer = 7"))
    load(visitor, file)
    expect(exercise.locator(".state")).to_have_text("✓ Solved")
    expect(visitor.press("choose_m", "Check")).to_contain_text("Not right yet")
    expect(exercise.locator(".state")).to_have_text("Not solved yet")
    expect(load(visitor, file)).to_contain_text("Already here: 1")
    expect(exercise.locator(".state")).to_have_text("Not solved yet")


def test_another_spelling_is_no_conflict_and_a_choice_has_no_editor(visitor, tmp_path):
    visitor.press("read_contours", "A")
    visitor.answer("choose_m", "12")
    answers = {"choose_m": right("answer = 12"), "read_contours": {"answer": 'answer = "B"'}}
    report = load(visitor, saved_in(tmp_path, **answers, of_lesson_99=right("1")))
    expect(report).to_contain_text("Already here: 1")
    expect(report.get_by_role("link")).to_have_text([re.compile("in 01 · One feature")])
    expect(report).not_to_contain_text(re.compile("Bring mine back|_"))


def test_a_file_is_not_blamed_for_the_network(visitor, host):
    visitor.forgets_its_cache()
    host.withheld.append("/python/")
    visitor.open("notebooks/11_your_own_data.html")
    expect(load(visitor, VERSION_1)).to_contain_text("Check your connection")
    host.withheld.clear()
    expect(load(visitor, VERSION_1)).to_contain_text("Loaded 4 answers")


def test_the_notebook_has_the_scratch_cell_and_says_that_it_lacks_edited_examples(
    visitor, tmp_path
):
    visitor.type_in(visitor.example("00", "flat ="), "flat = 'edited'")
    visitor.type_in(visitor.scratch("00"), "mine = 1\nmine + 1")
    in_it = sources(file := download(visitor, "Download the notebook", tmp_path))
    assert in_it[-2] == "mine = 1\nmine + 1"
    assert "flat = 'edited'" not in in_it
    expect(visitor.page.locator(".report")).to_contain_text(
        "Your changes to them stay on this page"
    )
    expect(load(visitor, file)).to_contain_text("its scratch cell stays there")
