"""One module for each name that `scripts/bench.py` takes. Its `measure` yields the rows."""
