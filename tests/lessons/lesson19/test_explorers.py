"""Lesson 19's explorers, against scikit-learn and statsmodels."""

import numpy as np
import pytest
import statsmodels.api as sm
from scipy.special import expit
from sklearn import metrics

from helpers import explorers
from tests.lessons.sliders import assert_shows, drawn

RNG = np.random.default_rng(0)
PROBABILITIES = RNG.integers(1, 20, 300) / 20
LATE = (RNG.random(300) < PROBABILITIES).astype(int)


@pytest.mark.parametrize(("theta0", "theta1"), [(0, 0), (-2, 4.5), (1, -3)])
def test_the_curve_and_its_log_loss(theta0, theta1):
    x = PROBABILITIES
    explorer = explorers.logistic_fit(x, LATE)
    explorer.controls["theta0"].value, explorer.controls["theta1"].value = theta0, theta1
    grid, curve = drawn(explorer, 0, 0).T
    assert curve == pytest.approx(expit(theta0 + theta1 * grid))
    assert_shows(explorer, "loss is", metrics.log_loss(LATE, expit(theta0 + theta1 * x)))
    assert_shows(explorer, "loss of", -sm.Logit(LATE, sm.add_constant(x)).fit().llf / len(x))


@pytest.mark.parametrize("threshold", [0.1, 0.5, 0.73])
def test_the_readout_is_the_confusion_matrix_and_its_measures(threshold):
    explorer = explorers.threshold(LATE, PROBABILITIES)
    explorer.controls["threshold"].value = threshold
    warned = threshold <= PROBABILITIES
    counts = metrics.confusion_matrix(LATE, warned).ravel()
    (_, fpr), (fnr, tpr) = 100 * metrics.confusion_matrix(LATE, warned, normalize="true")
    expected = dict(zip(["TN", "FP", "FN", "TP"], counts, strict=True)) | {
        "negative rate": fnr,
        "positive rate": fpr,
        "Accuracy": 100 * metrics.accuracy_score(LATE, warned),
        "precision": 100 * metrics.precision_score(LATE, warned),
        "recall": tpr,
        "F1": metrics.f1_score(LATE, warned),
    }
    for words, value in expected.items():
        assert_shows(explorer, words, value)
    assert drawn(explorer, 1, 0)[0] == pytest.approx([fpr, tpr])


def test_with_no_warning_there_is_no_precision():
    explorer = explorers.threshold([0, 1, 0], [0.1, 0.3, 0.5558])
    explorer.controls["threshold"].value = explorer.controls["threshold"].max
    assert "precision undefined, recall 0%, F1 0.00" in explorer.readout


@pytest.mark.parametrize(
    ("build", "message"),
    [
        (lambda: explorers.threshold(PROBABILITIES, LATE), "only 0s and 1s"),
        (lambda: explorers.threshold(LATE, PROBABILITIES[:9]), "9 rows"),
        (lambda: explorers.logistic_fit(LATE, PROBABILITIES), "only 0s and 1s"),
    ],
)
def test_unusable_data_is_explained(build, message):
    with pytest.raises(ValueError, match=message):
        build()
