"""Watching on a big screen, or in a browser: `roomizi watch --tv` and `--web`.

`tour.py` goes from table to table, and `app.py` shows where it is. For a browser, that app runs
with no terminal: `web/frames.py` reads its screen, and `web/server.py` sends it to the visitors.
"""
