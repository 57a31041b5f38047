"""Everything that people and their programs see: commands, screens and JSON lines."""

__version__ = "1.1.0"
