"""Answers to the exercises and questions of lesson 17. Its submission is in test_hand_in.py."""

from tests.lessons.answers import Exceptions, right, wrong

EXCEPTIONS = Exceptions(uncompared_cells=1)  # XGBoost bins the columns

right("score_to_beat")("loans.interest_rate.std()")
wrong("score_to_beat", "mean_size")("abs(loans.interest_rate - loans.interest_rate.mean()).mean()")

right("rows_without_gaps")("loans.notna().all(axis=1).sum()")
wrong("rows_without_gaps", "dropped")("loans.isna().any(axis=1).sum()")
wrong("rows_without_gaps", "columns")("loans.notna().all().sum()")

for name, letter in [
    ("meaning_of_a_gap", "c"),
    ("obvious_model", "c"),
    ("gives_the_rate_away", "b"),
]:
    right(name)(letter)
    right(name)(letter.upper())
wrong("meaning_of_a_gap", "zero_is_a_value")("a")
wrong("meaning_of_a_gap", "gap_forgotten")("b")
wrong("obvious_model", "columns_left_out")("a")
wrong("obvious_model", "numbers_only")("b")
wrong("gives_the_rate_away", "wrong_way_round")("a")
wrong("gives_the_rate_away", "overfitting_is_no_gain")("c")

EXPLANATIONS = {
    "rows_without_gaps": "loans.dropna().interest_rate.mean(), loans.interest_rate.mean()"
}
_RANKER = "QuantileTransformer(n_quantiles=5).fit([[20], [30], [50], [80], [900]])"
QUESTIONS = ["", f"*{_RANKER}.transform([[50], [5000]]).ravel()", "*[30 * 0.8 / 0.2] * 3"]
GO_FURTHER = "100 * agrees.mean()"
