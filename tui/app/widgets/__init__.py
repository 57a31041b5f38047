"""The pieces that screens and boards are made of. All their text goes through `draw`.

None of them takes the focus. The app hands each key to the top page, in order, so a key typed
ahead of the screen still lands where it would have.
"""
