"""Exercises of lesson 12: MovieLens 1M."""

from helpers._kit.checker import Result

EXERCISES = [
    Result(
        name="new_films",
        answer=1.03985,
        tolerance=0.0001,
        needs_notebook=True,
        working="""
            is_old_film = ratings["MovieID"] % 4 == 0
            found = errors("UserID", ratings[is_old_film], ratings[~is_old_film])
            answer = found["UserID"]
        """,
        wrong={
            1.11491: (
                "split_by_user",
                "That split holds out people, so every validation row gets the overall mean.",
                "Here it is the films that are new.",
            ),
            1.03413: (
                "sides_swapped",
                "You swapped the encoding split and the validation set.",
                "The multiples of 4 are the encoding split, which `errors` takes first.",
            ),
            1.11865: (
                "overall_mean",
                "That is the error of the overall mean, the first of the two numbers.",
                'Take the one called `"UserID"`.',
            ),
        },
        otherwise="Does your split keep all the ratings of a film on one side?",
        hints=[
            'What will be new is the film, so split by `"MovieID"`.',
            'Set `old = ratings["MovieID"] % 4 == 0`. Then call '
            '`errors("UserID", ratings[old], ratings[~old])`, and pick `["UserID"]` from the '
            "result.",
        ],
        explanation="The encoded user id has an RMSE of 1.040, against 1.119 for the overall mean. "
        "It still helps, because a generous person is generous to new films too. The same feature "
        "is useless for new people, which is why the split must match the question.",
    ),
]
