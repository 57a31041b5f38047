"""The rulebook: what each move and each draw does to the tabletop."""
