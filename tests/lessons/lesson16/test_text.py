"""The numbers that lesson 16's text gives, against its own cells and explorers."""

import numpy as np
import pytest
from sklearn import metrics

from helpers._lessons.lesson16.exercises import earlier_days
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
    codes = earlier_days(np.zeros(4), np.array([1, 0, 0, 1]), np.array([1, 2, 2, 3]), 2, 0.25)
    reader.text_before('check("earlier_days"').says(*(f"= {code:g}" for code in codes))


def score(reader, name, measure="AUC"):
    """As `report` printed it."""
    line = reader.shown.partition(f"{name}:")[2]
    return f"{number_after(measure, line):.{3 if measure == 'AUC' else 4}f}"


def test_the_first_model(reader):
    names = reader.names
    reader.text_before("by_hour =").says(f"{names['late'].mean():.0%}")
    hours = (f"{names['by_hour'][hour]:.0%}" for hour in (6, 17))
    smoothed = (3 + names["M"] * names["PRIOR"]) / (4 + names["M"])
    reader.text_after("by_hour =").says(*hours, f"{smoothed:.2f}")
    briers, aucs = (numbers_after(words, reader.shown) for words in ("Brier", ", AUC"))
    gain = f"{1 - briers[2] / briers[0]:.0%}"
    reader.text_after("def report").says(f"{aucs[2]}", f"{aucs[1]}", gain)
    assert f"{names['late'][names['is_past']].mean():.2f}" == f"{names['PRIOR']}"
    assert names["month"][names["is_future"]].min() == names["month"][names["is_past"]].max() + 1


def test_no_model_uses_what_is_unknown_in_the_morning(reader):
    assert not {"plane", "delay"} & {*reader.names["WITH_DATE"], *reader.names["features"]}


def test_the_calibration_in_two_seasons(reader):
    autumn, summer = (reader.names[name] for name in ("tenths", "summer_tenths"))
    assert (summer["predicted"] < summer["late"]).mean() > 0.5
    assert set(np.sign(autumn["late"] - autumn["predicted"]).iloc[1:-1]) == {-1, 1}
    groups = autumn.iloc[0], autumn.iloc[-1], reader.names["summer"].mean()
    shares = (f"{group[column]:.0%}" for group in groups for column in ("predicted", "late"))
    reader.text_after("Overconfident in").says(*shares)


def test_the_smoothing_to_try(reader):
    reader.runs("explorers.code_through_time")
    facts = []
    for m in ["0.1", "1,000"]:
        reader.sets(m=m)
        facts.append(f"{reader.sees('score of'):.4f}")
    for m in ["5", "10", "20"]:
        reader.tries(m=m)
        assert reader.sees("score of") == pytest.approx(0.170, abs=0.0005)
    facts.append("0.170")
    reader.sets(m="20", flight="FL400")
    facts += [f"{reader.sees('late on'):.0f}%", f"{reader.sees('ends at'):.2f}"]
    reader.try_this.says(*facts)


def test_the_date_gains_on_shuffled_folds_only(reader):
    without, with_date = score(reader, "hour and flight"), score(reader, "with the date")
    assert float(with_date) == pytest.approx(float(without), abs=0.002)
    reader.text_before('report("with the date"').says(without, with_date)

    grouped = score(reader, "hour, flight")
    assert grouped == score(reader, "hour, flight, day") == score(reader, "Without the date")
    leaked = score(reader, "With the date")
    reader.text_after("GroupKFold(5)").says(grouped, leaked, grouped, without)


def test_walk_forward_validation_exposes_the_leak_in_every_month(reader):
    shuffled, forward = reader.names["shuffled"], reader.names["forward"]
    assert min(shuffled - forward) > 0.05
    reader.text_after("ax.plot(months, shuffled").says(f"{min(forward):.2f}", f"{max(forward):.2f}")


def test_the_encodings_from_earlier_days(reader):
    aucs = [score(reader, name) for name in ("fitted once", "earlier days", "every week")]
    reader.text_after("weekly = ").says(*aucs)
    once, earlier_days, weekly = map(float, aucs)
    assert weekly - once > (earlier_days - once) / 2


def test_what_yesterday_gains(reader):
    names = reader.names
    pooled = [score(reader, name, what) for what in ("AUC", "Brier") for name in names["names"]]
    reader.text_after("def walk_forward").says(*pooled)

    gains = names["gains"]
    assert [*gains.index[gains <= 0]] == [11]
    assert np.average(gains.loc[10:], weights=names["month"].value_counts()[[10, 11, 12]]) < 0
    real, leaked = (f"{float(auc):.2f}" for auc in (pooled[1], score(reader, "With the date")))
    reader.text_after("ax.bar(gains").says(f"{sum(gains > 0)}", f"{len(gains)}", real, leaked)


def test_the_line_goes_below_zero(reader):
    reader.text_after("from_line = ").says(f"{np.sum(reader.names['from_line'] < 0)}")
