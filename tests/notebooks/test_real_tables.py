"""The exercises on real tables: each number that the checker knows follows from the data."""

import pytest

from helpers.exercises import _EXERCISES, check, solution
from helpers.exercises._exercise import Result
from tests.notebooks.reader import at_the_end, unconfirmed

RESULTS = {name: e for name, e in _EXERCISES.items() if isinstance(e, Result)}
# Each is a lesson, and then what a learner might type: a second right way, and each mistake.
TRIES = {
    "fit_the_houses": (
        "02",
        {
            None: "np.polyval(np.polyfit(areas, prices, 1), 2.5)",
            "square_feet": "np.dot(fit_line(areas, prices, 0.3, 1000), [1, 2500])",
            "swapped": "np.dot(fit_line(areas, prices, 0.3, 1000), [2.5, 1])",
            "no_intercept": "2.5 * fit_line(areas, prices, 0.3, 1000)[1]",
        },
    ),
    "bedroom_without_size": (
        "03",
        {
            None: "np.linalg.lstsq(np.delete(X, 1, axis=1), y)[0][1]",
            "old_position": "regression.normal_equation(np.delete(X, 1, axis=1), y)[2]",
            "not_refitted": "regression.normal_equation(X, y)[2]",
            "standardized": ("regression.normal_equation(np.delete(X_scaled, 1, axis=1), y)[1]"),
            "no_intercept": "regression.normal_equation(X[:, 2:], y)[0]",
        },
    ),
    "smaller_edge": (
        "04",
        {
            None: "2 / (1 + np.corrcoef(X[:, 1], X[:, 2])[0, 1])",
            "no_mean": "2 / np.linalg.eigvalsh(X[:, :3].T @ X[:, :3]).max()",
            "flattest": "2 / np.linalg.eigvalsh(X[:, :3].T @ X[:, :3] / len(y))[0]",
            "eigenvalue": "np.linalg.eigvalsh(X[:, :3].T @ X[:, :3] / len(y)).max()",
            "all_columns": "2 / curvatures.max()",
        },
    ),
    "power_and_weight": (
        "05",
        {
            None: (
                "rmse(mpg, cross_val_predict(LinearRegression(), np.c_[1 / power, 1 / pounds], "
                "mpg, cv=splitter))"
            ),
            "training_error": (
                "rmse(mpg, (A := add_intercept(np.c_[1 / power, 1 / pounds])) @ "
                "normal_equation(A, mpg))"
            ),
            "no_intercept": "cross_validate(np.c_[1 / power, 1 / pounds], mpg, folds)",
            "not_inverted": ("cross_validate(add_intercept(np.c_[1 / power, pounds]), mpg, folds)"),
        },
    ),
    "price_a_car": (
        "06",
        {
            None: ("LinearRegression().fit(car_facts, car_prices).predict([[150, 3000, 120]])"),
            "no_intercept": (
                "regression.normal_equation(car_facts, car_prices) @ [150, 3000, 120]"
            ),
            "intercept_not_added": (
                "LinearRegression().fit(car_facts, car_prices).coef_ @ [150, 3000, 120]"
            ),
        },
    ),
    "momentum_on_the_cars": (
        "07",
        {
            None: ("np.sqrt(2 * cost(cubic, mpg, momentum(cubic, mpg, 0.3, 0.95, 200)))"),
            "plain_descent": ("regression.rmse(mpg, cubic @ momentum(cubic, mpg, 0.3, 0, 200))"),
            "cost": "cost(cubic, mpg, momentum(cubic, mpg, 0.3, 0.95, 200))",
        },
    ),
    "wagon_code": (
        "08",
        {
            None: 'cars.groupby("body_style")["price"].mean()["wagon"]',
            "overall_mean": "prices.mean()",
            "summed": 'prices[styles == "wagon"].sum()',
            "mean_of_mask": 'np.mean(styles == "wagon")',
            "other_category": 'prices[styles == "sedan"].mean()',
        },
    ),
    "make_and_power": (
        "09",
        {
            None: (
                'rmse(cars["price"], '
                'cross_val_predict(make_pipeline(make_column_transformer((TargetEncoder(target_type="continuous",'
                ' smooth=2, cv=splitter), ["make"]), (StandardScaler(), ["horsepower"])), Ridge()),'
                ' cars, cars["price"], cv=splitter))'
            ),
            "other_smoothing": (
                'linear_rmse(cars, cars["price"], ["horsepower"], ["make"], encoders["target '
                'codes"])'
            ),
            "default_smoothing": (
                'linear_rmse(cars, cars["price"], ["horsepower"], ["make"], '
                'TargetEncoder(target_type="continuous", cv=splitter))'
            ),
            "classes": (
                'linear_rmse(cars, cars["price"], ["horsepower"], ["make"], '
                "TargetEncoder(smooth=2, cv=splitter))"
            ),
            "left_out": ('linear_rmse(cars, cars["price"], ["horsepower"], ["make"], "drop")'),
        },
    ),
    "honest_correlation": (
        "10",
        {
            None: (
                'y.corr(pd.Series(TargetEncoder(target_type="continuous", smooth=1, '
                'cv=splitter).fit_transform(X[["LotArea"]], y)[:, 0]))'
            ),
            "leaked": (
                'np.corrcoef(cross_fitter.fit(X[["LotArea"]], '
                'y).transform(X[["LotArea"]]).ravel(), y)[0, 1]'
            ),
            "not_encoded": 'y.corr(houses["LotArea"])',
        },
    ),
    "before_the_road_test": (
        "11",
        {
            None: (
                'fit_model(cars.drop(columns=["highway_mpg"]), "city_mpg").scores.at["linear", '
                '"rmse"]'
            ),
            "leak_kept": 'fit_model(cars, "city_mpg", model="linear").rmse',
            "price_dropped": (
                'fit_model(cars.drop(columns="price"), "city_mpg", model="linear").rmse'
            ),
        },
    ),
    "new_films": (
        "12",
        {
            None: (
                'rmse((later := ratings.query("MovieID % 4 > 0"))["Rating"], encode("UserID", '
                "ratings.drop(later.index), later))"
            ),
            "split_by_user": (
                'errors("UserID", ratings[(old := ratings["UserID"] % 4 == 0)], '
                'ratings[~old])["UserID"]'
            ),
            "sides_swapped": (
                'errors("UserID", ratings[~(old := ratings["MovieID"] % 4 == 0)], '
                'ratings[old])["UserID"]'
            ),
            "overall_mean": (
                'errors("UserID", ratings[(old := ratings["MovieID"] % 4 == 0)], '
                "ratings[~old]).iloc[0]"
            ),
        },
    ),
    "ridge_for_convertibles": (
        "13",
        {
            None: "(car_prices[styles == 'convertible'].sum() + 10 * car_prices.mean()) / 16",
            "mean_not_added": "sum(car_prices[styles == 'convertible'] - car_prices.mean()) / 16",
            "true_for_counts": (
                "car_prices.mean() + np.linalg.solve((B := pd.get_dummies(styles).to_numpy()).T @ B"
                " + 10 * np.eye(5), B.T @ (car_prices - car_prices.mean()))[0]"
            ),
            "shrunk_toward_zero": (
                "Ridge(10, fit_intercept=False).fit(pd.get_dummies(styles), car_prices).coef_[0]"
            ),
            "free_intercept": (
                "(fit := Ridge(10).fit(pd.get_dummies(styles), car_prices)).coef_[0]"
                " + fit.intercept_"
            ),
            "no_penalty": "car_prices[styles == 'convertible'].mean()",
        },
    ),
    "air_conditioning": (
        "14",
        {
            None: (
                "100 * np.expm1(w := sm.OLS(np.log(y), np.c_[X_log, has_air]).fit().params[-1])"
            ),
            "weight_as_percent": "100 * w",
            "log_weight": "w",
            "factor": "np.exp(w)",
            "share": "np.expm1(w)",
            "nothing_held_fixed": "100 * np.expm1(np.polyfit(has_air, np.log(y), 1)[0])",
        },
    ),
}
BUILDS_ON = {
    "fit_the_houses": "fit_line",
    "power_and_weight": "cross_validate",
    "momentum_on_the_cars": "momentum",
}
# What an explanation quotes besides the answer and the mistakes.
ALSO_QUOTED = {
    "ridge_for_convertibles": "(n := sum(styles == 'convertible')), n + 10",
    "fit_the_houses": "fit_line(areas, prices, 0.3, 1000)",
    "momentum_on_the_cars": "regression.rmse(mpg, cubic @ np.linalg.lstsq(cubic, mpg)[0]), 200",
}


