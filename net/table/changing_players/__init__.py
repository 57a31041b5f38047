"""Changing who plays, or stopping. `changes.py` joins the parts.

People first agree on a `Change`, which binds no one. Then their laptops vote on a `Ballot`, which
is one attempt to make that change on one head. A `Motion` is a change as a front end is told of it.
"""
