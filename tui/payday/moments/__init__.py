"""What takes the stage: the matter in hand, the big moments and the ending."""
