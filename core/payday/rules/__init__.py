"""The rulebook: each of its sections is one module of agenda steps."""
