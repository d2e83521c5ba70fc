"""Aapje: two dice in the open, and the lowest throw drinks the pot."""
