"""Moved to `tui.network.checkup`."""

from tui.network.checkup import Checkup, address_entry

__all__ = ["Checkup", "address_entry"]
