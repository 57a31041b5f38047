"""Bots that plan whole turns, and listen to their teammates.

`planner` plays alone: `planning` finds its turn, `timing` and `helping` play its events, and
`purpose` says what a plan is for. `team_player` adds `requests`, which bend the plan as `wishes`,
and the `following` of suggestions, unless `teamwork` objects.
"""
