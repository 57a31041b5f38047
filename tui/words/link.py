"""Moved to `tui.network.words`."""

from tui.network.words import refusal

__all__ = ["refusal"]
