"""The numbers that lesson 19's text gives, against its own cells and explorers."""

import numpy as np
import pytest
from scipy.special import expit, logit
from sklearn import metrics

from tests.lessons.prose import number_after, numbers_after
from tests.lessons.reader import at_the_end


@pytest.fixture
def reader():
    return at_the_end("19")


def test_the_cases_that_are_worked_by_hand(reader):
    reader.text_before('check("stormy_day"').says(
        *(f"{logit(h):.2f}" for h in (0.1, 0.2, 0.8, 0.9))
    )
    losses = *-np.log([0.8, 0.6]), metrics.log_loss([1, 0], [0.8, 0.4])
    reader.text_before("explorers.logistic_fit").says(*(f"{loss:.2f}" for loss in losses))

    fall = np.log(expit(1.49) / expit(1.39))
    reader.text_before("def fit_logistic").says(f"{fall:.2f}", f"{-fall / 0.1:.1f}")

    counts = [62, 18, 8, 12]
    y, warned = np.repeat([0, 0, 1, 1], counts), np.repeat([0, 1, 0, 1], counts)
    measures = metrics.accuracy_score, metrics.precision_score, metrics.recall_score
    scores = (f"= {measure(y, warned):g}" for measure in (*measures, metrics.f1_score))
    reader.text_before('check("f1_score"').says(*map(str, counts), *scores)
    reader.text_before("four, outcomes =").says(f"{expit(1):.2f}", f"{expit(5):.2f}")


def test_the_curves_to_try(reader):
    reader.runs("explorers.logistic_fit")
    losses = [reader.sees("loss is")]
    for settings in [
        {"theta0": "-1.2"},
        {"theta0": "-7", "theta1": "0.5"},
        {"theta0": "-2.63", "theta1": "0.107"},
    ]:
        reader.sets(**settings)
        losses.append(reader.sees("loss is"))
    reader.try_this.says(*(f"{loss:.4f}" for loss in losses))
    assert losses[-1] == reader.sees("loss of")
    assert expit(-1.2) == pytest.approx(reader.names["y"].mean(), abs=0.002)


def test_descent_finds_the_librarys_weights_and_they_are_read_as_odds(reader):
    intercept, weight, library = (reader.names[n] for n in ("intercept", "weight", "library"))
    assert [intercept, weight] == pytest.approx([*library.intercept_, *library.coef_[0]], abs=1e-4)
    reader.text_before("for time in").says(f"{weight:.3f}", f"{np.exp(weight):.3f}")
    printed = numbers_after(", probability", reader.shown)
    rises = (f"{printed[i + 1] - printed[i]:.3f}" for i in (0, 2))
    reader.text_after("for time in").says(f"{np.expm1(weight):.1%}", *rises)


def test_the_auc_is_about_that_of_lesson_16(reader):
    linear = at_the_end("16").names
    of_the_line = metrics.roc_auc_score(linear["was_late"], linear["probabilities"])
    auc = number_after("\nAUC", reader.shown)
    reader.text_after("def make_model").says(f"{auc:.3f}", f"{of_the_line:.3f}")


def test_the_default_threshold(reader):
    y, h = reader.names["was_late"], reader.names["probabilities"]
    accuracy, recall = metrics.accuracy_score(y, h >= 0.5), metrics.recall_score(y, h >= 0.5)
    counts = f"{y[h >= 0.5].sum()}", f"{y.sum():,}"
    facts = f"{accuracy:.0%}", f"{recall:.0%}", *counts, f"{1 - y.mean():.0%}"
    reader.text_before("metrics.confusion_matrix").says(*facts)


def test_the_thresholds_to_try(reader):
    reader.runs("explorers.threshold")

    def scores_at(threshold):
        reader.sets(threshold=threshold)
        shares = (f"{reader.sees(words):.0f}%" for words in ("precision", "recall"))
        return *shares, f"{reader.sees('F1'):.2f}"

    low, high, everyone = (scores_at(threshold) for threshold in ("0.2", "0.35", "0"))
    reader.try_this.says(low[1], low[0], low[2], high[0], high[1], everyone[2], low[2])


def test_the_costs(reader):
    names = reader.names
    costs = [names["mean_cost"](threshold) for threshold in names["thresholds"]]
    assert names["thresholds"][np.argmin(costs)] == pytest.approx(1 / (1 + 4), abs=0.025)
    reader.text_after("The cost is lowest").says(
        *(f"{names['mean_cost'](t):.2f}" for t in (0.2, 0.5))
    )


def test_the_class_weights(reader):
    y, (plain, balanced) = reader.names["y"], reader.names["both"].values()
    reader.text_before("balanced = make_model").says(f"{(1 - y.mean()) / y.mean():.1f}")
    recalls = (f"{one['recall at 0.5']:.0%}" for one in (plain, balanced))
    briers = (f"{one['Brier score']:.3f}" for one in (plain, balanced))
    others = f"{balanced['AUC']:.3f}", f"{y.mean():.2f}", f"{balanced['mean probability']:.3f}"
    reader.text_after("Class weights push").says(*recalls, *others, *briers)


def test_the_optional_sections(reader):
    names = reader.names
    shares = f"{names['was_late'].mean():.2f}", f"{names['average']:.2f}"
    reader.text_after("precision_recall_curve").says(*shares)
    cross_validated, on_test = names["aucs"].to_numpy()
    reader.text_after("def both_aucs").says(*(f"{auc:.2f}" for auc in cross_validated))
    assert on_test[1] <= on_test[0]
