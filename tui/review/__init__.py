"""The review of a game. `core.review` has the arithmetic, and `words.py` the sentences.

`page.py` shows the chart and the turning points. From there `replay.py` opens one of them on the
board, and `practice.py` plays on from it.
"""
