"""The steps of lesson 15: the capstone."""

from helpers._kit.checker import Choice
from helpers._lessons.lesson15.steps import REFERENCES, Intervals, LastYear, Score

# Each solution stands alone, since a reader may have skipped the steps before it.
_PIPELINE = """\
def on_log_price(encoder, regressor):
    areas = ["GrLivArea", "LotArea", "FirstFlrSF"]
    logged = make_pipeline(FunctionTransformer(np.log), StandardScaler())
    prepare = make_column_transformer(
        (logged, areas),
        (StandardScaler(), [c for c in NUMBERS if c not in areas]),
        remainder=encoder,  # the categorical columns
    )
    return TransformedTargetRegressor(
        make_pipeline(prepare, regressor), func=np.log, inverse_func=np.exp
    )

"""
_ONE_HOT = 'one_hot = OneHotEncoder(handle_unknown="ignore", sparse_output=False)\n'
_RIDGE_CV = "on_log_price(one_hot, RidgeCV([0.1, 1, 3, 10, 30, 100]))"
_GOAL_OF_THE_PIPELINE = 0.14

EXERCISES = [
    Score(
        name="baseline",
        goal=0.21,
        working="""\
def baseline(train, new):
    line = LinearRegression().fit(train[SIX], train["SalePrice"])
    return line.predict(new[SIX])""",
        hints=[
            "Start from `by_area`, and give it more columns. `SIX` lists those of lesson 03.",
            "Fit a `LinearRegression` to `train[SIX]`, and predict for `new[SIX]`.",
        ],
        explanation="Keep a later change only if it gives a lower RMSLE than this baseline.",
    ),
    Score(
        name="with_logs",
        goal=0.19,
        working="""\
def with_logs(train, new):
    def columns(table):
        return table[SIX].assign(
            GrLivArea=np.log(table["GrLivArea"]),
            LotArea=np.log(table["LotArea"]),
        )

    line = LinearRegression().fit(columns(train), np.log(train["SalePrice"]))
    return np.exp(line.predict(columns(new)))""",
        hints=[
            'Fit `np.log(train["SalePrice"])`, and turn the predictions back with `np.exp`.',
            "That alone is not enough. As in lesson 14, take the logs of `GrLivArea` and "
            "`LotArea` too, in both tables. Some basements have an area of 0, which has no log.",
        ],
        explanation="By fitting the log of the price, the model minimizes the same kind of error "
        "that RMSLE measures.",
    ),
    Score(
        name="with_categories",
        goal=0.155,
        working="""\
def with_categories(train, new):
    categorical = ["Neighborhood", "OverallQual"]
    encoder = OneHotEncoder(handle_unknown="ignore", sparse_output=False)
    encoder.fit(train[categorical])

    def columns(table):
        numbers = table[SIX].assign(
            GrLivArea=np.log(table["GrLivArea"]),
            LotArea=np.log(table["LotArea"]),
        )
        one_hot = encoder.transform(table[categorical])
        return np.column_stack([numbers, one_hot])

    line = Ridge(alpha=1).fit(columns(train), np.log(train["SalePrice"]))
    return np.exp(line.predict(columns(new)))""",
        hints=[
            "Use `Neighborhood` and `OverallQual`, which say where a house stands and how well it "
            "is built.",
            'Fit one `OneHotEncoder(handle_unknown="ignore", sparse_output=False)` on `train`, '
            "and let it transform both tables. `np.column_stack` joins its columns to the numbers.",
            "A feature's one-hot columns add up to the intercept's column of ones. That is perfect "
            "multicollinearity, so use `Ridge`.",
        ],
        explanation="Two categorical features can lower the error more than all the logs did.",
    ),
    Score(
        name="pipeline",
        goal=_GOAL_OF_THE_PIPELINE,
        working=f"""{_PIPELINE}
splitter = KFold(5, shuffle=True, random_state=0)
codes = TargetEncoder(target_type="continuous", smooth=5, cv=splitter)
pipeline = on_log_price(make_pipeline(codes, StandardScaler()), Ridge(10))""",
        hints=[
            "`make_column_transformer((StandardScaler(), NUMBERS), remainder=encoder)` scales the "
            "numbers and encodes all other columns. `make_pipeline` puts a `Ridge` after it.",
            "Wrap the whole pipeline: `TransformedTargetRegressor(model, func=np.log, "
            "inverse_func=np.exp)`.",
            "For logs of the areas, send those columns through `make_pipeline("
            "FunctionTransformer(np.log), StandardScaler())`, and leave them out of the list of "
            "numbers.",
        ],
        explanation="A pipeline turns a raw table into prices, and cross-validation refits all of "
        "its steps in each fold.",
    ),
    Score(
        name="tuned",
        goal=0.128,
        working=f"{_PIPELINE}\n{_ONE_HOT}tuned = {_RIDGE_CV}",
        hints=[
            "`RidgeCV([0.1, 1, 3, 10, 30, 100])` can stand wherever `Ridge` did.",
            "No column has more than 28 categories. Which encoding did best for a linear model in "
            "lesson 09?",
            'Use `OneHotEncoder(handle_unknown="ignore", sparse_output=False)`, and take the logs '
            "of `GrLivArea`, `LotArea` and `FirstFlrSF`.",
        ],
        explanation="Our solution has nearly the same RMSLE with any λ from 1 to 10, so the "
        "exact penalty matters little here.",
    ),
    Intervals(
        name="with_ranges",
        goal=1.6,
        working=f"""{_PIPELINE}
def with_ranges(train, new):
    {_ONE_HOT}    model = on_log_price(one_hot, Ridge(3))
    facts, prices = train.drop(columns="SalePrice"), train["SalePrice"]
    splitter = KFold(5, shuffle=True, random_state=0)
    held_out = cross_val_predict(model, facts, prices, cv=splitter)
    factor = np.exp(np.quantile(np.abs(np.log(held_out / prices)), 0.9))
    predicted = model.fit(facts, prices).predict(new)
    return predicted / factor, predicted * factor""",
        hints=[
            "You need errors on held-out rows, so cross-validate inside `train`. "
            "Split it into its features, `facts`, and its `prices`. Then `cross_val_predict(model, "
            "facts, prices, cv=5)` predicts each row from a fit to the other folds.",
            "Take the 0.9 quantile of the absolute errors in logs, and turn it into a factor with "
            "`np.exp`. Then fit the model to all of `train`, and divide and multiply its "
            "predictions for `new` by that factor.",
        ],
        explanation="The intervals cover enough of the sales. Note which quarter has the lowest "
        "coverage, since the client should hear about it.",
    ),
    LastYear(
        name="final_model",
        goal=REFERENCES["lesson 09's XGBoost"][1],
        ready=_GOAL_OF_THE_PIPELINE,
        working=f"{_PIPELINE}\n{_ONE_HOT}final_model = {_RIDGE_CV}",
        hints=[
            "Take the model with the lowest cross-validated RMSLE, and change nothing.",
            "If that was step 5, write `final_model = tuned`.",
        ],
        explanation="That beats lesson 09's XGBoost, the weakest of our three versions. The worked "
        "answer below compares all three with a linear model, over four years.",
    ),
    Choice(
        name="tell_the_client",
        answer="c",
        wrong={
            "a": (
                "promise_for_every_house",
                "An RMSLE is a kind of average, so it sets no limit on the error for one house. "
                "Some errors are far larger than 15%.",
            ),
            "b": (
                "beyond_the_rows",
                "One town and one test set cannot rank two methods in general. And the model has "
                "never seen a sale outside Ames, or after 2010.",
            ),
            "d": (
                "cause",
                "Houses with a garage differ from the others in many ways. The model has seen no "
                "house before and after one was built, so it cannot say what building one adds.",
            ),
        },
        hints=[
            "For each statement, ask whether the test on 2010 really measured it.",
            "The test used one town, and no house in it was priced before and after building "
            "work. Does an RMSLE tell you the largest error?",
        ],
        explanation="It says what was measured and on which sales, and claims no more. Tell the "
        "client to test the model again as the market changes.",
    ),
]
