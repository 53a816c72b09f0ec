"""A walk through every phase of the quiz and every page, for screenshots and for checks.

A leg of the walk is a generator that brings the real server to some point and yields a `Stop`
there. To show something new, add a stop to a leg in `quiz.py` or `pages.py`, or a leg to `LEGS`.
"""
