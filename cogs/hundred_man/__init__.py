"""`/100man`, and the role that follows the title."""
