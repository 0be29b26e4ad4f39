import numpy as np
import pandas as pd
import pytest
from sklearn.model_selection import cross_val_score

from helpers.datasets import load_autos
from helpers.scoring import boosted_trees, label_encode, score_dataset

CARS = load_autos()
X, Y = CARS.drop(columns="price"), CARS["price"]


def test_label_encoding_follows_the_order_of_appearance():
    table = pd.DataFrame({"text": ["z", "a", None, "z"], "number": [5.5, 1, 2, 3]})
    assert label_encode(table).to_dict("list") == {"text": [0, 1, 2, 0], "number": [5.5, 1, 2, 3]}
    assert table["text"][0] == "z"


def test_agrees_with_scikit_learn_whatever_the_column_names():
    squared = -cross_val_score(
        boosted_trees(), label_encode(X), Y, scoring="neg_mean_squared_log_error"
    )
    assert score_dataset(X.add_prefix("<["), Y) == pytest.approx(np.sqrt(squared.mean()), rel=1e-5)


@pytest.mark.parametrize(
    ("X", "y", "message"),
    [
        (X, -Y, "negative"),
        (X[:3], Y[:3], "at least 5 rows"),
        (X, Y[:9], "193 rows but y has 9"),
        (X.assign(width=np.inf), Y, "infinity"),
    ],
)
def test_bad_input_names_its_cause(X, y, message):
    with pytest.raises(ValueError, match=message):
        score_dataset(X, y)


def test_the_number_of_trees_is_followed_and_must_be_at_least_one():
    assert score_dataset(X, Y, trees=1) > 2 * score_dataset(X, Y)
    with pytest.raises(ValueError, match="trees must be at least 1, but it is 0"):
        score_dataset(X, Y, trees=0)
