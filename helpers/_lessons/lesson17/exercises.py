"""Exercises of lesson 17: the final project."""

from helpers._kit.checker import Choice, Result
from helpers._lessons.lesson17.hand_in import HandIn

EXERCISES = [
    Result(
        name="score_to_beat",
        answer=4.99087,
        needs_notebook=True,
        working="""
            errors = loans["interest_rate"].mean() - loans["interest_rate"]
            answer = np.sqrt(np.mean(errors**2))
        """,
        wrong={
            3.95071: (
                "mean_size",
                "That is the mean absolute error (MAE).",
                "Square the errors, take their mean, and then its square root.",
            )
        },
        otherwise="Is every prediction the mean rate, and not the median or a rounded one?",
        hints=["Every loan gets the same prediction, the mean of `interest_rate`."],
        explanation="This RMSE equals the standard deviation of the rates. A useful model must "
        "do better.",
    ),
    Result(
        name="rows_without_gaps",
        answer=131,
        tolerance=0,
        needs_notebook=True,
        working="answer = len(loans.dropna())",
        wrong={
            6252: ("dropped", "That many rows are dropped.", "Count those that are left."),
            45: ("columns", "That many columns have no missing value.", "Count the rows."),
        },
        hints=["`loans.dropna()` keeps only the complete rows, and `len` counts them."],
        explanation="These few rows are not a representative sample. All are joint applications by "
        "people who have once been far behind with a payment. Their mean rate is 14.5%, against "
        "12.4% for all the loans.",
    ),
    Choice(
        name="meaning_of_a_gap",
        answer="c",
        needs_notebook=True,
        wrong={
            "a": (
                "zero_is_a_value",
                "Zero months would say that they have just missed a payment. Compare the rates: do "
                "they pay more than the others, or less?",
            ),
            "b": (
                "gap_forgotten",
                "With the median alone, they look like people who missed a payment about three "
                "years ago. Do the two groups pay the same?",
            ),
        },
        hints=[
            '`loans["interest_rate"].groupby(loans["months_since_last_delinq"].isna()).mean()` '
            "compares the two groups.",
            "What kind of borrower has no last missed payment to count the months from?",
        ],
        explanation="The value is missing when no missed payment is on record, and those borrowers "
        "pay 1.4 points less on average. The missing indicator lets the model see that.",
    ),
    Choice(
        name="obvious_model",
        answer="c",
        needs_notebook=True,
        wrong={
            "a": (
                "columns_left_out",
                "It does far better than that. Did you give it every column, the text too?",
            ),
            "b": (
                "numbers_only",
                "That is about what the numeric columns give alone. Add the text, one-hot encoded.",
            ),
        },
        hints=[
            "Start from the pipeline above. Its table is `loans` without `interest_rate` and "
            "`emp_title`, and its target is `interest_rate`.",
        ],
        explanation="Its RMSE is about 0.2 points, against 5 for the baseline. Before you "
        "celebrate, open the result below.",
    ),
    Choice(
        name="gives_the_rate_away",
        answer="b",
        wrong={
            "a": (
                "wrong_way_round",
                "For that, the lender would have to know the payment first. Could it know the "
                "payment before choosing the rate?",
            ),
            "c": (
                "overfitting_is_no_gain",
                "Overfitting raises the cross-validated error, and here that error fell. The "
                "column really does hold information about the rate.",
            ),
        },
        hints=["How would you work out the monthly payment of a loan?"],
        explanation="The payment follows from the amount, the term and the rate, so a model can "
        "work backward to the rate. Looking at one column at a time would not reveal this leak.",
    ),
    HandIn(
        name="hand_in",
        working="""\
def hand_in_for(loans, applications):
    too_late = ["verified_income", "verification_income_joint", "issue_month"]
    known = applications.columns.drop(["emp_title", *too_late])
    facts, rates = loans[known], loans["interest_rate"]
    for_numbers = make_pipeline(
        SimpleImputer(strategy="median", add_indicator=True),
        QuantileTransformer(n_quantiles=100),
        StandardScaler(),
    )
    prepare = make_column_transformer(
        (for_numbers, [*facts.select_dtypes("number")]),
        remainder=OneHotEncoder(handle_unknown="ignore", sparse_output=False),
    )
    model = make_pipeline(prepare, RidgeCV([1, 10, 100, 1000]))

    splitter = KFold(5, shuffle=True, random_state=0)
    held_out = cross_val_predict(model, facts, rates, cv=splitter)
    predicted = model.fit(facts, rates).predict(applications[known])
    limits = rates.min(), rates.max()
    held_out, predicted = held_out.clip(*limits), predicted.clip(*limits)
    down, up = np.quantile(rates / held_out, [0.05, 0.95])
    return {
        "rates": predicted,
        "low": (down * predicted).clip(*limits),
        "high": (up * predicted).clip(*limits),
        "claimed": rmse(rates, held_out),
    }


hand_in = hand_in_for(loans, applications)""",
        hints=[
            "Start from `applications.columns`. Leave out `verified_income`, "
            "`verification_income_joint` and `issue_month`, which are not known at prediction "
            "time. Leave out `emp_title` too, at first.",
            "The obvious model, on those columns alone, is a good start. Its cross-validated RMSE "
            "is your claim. Change one thing at a time, and keep what lowers that RMSE.",
            "For the intervals, clip the cross-validated predictions to the range of the rates in "
            "`loans`. Divide the real rates by them, and take the 0.05 and 0.95 quantiles of those "
            "ratios. Multiply March's predictions by these two factors to get `low` and `high`.",
        ],
        explanation="Your claim held, and so did your intervals. Much of what sets a rate is not "
        "in this table, so even our best model has an RMSE close to 4.",
    ),
]
