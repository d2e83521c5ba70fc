"""Computer opponents for Perudo: how they choose a move, and how they take part at a table."""
