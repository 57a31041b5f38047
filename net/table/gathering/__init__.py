"""Before the first step: who is let in, who sits where, and everyone's signature on that."""
