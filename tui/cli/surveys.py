"""Moved to `tui.network.surveys`."""

from tui.network.surveys import doctor, tables

__all__ = ["doctor", "tables"]
