"""Steps that a peer has missed, branches that have left it out, and files that may be out of date.

`catch_up.py` joins the parts.
"""
