import re

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import pytest
import seaborn as sns
from matplotlib.figure import Figure

from helpers import plots
from helpers._kit.figures import describe as describing
from helpers._kit.figures.describe import describe
from helpers.datasets import load_autos

CARS = load_autos()
PRICES = CARS.groupby("make")["price"]  # one make has a single car, so its deviation is NaN
POWER, MPG = CARS["horsepower"].to_numpy(float), CARS["city_mpg"].to_numpy(float)


def words_for(draw):
    ax = Figure().subplots()
    draw(ax)
    return describe(ax.figure)


def test_each_mark_gets_a_sentence():
    def draw(ax):
        ax.plot([0, 1, 2], [2900, 100, 500], label="cost")
        ax.scatter([1872, 1950, 2010], [5, 6, 8])
        ax.barh(["a", "b"], [-0.004, 9])
        plots.label(ax, "Title", "Step", "J")

    assert words_for(draw).splitlines() == [
        "A plot titled “Title”, with Step as x and J as y.",
        "  A line, “cost”, falls from y = 2,900 at x = 0 to y = 500 at x = 2, and dips to 100. "
        "On it y averages 1,200, and has a correlation of -0.79 with x.",
        "  A set of 3 points spans x from 1,870 to 2,010 and y from 5 to 8. "
        "On it y averages 6.3, and has a correlation of 0.97 with x.",
        "  A set of 2 bars has the values -0.004; 9.",
    ]


@pytest.mark.parametrize("method", ["plot", "scatter", "bar", "barh"])
@pytest.mark.parametrize("size", [5, 193])
def test_y_differs_from_its_negative_its_reverse_and_a_shuffle(method, size):
    x, y = np.arange(size), 1000 * 0.97 ** np.arange(size) ** 1.1
    versions = [y, -y, y[::-1], np.random.default_rng(0).permutation(y)]
    words = {words_for(lambda ax, v=v: getattr(ax, method)(x, v)) for v in versions}
    assert len(words) == len(versions)


def test_rounding_noise_changes_no_word():
    costs = np.array([0.125, 0.05, 1e-17, 0])
    noisy = costs * (1 - 1e-13) + [0, 0, 3e-17, 1e-16]
    assert words_for(lambda ax: ax.plot(costs)) == words_for(lambda ax: ax.plot(noisy))


@pytest.mark.parametrize(
    "draw",
    [
        lambda ax: PRICES.mean().plot.bar(yerr=PRICES.std(), ax=ax),
        lambda ax: PRICES.std().plot.barh(xerr=PRICES.std(), ax=ax),
        lambda ax: PRICES.mean().plot(yerr=PRICES.std(), ax=ax),
        lambda ax: PRICES.size().plot.pie(ax=ax),
        lambda ax: CARS[["width", "length"]].plot.area(ax=ax),
        lambda ax: CARS.boxplot("price", by="body_style", ax=ax),
        lambda ax: CARS.plot.hexbin("width", "price", ax=ax),
        lambda ax: pd.Series(MPG, pd.date_range("2020", periods=len(MPG))).plot(ax=ax),
        lambda ax: sns.heatmap(CARS.corr(numeric_only=True), ax=ax),
        lambda ax: sns.regplot(CARS, x="width", y="price", seed=0, ax=ax),
        lambda ax: sns.kdeplot(CARS, x="width", y="price", fill=True, ax=ax),
        lambda ax: ax.violinplot(MPG),
        lambda ax: ax.hist([POWER, MPG], stacked=True),
        lambda ax: ax.scatter(CARS["make"], np.ma.masked_less(MPG, 20)),
        lambda ax: ax.scatter([], []),
        lambda ax: ax.bar([], []),
        lambda ax: ax.bar([1, 2], [0, 0]),
        lambda ax: ax.plot([np.nan, np.inf]),
        lambda ax: ax.plot([1, 1e150, 1e300]),
        lambda ax: ax.plot([3, 3], [4, 4]),
        lambda ax: ax.plot(np.ones((3, 50))),
        lambda ax: ax.vlines([], [], []),
        lambda ax: ax.stem(MPG),
        lambda ax: ax.quiver([0], [0], [1], [1]),
        lambda ax: ax.figure.add_subplot(projection="polar").plot(MPG),
        lambda ax: ax.figure.add_subplot(projection="3d").scatter(POWER, MPG, MPG, c=MPG),
        lambda ax: ax.figure.add_subplot(projection="3d").scatter([1], [2], [3], c=[4]),
    ],
)
def test_whatever_a_learner_plots_can_be_labelled_and_described(draw):
    figure, ax = plt.subplots()
    try:
        draw(ax)
        plots.label(ax, "Mine", "x", "y")
        words = describe(figure)
    finally:
        plt.close(figure)
    assert "Mine" in words
    assert not re.search("cannot|nan|inf", words, re.IGNORECASE)
    assert len(words.splitlines()) < 20


def test_a_mark_that_defeats_the_words_does_not_stop_the_plot(monkeypatch):
    monkeypatch.setattr(describing, "_whereabouts", lambda *_: 1 / 0)
    assert words_for(lambda ax: ax.plot(MPG)) == "A plot.\n  Its marks cannot be described."
