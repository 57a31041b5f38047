"""What the viewer can do, and the dialogs that ask."""
