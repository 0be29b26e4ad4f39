"""Exercises of lesson 11: your own data."""

from helpers._kit.checker import Result

EXERCISES = [
    Result(
        name="before_the_road_test",
        answer=2.48221,
        tolerance=0.003,
        needs_notebook=True,
        working="""
            known_early = cars.drop(columns="highway_mpg")
            answer = fit_model(known_early, "city_mpg", model="linear").rmse
        """,
        wrong={
            1.23337: (
                "leak_kept",
                "That model still sees a column that can only be measured on the road.",
                "Which other mileage is in the table?",
            ),
            1.24581: (
                "price_dropped",
                "You dropped the price, which is known by then.",
                "The column to drop is one that is measured by driving the car.",
            ),
        },
        otherwise='Did you drop just one column, and pass `model="linear"`?',
        hints=[
            "Look through `cars.columns` for something else that is measured by driving.",
            'Drop `"highway_mpg"`, pass the rest to `fit_model` with the target `"city_mpg"`, '
            "and read `.rmse`.",
        ],
        explanation="With the highway mileage left in, the validation RMSE is 1.23 mpg. That is "
        "too optimistic, because nobody knows the highway mileage of a car that has never been "
        "driven. Cross-validation cannot detect this kind of data leakage. To find it, you have "
        "to know when each column is measured.",
    ),
]
