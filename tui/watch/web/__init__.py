"""The watcher's screen as a live page. Nothing here passes anything back to the app."""
