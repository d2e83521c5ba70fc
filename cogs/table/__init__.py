"""What every game's table has: its message, its seats, the ⋯ menu and `/table`."""
