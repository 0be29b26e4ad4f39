"""The numbers that lesson 18's text gives, against its own cells and explorers."""

import numpy as np
import pytest
import statsmodels.api as sm
from scipy import special, stats

from tests.lessons.prose import number_after, numbers_after
from tests.lessons.reader import at_the_end


@pytest.fixture
def reader():
    return at_the_end("18")


def test_one_guess_for_three_houses_and_for_all(reader):
    prices, y = np.array([100, 150, 500]), reader.names["y"]
    for guess in (np.median(prices), prices.mean()):
        sums = (f"{np.sum(loss(guess - prices)):,.0f}" for loss in (np.square, np.abs))
        reader.text_before("def pinball").says(f"{guess:.0f}", *sums)
    best = [number_after(f"{name}:", reader.shown) for name in ("Squared", "Absolute", "Pinball")]
    assert best == pytest.approx([y.mean(), *np.quantile(y, [0.5, 0.75])], abs=50)
    reader.text_after("Three losses").says(f"{round(best[0] - best[1], -3):,.0f}")


def test_the_likelihood_by_hand(reader):
    x, y = np.array([1, 2, 3]), np.array([2, 1.5, 4])
    assert np.polyfit(x, y, 1) == pytest.approx([1, 0.5])
    for h in (2.5, 0.5 + x):
        densities = stats.norm.pdf(h - y)
        facts = [*(f"{one:.2f}" for one in densities), f"{densities.prod():.3f}"]
        reader.text_after("fill_betweenx").says(*facts)
    peak, total = stats.norm.pdf(0), np.log(densities).sum()
    facts = f"{peak:.2f}", f"{densities[1]:.2f}", f"{np.log(peak):.2f}", f"{total:.2f}"
    reader.text_after("fill_betweenx").says(*facts)
    reader.text_before('check("log_likelihood"').says(f"{total:.2f}")


def test_the_tails_are_heavy(reader):
    assert stats.binom.pmf(0, len(reader.names["y"]), 2 * stats.norm.sf(4)) > 0.8
    count = number_after("deviations:", reader.shown)
    reader.text_after("if_normal =").says(f"{count:.0f}")


def test_the_two_estimators_by_hand(reader):
    least_squares = np.linalg.pinv([[1, 1], [1, 2], [1, 3]])[1]
    assert least_squares == pytest.approx([-0.5, 0, 0.5])
    errors = (f"{10 * np.linalg.norm(rule):.1f}" for rule in (least_squares, [0, -1, 1]))
    reader.text_before("def two_ends").says(*errors)


def test_the_huber_loss_by_hand_and_the_deltas_to_try(reader):
    losses = special.huber(2, np.array([1, 2, 10]))
    reader.text_before("explorers.huber_fit").says(f"= {losses[1]:g}", f"= {losses[2]:g}", "50")
    reader.text_before('check("huber_loss"').says(f"{losses[[0, 2]].mean():g}")

    reader.runs("explorers.huber_fit")
    facts = []
    for delta in ["500,000", "50,000", "5,000"]:
        reader.sets(delta=delta)
        facts += [f"{reader.sees(words):g}" for words in ("outliers, and", "slope is")]
    reader.try_this.says(*facts)


def test_the_three_houses_under_three_losses(reader):
    names = reader.names
    moves = names["table"].diff(axis=1).iloc[:, -1]
    assert moves.round().tolist() == [11, 1, 1]
    reader.text_after("def area_weights").says("11", "1", f"{names['table'].iloc[0, 1]:.0f}")
    reader.text_before("import laplace").says(*(f"{w:.0f}" for w in names["table"].iloc[0, ::-1]))

    delta = 1.345 * sm.RLM(names["y"], names["X"]).fit().scale
    reader.text_before("def huber_descent").says(f"{round(delta, -3):,.0f}")
    reader.text_before("def huber_descent").says(f"{names['per_square_foot']:.1f}")
    assert names["per_square_foot"] == pytest.approx(names["table"].iloc[1, 0], abs=0.05)


def test_the_quantiles_to_try(reader):
    reader.runs("explorers.quantile_fit")
    slopes, below = [], []
    for tau in ["0.5", "0.05", "0.95"]:
        reader.sets(tau=tau)
        slopes.append(f"{reader.sees('slope is'):g}")
        below.append(reader.sees(", and"))
    reader.try_this.says(*slopes, f"{below[2] - below[1]:.0f}%")


def test_the_winners(reader):
    gains = reader.names["by_median"] - reader.names["by_squares"]
    wins, mean = (gains * [1, -1] > 0).sum(), gains.mean().abs().round(-2)
    facts = (f"{one[measure]:.0f}" for measure in gains for one in (wins, mean))
    reader.text_before("splits won by").says(*facts)


def test_the_optional_sections(reader):
    *_, ordinary, weighted, real_ordinary, real_weighted = numbers_after("error", reader.shown)
    assert weighted / ordinary == pytest.approx(2 / 3, abs=0.03)
    assert real_weighted < real_ordinary / 2
    worst = min(quarter.mean() for quarter in reader.names["quarters"])
    assert worst == reader.names["quarters"][0].mean()
    reader.text_after("by_prediction =").says(
        f"{reader.names['inside'].mean():.0%}", f"{worst:.0%}"
    )
