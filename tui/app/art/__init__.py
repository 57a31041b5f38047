"""Pictures, large type, cards and bars, for every screen. Each comes as lines that are drawn."""
