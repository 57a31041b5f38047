"""What players tell each other besides chat: cheers, groans and suggestions."""
