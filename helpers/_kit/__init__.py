"""Machinery, which knows no lesson: the checker, the sliders and the figures' style."""
