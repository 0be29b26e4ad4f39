"""The numbers that lesson 16's text gives, against its own cells and explorers."""

import numpy as np
import pytest
from sklearn import metrics

from helpers._lessons.lesson16.exercises import earlier_days, error_rates, log_loss
from tests.lessons.prose import number_after, numbers_after
from tests.lessons.reader import at_the_end

Y, H = np.array([0, 0, 1, 0, 1]), np.array([0.1, 0.2, 0.3, 0.4, 0.8])


@pytest.fixture
def reader():
    return at_the_end("16")


def test_the_cases_that_are_worked_by_hand(reader):
    brier, auc = metrics.brier_score_loss(Y, H), metrics.roc_auc_score(Y, H)
    groups = f"{H[:2].mean():.2f}", f"{H[2:].mean():.1f}"
    reader.text_before('check("pair_auc"').says(f"{brier:.3f}", f"{auc:.2f}", *groups)
    assert error_rates(Y, H, 0.35) == pytest.approx((1 / 2, 1 / 3))
    reader.text_before('check("error_rates"').says("0.35", "1/2", "1/3")
    codes = earlier_days(np.zeros(4), np.array([1, 0, 0, 1]), np.array([1, 2, 2, 3]), 2, 0.25)
    reader.text_before('check("earlier_days"').says(*(f"= {code:g}" for code in codes))
    losses = (f"{log_loss(np.array(y), np.array(0.8)):.2f}" for y in (1, 0))
    reader.text_before("theta, alpha =").says(*losses)


def test_the_first_model(reader):
    names = reader.names
    reader.text_after("by_hour =").says(*(f"{names['by_hour'][hour]:.0%}" for hour in (6, 17)))
    briers, aucs = (numbers_after(words, reader.shown) for words in ("Brier", ", AUC"))
    ends = (f"{names['tenths'][column][end]:.0%}" for end in (0, 9) for column in ("said", "was"))
    gain = f"{1 - briers[2] / briers[0]:.0%}"
    reader.text_after("ax.plot(tenths").says(f"{aucs[2]}", f"{aucs[1]}", gain, *ends)
    assert f"{names['late'][names['is_past']].mean():.2f}" == f"{names['PRIOR']}"
    assert names["month"][names["is_future"]].min() == names["month"][names["is_past"]].max() + 1


def test_the_thresholds_to_try(reader):
    reader.runs("explorers.threshold")

    def errors_at(threshold):
        reader.sets(threshold=threshold)
        return [f"{reader.sees(words):.0f}%" for words in ("Missed:", "alarms:", "right for")]

    low, high, half = (errors_at(threshold) for threshold in ("0.15", "0.35", "0.5"))
    on_time = f"{1 - reader.names['was_late'].mean():.0%}"
    reader.try_this.says(low[0], low[1], high[1], high[0], half[2], on_time)
    assert reader.sees("goes to") < 1


def test_the_smoothing_to_try(reader):
    reader.runs("explorers.code_through_time")
    facts = []
    for m in ["0.1", "1,000"]:
        reader.sets(m=m)
        facts.append(f"{reader.sees('score of'):.4f}")
    reader.sets(m="20", flight="FL400")
    facts += [f"{reader.sees('late on'):.0f}%", f"{reader.sees('ends at'):.2f}"]
    reader.try_this.says(*facts)


def test_the_leak_and_the_codes_from_earlier_days(reader):
    names, shown = reader.names, reader.shown

    def auc_of(name):
        return f"{number_after('AUC', shown.partition(f'{name}: Brier')[2]):.3f}"

    once, backward = auc_of("fitted once"), auc_of("earlier days")
    assert (auc_of("with the date"), auc_of("every week")) == (once, backward)
    assert auc_of("logistic regression") == auc_of("straight line")
    reader.text_before('report("with the date"').says(once)
    reader.text_after("weekly = ").says(once, backward, auc_of("and yesterday"))

    seasons = (f"{end(names['truths']):.2f}" for end in (min, max))
    claim = f"{number_after('Without the date: AUC', shown):.3f}"
    reader.text_after("ax.plot(months, claims").says(*seasons, claim, once)


def test_the_gains_by_month(reader):
    backward, with_yesterday = reader.names["gains"].to_numpy().T
    assert backward.min() > 0
    assert (np.sum(with_yesterday > backward), len(backward)) == (6, 9)
    promised = f"{number_after('With the date:    AUC', reader.shown):.2f}"
    reader.text_after("gains.plot").says(f"{backward.max():.2f}", promised)
