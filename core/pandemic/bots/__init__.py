"""Bots that plan whole turns.

`planner` is the bot. It has `search` try the `successors` of a `sketch` of the board, and
`appraisal` judge the results by their `threat` and their `prospects` of a cure. `timing` plays the
events that concern the infection deck, and `purpose` says what a plan is for.
"""
