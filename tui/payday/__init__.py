"""Pay Day on the screen and in sentences."""
