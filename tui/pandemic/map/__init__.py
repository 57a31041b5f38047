"""The world: where its cities lie, its land and sea, and the widget that shows them."""
