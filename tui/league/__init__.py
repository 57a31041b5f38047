"""The history and the league, on the screen and the command line. `net.league` works them out."""
