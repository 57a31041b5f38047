"""Finding a good turn.

`search` tries the `successors` of a `sketch` of the board, and `appraisal` judges the results by
their `threat` and their `prospects` of a cure.
"""
