import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell

from helpers._kit.cells import Tag, answers_in, heading_above, in_sections


@pytest.mark.parametrize(
    ("source", "answers"),
    [
        ('x = ...\n\n\ncheck("a", x)', [("a", "x = ...", 'check("a", x)')]),
        ("def f(:\nprint(check('a', f))", [("a", "def f(:", "print(check('a', f))")]),
        ('# check("a", f)\nforward_check("b")', []),
    ],
)
def test_an_answer_is_read_without_its_tag_and_though_python_would_refuse_it(source, answers):
    assert answers_in(new_code_cell(source)) == answers
    assert answers_in(new_markdown_cell(source)) == []


def test_a_section_ends_at_a_heading_as_large_as_its_own_and_not_at_a_comment():
    cells = [
        new_markdown_cell("## Before"),
        new_markdown_cell("## In any words", metadata={"tags": ["optional"]}),
        new_markdown_cell("### Inside"),
        new_markdown_cell("```python\n# a comment\n```"),
        new_code_cell("# another"),
        new_markdown_cell("## After"),
    ]
    assert in_sections(cells, Tag.OPTIONAL) == [1, 2, 3, 4]
    assert [heading_above(cells, position) for position in (0, 5)] == [None, "Inside"]
