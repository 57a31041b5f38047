"""The chain, and the entries that make its next step. `gameplay.py` joins the parts."""
