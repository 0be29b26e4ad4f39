"""Answers to the exercises of lesson 14."""

import numpy as np
import statsmodels.api as sm

from tests.lessons.answers import harmless, right, wrong


@right("standard_errors")
def sandwich(X, y):
    bread = np.linalg.inv(X.T @ X)
    residuals = y - X @ bread @ X.T @ y
    return np.sqrt(np.diag(bread @ X.T @ np.diag(residuals**2) @ X @ bread))


@right("standard_errors")
def with_statsmodels(X, y):
    return sm.OLS(y, X).fit().HC0_se


@right("standard_errors")
def with_the_spare_rows(X, y):
    return sm.OLS(y, X).fit().HC1_se


@wrong("standard_errors", "noise_still_shared")
def mean_for_sum(X, y):
    A = np.linalg.pinv(X)
    return np.sqrt((A**2).sum(axis=1) * np.mean((X @ A @ y - y) ** 2))


@wrong("standard_errors", "residuals_not_squared")
def sizes_as_noise(X, y):
    A = np.linalg.pinv(X)
    return np.sqrt(A**2 @ abs(X @ A @ y - y))


@wrong("standard_errors", "prices_for_residuals")
def prices_as_noise(X, y):
    return np.linalg.norm(np.linalg.pinv(X) * y, axis=1)


@wrong("standard_errors", "still_divided")
def drops_only_the_sum(X, y):
    A = np.linalg.pinv(X)
    return np.sqrt(A**2 @ ((X @ A @ y - y) ** 2 / (len(y) - X.shape[1])))


@wrong("standard_errors", "variances")
def no_root(X, y):
    A = np.linalg.pinv(X)
    return A**2 @ (X @ A @ y - y) ** 2


for reply in ["b", "(b)"]:
    right("which_interval")(reply)
wrong("which_interval", "confidence_for_one_house")("a")
wrong("which_interval", "noise_averaged_away")("c")


@right("price_range")
def all_in_logs(guesses, held_out, prices, level):
    margin = np.quantile(abs(np.log(prices) - np.log(held_out)), level)
    return np.exp(np.log(guesses) - margin), np.exp(np.log(guesses) + margin)


@right("price_range")
def in_base_ten(guesses, held_out, prices, level):
    margin = np.percentile(abs(np.log10(prices / held_out)), 100 * level)
    return [guesses * 10**-margin, guesses * 10**margin]


@wrong("price_range", "log_margin_added")
def only_the_first_line(guesses, held_out, prices, level):
    margin = np.quantile(abs(np.log(held_out) - np.log(prices)), level)
    return guesses - margin, guesses + margin


@wrong("price_range", "left_in_logs")
def no_way_back(guesses, held_out, prices, level):
    margin = np.quantile(abs(np.log(held_out) - np.log(prices)), level)
    return np.log(guesses) - margin, np.log(guesses) + margin


@wrong("price_range", "margin_as_factor")
def no_exp(guesses, held_out, prices, level):
    margin = np.quantile(abs(np.log(held_out) - np.log(prices)), level)
    return guesses / margin, guesses * margin


@wrong("price_range", "margin_as_share")
def as_a_percentage(guesses, held_out, prices, level):
    margin = guesses * np.quantile(abs(np.log(held_out) - np.log(prices)), level)
    return guesses - margin, guesses + margin


@wrong("price_range", "signs_kept")
def no_abs(guesses, held_out, prices, level):
    margin = np.quantile(np.log(held_out) - np.log(prices), level)
    return guesses * np.exp(-margin), guesses * np.exp(margin)


@wrong("price_range", "log_of_the_miss")
def logs_the_dollars(guesses, held_out, prices, level):
    factor = np.exp(np.quantile(np.log(np.abs(prices - held_out)), level))
    return guesses / factor, guesses * factor


@wrong("price_range", "ends_swapped")
def high_first(guesses, held_out, prices, level):
    margin = np.quantile(abs(np.log(held_out) - np.log(prices)), level)
    return guesses * np.exp(margin), guesses * np.exp(-margin)


@wrong("price_range", "factor_added")
def exp_then_plus(guesses, held_out, prices, level):
    margin = np.exp(np.quantile(abs(np.log(held_out) - np.log(prices)), level))
    return guesses - margin, guesses + margin


@right("price_range")
def as_in_rmsle(guesses, held_out, prices, level):
    margin = np.quantile(abs(np.log1p(held_out) - np.log1p(prices)), level)
    return np.expm1(np.log1p(guesses) - margin), np.expm1(np.log1p(guesses) + margin)


@right("price_range")
def by_ratios(guesses, held_out, prices, level):
    factor = np.quantile(np.exp(abs(np.log(held_out / prices))), level)
    return guesses / factor, guesses * factor


AIR_WEIGHT = "sm.OLS(np.log(y), np.c_[X_log, has_air]).fit().params[-1]"
NOTHING_HELD_FIXED = "100 * np.expm1(np.polyfit(has_air, np.log(y), 1)[0])"
right("air_conditioning")(f"100 * np.expm1({AIR_WEIGHT})")
wrong("air_conditioning", "weight_as_percent")(f"100 * {AIR_WEIGHT}")
wrong("air_conditioning", "log_weight")(AIR_WEIGHT)
wrong("air_conditioning", "factor")(f"np.exp({AIR_WEIGHT})")
wrong("air_conditioning", "share")(f"np.expm1({AIR_WEIGHT})")
wrong("air_conditioning", "nothing_held_fixed")(NOTHING_HELD_FIXED)

EXPLANATIONS = {"air_conditioning": f"{NOTHING_HELD_FIXED}, answer"}
QUESTIONS = [
    "r2_score([-80, 80], [-40, 40]), (40 / 80) ** 2",
    "100 * np.expm1(0.05), 0.05 - 2 * 0.1, 0.05 + 2 * 0.1",
    "",
]
GO_FURTHER = (
    "number_after('areas:', shown), number_after('Plain:', shown), number_after('only:', shown), "
    "*numbers_after('without them', shown)"
)

harmless(
    "standard_errors",
    "residuals = (X @ A).T @ y - y",
    "residuals = X @ (A @ y) - y",
    "residuals = X @ A @ y.T - y",
    "residuals = y - X @ A @ y",
    "residuals = y @ (X @ A) - y",
    "return np.abs(np.sqrt(A ** 2 @ residuals ** 2))",
    "return np.sqrt(A ** 2 @ (residuals ** 2).T)",
)
harmless(
    "price_range",
    "log_errors = np.abs(np.log(prices / held_out))",
    "return np.abs((guesses / factor, guesses * factor))",
)
