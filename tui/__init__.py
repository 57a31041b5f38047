"""Everything that people and their programs see: commands, screens and JSON lines."""
