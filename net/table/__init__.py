"""One peer at one table, as a state machine with no sockets, files or clock. Start at peer.py."""
