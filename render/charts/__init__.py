"""Pictures of figures: boards, player cards, recaps and the fairness of the dice."""
