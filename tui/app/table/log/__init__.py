"""The log: what has happened and what was said, in sentences of the present language."""
