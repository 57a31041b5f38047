"""The rulebooks of `docs/rules`, as the app shows them."""
