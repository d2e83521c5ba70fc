"""Perudo: bid on the dice under all cups, seeing only your own."""
