"""Finding other laptops, and authenticated links to them. See docs/connections.md.

Nothing here knows what the frames on a link mean.
"""
