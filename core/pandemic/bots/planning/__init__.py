"""Finding a good turn.

`search` tries the `successors` of a `sketch` of the board, and `appraisal` judges the results with
a `network` learnt from self-play. That sees the `outlook`, the `threat` of the cubes, the
`prospects` of the cures and the `pawns`. `foresight` chooses among the best plans.

`scripts/selfplay/` has the same in C, to train the network. A change here needs the same there.
"""