def test_every_lesson_from_02_to_14_has_one():
    assert list(TRIES) == list(RESULTS)
    assert [number for number, _ in TRIES.values()] == [f"{n:02}" for n in range(2, 15)]


@pytest.mark.parametrize("name", TRIES)
def test_the_solution_and_every_mistake_on_the_real_table(name):
    (number, tries), exercise = TRIES[name], RESULTS[name]
    reader = at_the_end(number)
    if name in BUILDS_ON:
        reader.types(solution(BUILDS_ON[name]).verbatim)
    before = dict(reader.names)
    reader.types(solution(name).verbatim)
    right = reader.names["answer"]
    assert right == pytest.approx(exercise.answer, rel=exercise.tolerance / 3)

    # The optional sections and "Go further" still need the lesson's names.
    spoiled = {n for n, value in before.items() if reader.names[n] is not value}
    assert spoiled <= {"answer", "theta0", "theta1", "design"}

    found = {mistake: eval(code, reader.names) for mistake, code in tries.items()}
    assert set(found) - {None} == {mistake for mistake, _ in exercise.wrong.values()}
    for mistake, value in found.items():
        verdict = check(name, value)
        assert (bool(verdict), verdict.mistake) == (mistake is None, mistake), verdict.message

    quoted = eval(ALSO_QUOTED.get(name, "[]"), reader.names)
    values = [right, round(1000 * right, -2), 0, *found.values(), *quoted]
    assert unconfirmed(exercise.explanation, values) == []


@pytest.mark.parametrize("name", RESULTS)
def test_a_rounded_number_passes_and_a_near_miss_does_not(name):
    right = RESULTS[name].answer
    assert check(name, float(f"{right:.3g}"))
    assert check(name, [right])
    assert not check(name, 1.01 * right)
    for reply, mistake in [(-right, "wrong_sign"), (right / 1000, "constant_factor")]:
        assert check(name, reply).mistake == mistake
    assert check(name, right**2).mistake == "squared"
    assert "a tuple of length 2" in check(name, (right, right)).message
