"""One peer of a table, as a state machine with no sockets, files or clock.

`peer.py` is the only way in: it takes `inputs` and gives `effects`. Behind it, each folder uses
only those below it, and each piece of state is written by one class.

    gathering/          knocks, seats, and everyone's signature on the opening
    catching_up/        missed steps, other branches, and files that may be out of date
    changing_players/   what people want, and the ballot that does it
    play/               the chain, and the entries that make its next step
"""
