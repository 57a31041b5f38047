"""What is staged: the matter in hand, the big moments and the ending."""
