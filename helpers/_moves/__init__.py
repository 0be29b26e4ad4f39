"""The half of each explorer that moves. It needs only NumPy, so the web site runs it too.

A move takes the controls' values by name, and what was computed beforehand as keywords: arrays,
numbers, text and bowls. It returns a `Frame`.
"""
