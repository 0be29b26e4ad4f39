"""Exercises of lesson 13: regularization."""

import numpy as np

from helpers._kit.checker import (
    Array,
    Case,
    Choice,
    Draw,
    Mistake,
    Number,
    Result,
    Task,
    floats,
)


def bias_and_variance(predictions: Array, truth: Array) -> tuple[Number, Number]:
    average_fit = predictions.mean(axis=0)  # one number for each house
    squared_bias = np.mean((average_fit - truth) ** 2)
    variance = np.mean((predictions - average_fit) ** 2)
    return squared_bias, variance


def emptying_penalty(X: Array, y: Array) -> Number:
    b = X.T @ (y - y.mean())  # with no weights, the fit is the mean
    return np.max(np.abs(b))


def _fits_and_truth(draw: Draw) -> Case:
    truth = draw.targets(draw.rows)
    return np.array([draw.targets(draw.rows) for _ in range(draw.fold_count)]), truth


def _features_and_target(draw: Draw) -> Case:
    X, y = draw.design(rows_per_column=2)
    return X[:, 1:], y


def _bias(predictions: Array, truth: Array) -> Number:
    return bias_and_variance(predictions, truth)[0]


def _variance(predictions: Array) -> Number:
    return predictions.var(axis=0).mean()


EXERCISES = [
    Task(
        name="bias_and_variance",
        solution=bias_and_variance,
        cases=[
            (floats([170], [180], [190]), floats(200)),
            (floats([1, 10], [3, 20]), floats(5, 12)),
            (floats([2, 0, 7], [4, 6, 1]), floats(1, 5, 4)),
        ],
        generate=_fits_and_truth,
        mistakes=[
            Mistake(
                "swapped",
                "Both numbers are right, in the other order.",
                "Return bias² first.",
                lambda p, t: bias_and_variance(p, t)[::-1],
            ),
            Mistake(
                "whole_error",
                "Your first number is the whole error, bias² plus variance.",
                "Average the fits first, and compare only that average with the truth.",
                lambda p, t: (np.mean((p - t) ** 2), _variance(p)),
            ),
            Mistake(
                "squared_afterwards",
                "You average the bias over the houses before you square it, so a prediction that "
                "is too high for one house cancels one that is too low for another.",
                "Square each house's bias first.",
                lambda p, t: (np.mean(p - t) ** 2, _variance(p)),
            ),
            Mistake(
                "not_squared",
                "Your first number is a bias that has not been squared.",
                "Square each house's bias before you average.",
                lambda p, t: (np.mean(p - t), _variance(p)),
                lambda p, t: (np.mean(np.abs(p.mean(axis=0) - t)), _variance(p)),
            ),
            Mistake(
                "spread_of_the_houses",
                "Your variance counts how the houses differ from each other.",
                "It should count only how the fits differ on the same house, which is down each "
                "column: `axis=0`.",
                lambda p, t: (_bias(p, t), p.var()),
                lambda p, t: (_bias(p, t), p.var(axis=1).mean()),
                lambda p, t: (_bias(p, t), p.mean(axis=0).var()),
            ),
            Mistake(
                "standard_deviation",
                "Your second number is a standard deviation.",
                "The variance is its square, house by house.",
                lambda p, t: (_bias(p, t), p.std(axis=0).mean()),
            ),
            Mistake(
                "around_the_truth",
                "Your second number measures how far the predictions are from the truth.",
                "Variance measures how far they are from the average fit, so it does not use "
                "`truth` at all.",
                lambda p, t: (_bias(p, t), np.mean((p - t) ** 2)),
            ),
            Mistake(
                "one_fewer",
                "You divide by one less than the number of fits.",
                "Take a plain mean here, or the two parts will not add up to the error.",
                lambda p, t: (_bias(p, t), p.var(axis=0, ddof=1).mean()),
            ),
            Mistake(
                "per_house",
                "You return a bias² and a variance for each house.",
                "Take their mean over the houses.",
                lambda p, t: ((p.mean(axis=0) - t) ** 2, p.var(axis=0)),
            ),
        ],
        hints=[
            "`predictions.mean(axis=0)` averages down each column, and gives the average fit.",
            "Bias² is the mean of (average fit − truth)². Variance is the mean of "
            "(predictions − average fit)².",
        ],
        explanation="The two always add up to `np.mean((predictions - truth) ** 2)`.",
    ),
    Choice(
        name="read_the_curves",
        answer="c",
        wrong={
            "a": (
                "more_rows",
                "More rows bring the training and validation errors together, but these two are "
                "already close. They would meet near 30,500.",
            ),
            "b": (
                "more_penalty",
                "A penalty accepts more bias in return for less variance. This model has little "
                "variance to remove, and its training error would only rise.",
            ),
        },
        hints=[
            "In the learning curves above, did more rows help once the two errors had met?",
            "The model cannot reach 20,000 even on the rows that it was fitted to.",
        ],
        explanation="The two errors are close, so the model has little variance. To lower the "
        "rest of its error, it needs more features or a more complex model.",
    ),
    Task(
        name="emptying_penalty",
        solution=emptying_penalty,
        cases=[
            (floats([-1], [1]), floats(3, 7)),
            (floats([-1, 2], [0, 1], [1, -3]), floats(2, 4, 9)),
            (floats([1, 0, 2], [3, 1, 1], [0, 4, 2], [2, 2, 5]), floats(8, 5, 1, 6)),
        ],
        generate=_features_and_target,
        mistakes=[
            Mistake(
                "sign_kept",
                "You ignore the negative dot products.",
                "A negative dot product moves its weight away from 0 just as a positive one does. "
                "Take the absolute value of each first.",
                lambda X, y: np.max(X.T @ (y - y.mean())),
                lambda X, y: abs(np.max(X.T @ (y - y.mean()))),
            ),
            Mistake(
                "mean_left_in",
                "Your model with no weights predicts 0.",
                "It still has its intercept, and predicts the mean. What is left to explain is `y "
                "- y.mean()`.",
                lambda X, y: np.max(np.abs(X.T @ y)),
            ),
            Mistake(
                "per_row",
                "That is scikit-learn's `alpha`, which is λ divided by the number of rows.",
                "Return λ itself.",
                lambda X, y: emptying_penalty(X, y) / len(y),
            ),
            Mistake(
                "standardized",
                "You standardize the columns, which changes their dot products.",
                "Use them as they are.",
                lambda X, y: emptying_penalty(X / X.std(axis=0), y),
            ),
            Mistake(
                "first_to_go",
                "That is the smallest dot product.",
                "Every weight is 0 only once λ reaches the largest.",
                lambda X, y: np.min(np.abs(X.T @ (y - y.mean()))),
            ),
            Mistake(
                "added_up",
                "You add the dot products up.",
                "λ holds back each weight separately, so it need only match the largest.",
                lambda X, y: np.sum(np.abs(X.T @ (y - y.mean()))),
            ),
        ],
        hints=[
            "In `lasso`, what is column j's dot product while every weight is still 0?",
            "`X.T @ (y - y.mean())` gives all the dot products at once. A weight stays at 0 as "
            "long as the absolute value of its column's dot product is at most λ.",
        ],
        explanation="Unless you give it a list of penalties, `LassoCV` starts from this λ, divided "
        "by the number of rows, and tries smaller and smaller ones.",
    ),
    Result(
        name="ridge_for_convertibles",
        answer=16512.1,
        working="""
            columns = (styles[:, None] == np.unique(styles)).astype(float)
            offsets = np.linalg.solve(
                columns.T @ columns + 10 * np.eye(5),
                columns.T @ (car_prices - car_prices.mean()),
            )
            answer = car_prices.mean() + offsets[0]  # convertible comes first
        """,
        wrong={
            3227.05: (
                "mean_not_added",
                "That is the weight, which is the distance from the overall mean.",
                "Add the mean.",
            ),
            8208.9: (
                "shrunk_toward_zero",
                "That fit has no intercept at all, so ridge shrinks the price toward 0.",
                "Fit the prices minus their mean, and add the mean back.",
            ),
            17415.0: (
                "free_intercept",
                "That fit chose its own intercept.",
                "Hold it at the overall mean: fit the prices minus their mean, with no column of "
                "ones.",
            ),
            17978.9: (
                "true_for_counts",
                "Your one-hot columns hold True and False, so XᵀX has 1 where it should have each "
                "count.",
                "Turn them into floats first.",
            ),
            21890.5: (
                "no_penalty",
                "That is the convertibles' own mean, which is λ = 0.",
                "Add λ to the diagonal of XᵀX.",
            ),
        },
        otherwise="Check that λ is 10, and that you took the weight of the convertibles' column.",
        hints=[
            "`styles[:, None] == np.unique(styles)` gives the five one-hot columns, as True and "
            "False. Turn them into floats. The first column is for convertibles.",
            "Solve as for the makes, with `10 * np.eye(5)`, and add the overall mean to the "
            "first weight.",
        ],
        explanation="The m-estimate agrees. There are 6 convertibles, so smoothing keeps "
        "6/16 of the distance from the overall mean to their own mean.",
    ),
]
