"""The style of every figure, its description in words, and what figures are drawn with."""
