"""Answers to the exercises of lesson 11."""

from tests.lessons.answers import Exceptions, right, wrong

EXCEPTIONS = Exceptions(asks_no_prediction=True)  # the table is the learner's own

LEAK_KEPT = 'fit_model(cars, "city_mpg", model="linear").rmse'
right("before_the_road_test")(
    'fit_model(cars.drop(columns=["highway_mpg"]), "city_mpg").scores.at["linear", "rmse"]'
)
wrong("before_the_road_test", "leak_kept")(LEAK_KEPT)
wrong("before_the_road_test", "price_dropped")(
    'fit_model(cars.drop(columns="price"), "city_mpg", model="linear").rmse'
)

EXPLANATIONS = {"before_the_road_test": LEAK_KEPT}
QUESTIONS = ["", "200 * (1 - 0.9)", ""]
GO_FURTHER = '*(number_after(words, shown) for words in ["Linear:", "in logs:", "mistake:"])'
