"""People, past games and the league. Each laptop works them out from records that it has checked.

introductions      who someone is, from one table to the next
summary, past      what one record says, and whom it compares
people, counting   who counts, and which games do
standings          what they add up to, with the mathematics in `ratings`
store/             the files, their index, and checking them
sharing/           what players tell each other at a table
"""
