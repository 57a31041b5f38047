"""One module for each measurement. docs/performance.md gives the methods."""
