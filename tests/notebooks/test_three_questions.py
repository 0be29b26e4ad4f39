"""Every number in the folded answers to each lesson's three questions."""

import pytest

from tests.notebooks.reader import at_the_end, unconfirmed

# For each question, code that gives its answer's numbers from the lesson's own names.
WORKINGS = {
    "01": [
        "3**2, (-1) ** 2, np.mean([9, 1]), cost(np.zeros(2), np.array([-3, 1]), 0, 0), 5**0.5",
        "best1, 200 * best1",
        "",
    ],
    "02": [
        "5 - 0.1 * -20",
        "",
        "2, np.sqrt(2 * cost(areas, prices, *by_descent))",
    ],
    "03": [
        "regression.add_intercept(features.iloc[:500, :4]).shape[1]",
        "regression.standardize([1000, 2000], [2500]).item()",
        "1e6**0.5",
    ],
    "04": [
        "2, 2 / 4, 1, 1 - 0.25 * 4, 1 - 0.25 * 0.5",
        "",
        "4, 0.5, np.linalg.cond(np.diag([0.5, 4]))",
    ],
    "05": [
        "",
        "*map(len, next(splitter.split(range(200))))",
        "",
    ],
    "06": [
        "3 - 1 + 2, np.sum(tiny_X @ regression.normal_equation(tiny_X, tiny_y) - tiny_y)",
        "np.linalg.matrix_rank([[1, c, 32 + 1.8 * c] for c in range(9)])",
        "np.linalg.eigvalsh(X_floors.T @ X_floors / len(y))[0]",
    ],
    "07": [
        "0.9 + 1, 0.9 * 1.9 + 1, sum(0.9**k for k in range(999))",
        "-6 - -9, 6 / 3, *np.roots(np.polyfit([0, 1], [-9, -6], 1))",
        "",
    ],
    "08": [
        '4 + 1, *(encoding.m_estimate([*"aaaab"], [30] * 4 + [-70], m)["a"] for m in (1, 4))',
        "",
        'np.linalg.matrix_rank(pd.get_dummies(cars["make"], dtype=int).assign(ones=1))',
    ],
    "09": [
        "250 - 200 - 30",
        "0.003 / (0.006 / 4**0.5)",
        "",
    ],
    "10": [
        '1 + 3, 3 * 200, 4 * encoding.m_estimate(["a", "b"], [400, 0], 3)["a"] - 600',
        "",
        "",
    ],
    "11": [
        "",
        "200 * (1 - 0.9)",
        "",
    ],
    "12": [
        "45 + 5, 45 / (45 + 5), 1, 1 + 5, 1 / (1 + 5)",
        "",
        "",
    ],
    "13": [
        "(h := np.array([104, 108])).mean(), (h.mean() - 100) ** 2, h.var(), h.std(), "
        "np.mean((h - 100) ** 2)",
        "5 - 2, max(1.5 - 2, 0)",
        "car_prices.mean(), 2, Ridge(2).fit(makes, car_prices).intercept_",
    ],
    "14": [
        "r2_score([-80, 80], [-40, 40]), (40 / 80) ** 2",
        "100 * np.expm1(0.05), 0.05 - 2 * 0.1, 0.05 + 2 * 0.1",
        "",
    ],
    "15": [
        "",
        "99 * 0.1**2, 1.5**2, rmse([0] * 100, [0.1] * 99 + [1.5])",
        "",
    ],
}


@pytest.mark.parametrize("number", WORKINGS)
def test_the_numbers_in_the_answers(number):
    reader = at_the_end(number)
    questions = reader.closing("Three questions")
    for (question, answer), working in zip(questions, WORKINGS[number], strict=True):
        assert unconfirmed(answer, eval(f"[{working}]", reader.names), question) == [], answer
    assert any("From lesson" in question for question, _ in questions) or number == "01"


def test_a_wrong_number_is_found():
    answer = "From lesson 03, $x_2$ is 2.24, not −1,500 or $1{,}596.4$."
    assert unconfirmed(answer, [5**0.5, 1596.44], "Is it −1,500?") == []
    assert unconfirmed(answer, [2.25, 1500, 1596.46]) == [2.24, -1500, 1596.4]
