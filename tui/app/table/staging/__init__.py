"""Playing a step out on the screen, one event at a time."""
