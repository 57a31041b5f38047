"""What the league keeps on disk: the personal key, finished games, and an index of them."""
