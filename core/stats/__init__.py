"""Figures drawn from the games: boards, ratings, cards and recaps. They rest on public events alone."""
