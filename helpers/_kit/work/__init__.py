"""A learner's work: their answers, by the name of the exercise, wherever they are kept.

All of it reads and writes JSON, and none of it runs the learner's code.
"""
