"""Answers to the exercises and questions of lesson 18."""

import math

import numpy as np
from scipy import special, stats

from tests.lessons.answers import harmless, right, wrong

QUESTIONS = ["np.median([20, 22, 25, 28, 105]), np.mean([20, 22, 25, 28, 105])", "", ""]
GO_FURTHER = (
    "numbers_after('mean', shown)[0], numbers_after('median', shown)[0], "
    "numbers_after('mean', shown)[1], numbers_after('median', shown)[1]"
)
EXPLANATIONS = {"cautious_value": "1 / (1 + 4)"}

right("cautious_value")("best_guess(lambda r: np.where(r > 0, 4 * r, -r))")
wrong("cautious_value", "tilted_the_other_way")("best_guess(lambda r: pinball(r, 0.8))")
wrong("cautious_value", "ratio_as_quantile")("np.quantile(y, 1 / 4)")
wrong("cautious_value", "the_lessons_quantile")("best_guess(pinball)")
wrong("cautious_value", "tau_itself")("1 / 5")
wrong("cautious_value", "median")("np.median(y)")
wrong("cautious_value", "mean")("y.mean()")


def log_of_the_peak(sigma):
    return -math.log(sigma * math.sqrt(2 * math.pi))


@right("log_likelihood")
def by_the_library(residuals, sigma):
    return stats.norm.logpdf(residuals, scale=sigma).sum()


@right("log_likelihood")
def as_textbooks_write_it(residuals, sigma):
    m = len(residuals)
    return -m / 2 * np.log(2 * np.pi * sigma**2) - residuals @ residuals / sigma**2 / 2


@right("log_likelihood")
def log_of_each_density(residuals, sigma):
    return sum(math.log(stats.norm.pdf(r, scale=sigma)) for r in residuals)


@wrong("log_likelihood", "no_log")
def the_product(residuals, sigma):
    return math.prod(stats.norm.pdf(residuals, scale=sigma))


@wrong("log_likelihood", "densities_added")
def log_of_the_sum(residuals, sigma):
    return np.log(stats.norm.pdf(residuals, scale=sigma).sum())


@wrong("log_likelihood", "product_too_small")
def log_of_the_product(residuals, sigma):
    return np.log(stats.norm.pdf(residuals, scale=sigma).prod())


@wrong("log_likelihood", "constant_left_out")
def second_term_alone(residuals, sigma):
    return -np.sum((residuals / sigma) ** 2) / 2


@wrong("log_likelihood", "constant_counted_once")
def without_m(residuals, sigma):
    return log_of_the_peak(sigma) - np.sum((residuals / sigma) ** 2) / 2


@wrong("log_likelihood", "sigma_not_squared")
def without_parentheses(residuals, sigma):
    return len(residuals) * log_of_the_peak(sigma) - 1 / 2 * sigma**2 * np.sum(residuals**2)


@wrong("log_likelihood", "negative_log_likelihood")
def as_a_cost(residuals, sigma):
    return -stats.norm.logpdf(residuals, scale=sigma).sum()


right("gauss_markov")("c")
right("gauss_markov")("C")
wrong("gauss_markov", "heavy_tails_bias")("a")
wrong("gauss_markov", "theorem_needs_normality")("b")
wrong("gauss_markov", "best_of_all_estimators")("d")


@right("huber_loss")
def by_scipy(residuals, delta):
    return special.huber(delta, residuals).mean()


@right("huber_loss")
def from_the_clipped_pull(residuals, delta):
    pulls = np.clip(residuals, -delta, delta)
    return np.mean(pulls * (residuals - pulls / 2))


@wrong("huber_loss", "loss_capped")
def squares_the_pull(residuals, delta):
    return np.mean(np.clip(residuals, -delta, delta) ** 2 / 2)


@wrong("huber_loss", "pieces_do_not_meet")
def absolute_beyond_delta(residuals, delta):
    return np.mean([r**2 / 2 if abs(r) <= delta else abs(r) for r in residuals])


@wrong("huber_loss", "signs_kept")
def without_abs(residuals, delta):
    return np.mean([r**2 / 2 if r <= delta else delta * (r - delta / 2) for r in residuals])


@wrong("huber_loss", "pieces_swapped")
def the_other_way_round(residuals, delta):
    sizes = abs(residuals)
    return np.mean(np.where(sizes <= delta, delta * sizes - delta**2 / 2, sizes**2 / 2))


@wrong("huber_loss", "losses_added")
def the_total(residuals, delta):
    return special.huber(delta, residuals).sum()


@wrong("huber_loss", "array_in_if")
def with_an_if(residuals, delta):
    if abs(residuals) <= delta:
        return np.mean(residuals**2 / 2)
    return np.mean(delta * (abs(residuals) - delta / 2))


harmless(
    "log_likelihood",
    "return -constant - np.sum(residuals ** 2 / (2 * sigma ** 2))",
    "return -constant - np.sum(residuals ** 2, axis=0) / (2 * sigma ** 2)",
)
harmless(
    "huber_loss",
    "parabola = residuals ** 2 / 2",
    "return np.abs(np.mean(np.where(sizes <= delta, parabola, straight)))",
    "return np.mean(np.where(sizes < delta, parabola, straight))",
    "return np.mean(np.where(sizes <= delta, parabola, straight), axis=0)",
)
