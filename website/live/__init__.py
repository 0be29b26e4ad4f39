"""The Python that runs in the reader's browser, where there is only NumPy.

The build pickles one callable for each explorer and each lesson. The page calls it with JSON.
"""
