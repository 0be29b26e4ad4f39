"""What an explorer is built from. It has two halves.

What is fixed is drawn by matplotlib, with `explorer`, `controls` and `parts`. What moves is a
function that returns a `frame.Frame`. It needs only NumPy, so the web site runs it too, and that is
why this file imports nothing.
"""
