"""What the explorers of lesson 14 show, against statsmodels and scikit-learn."""

import numpy as np
import pytest
import statsmodels.api as sm
from numpy.testing import assert_allclose
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import KFold, cross_val_predict

from helpers import explorers
from helpers.regression import standardize
from tests.lessons.sliders import assert_shows, marks, tour
from tests.lessons.tables import AREA, HOUSES, PRICE, SIX


def held_out(table, y):
    splitter = KFold(5, shuffle=True, random_state=0)
    return cross_val_predict(LinearRegression(), standardize(table), y, cv=splitter)


FEW = HOUSES.sample(30, random_state=0)
LOGGED = HOUSES[SIX].assign(GrLivArea=np.log(AREA), LotArea=np.log(HOUSES["LotArea"]))
PLAIN, FROM_LOGS = held_out(HOUSES[SIX], PRICE), np.exp(held_out(LOGGED, np.log(PRICE)))


def test_leverage_and_cooks_distance_are_statsmodels():
    for explorer, (new_x, new_y) in tour("influence"):
        x, y = np.append(FEW["GrLivArea"], new_x), np.append(FEW["SalePrice"], new_y)
        fit = sm.OLS(y, sm.add_constant(x)).fit()
        cook = fit.get_influence().cooks_distance[0]
        assert_shows(explorer, "leverage", fit.get_influence().hat_matrix_diag[-1])
        assert_shows(explorer, "distance", cook[-1])
        assert_shows(explorer, "slope is", fit.params[1])
        assert_allclose(marks(explorer, 1)[0].get_ydata()[1::3], cook[:-1])


def test_coverage_counts_the_prices_between_the_drawn_edges():
    for explorer, (level, scale) in tour("coverage"):
        h = FROM_LOGS if scale == "logs" else PLAIN
        x, edges = marks(explorer, 0)[2].get_data()
        low, high = (np.polyval(np.polyfit(x[:2], e, 1), h) for e in (edges[:2], edges[3:]))
        inside = PRICE.between(low, high)
        assert inside.mean() == pytest.approx(level / 100, abs=0.001)
        by_quarter = inside.groupby((h.argsort().argsort() * 4) // len(h)).mean()
        assert_allclose(marks(explorer, 1)[1].get_ydata(), 100 * by_quarter, atol=0.3)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: explorers.influence([1, 2], [3, 5]), "at least 3 rows"),
        (lambda: explorers.coverage(PRICE, PLAIN, np.log(FROM_LOGS)), "np.exp"),
        (lambda: explorers.coverage(PRICE - 20_000, PLAIN, FROM_LOGS), "above 0"),
        (lambda: explorers.coverage(PRICE, PLAIN[1:], FROM_LOGS), "2929 rows"),
    ],
)
def test_bad_input_names_its_cause(make, cause):
    with pytest.raises(ValueError, match=cause):
        make()
