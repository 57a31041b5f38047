"""What the `train_`, `tune_` and `measure_` scripts share.

`seeds` keeps the games that measure apart from those that teach. The rest is Pandemic's bots in C:
`native` compiles and calls it, and `learner` fits the network.
"""
