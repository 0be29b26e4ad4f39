"""Answers to the exercises of lesson 12."""

from tests.lessons.answers import right, wrong

OF_THE_MEAN = (
    'errors("UserID", ratings[(old := ratings["MovieID"] % 4 == 0)], ratings[~old]).iloc[0]'
)
right("new_films")(
    'rmse((later := ratings.query("MovieID % 4 > 0"))["Rating"], '
    'encode("UserID", ratings.drop(later.index), later))'
)
wrong("new_films", "split_by_user")(
    'errors("UserID", ratings[(old := ratings["UserID"] % 4 == 0)], ratings[~old])["UserID"]'
)
wrong("new_films", "sides_swapped")(
    'errors("UserID", ratings[~(old := ratings["MovieID"] % 4 == 0)], ratings[old])["UserID"]'
)
wrong("new_films", "overall_mean")(OF_THE_MEAN)

EXPLANATIONS = {"new_films": f"answer, {OF_THE_MEAN}"}
QUESTIONS = ["45 + 5, 45 / (45 + 5), 1, 1 + 5, 1 / (1 + 5)", "", ""]
GO_FURTHER = (
    'number_after("overall mean", shown), '
    '*(number_after(f"{c}:", shown) for c in ["Region", "Occupation", "Age", "MovieID"])'
)
