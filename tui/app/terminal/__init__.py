"""The terminal itself: what it sends, what it can show, and how Textual is fitted to it."""
