"""The real protocol code on a fake clock, network and disk. A seed replays any failure."""
