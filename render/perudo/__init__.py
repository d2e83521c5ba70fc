"""How Perudo looks and sounds."""
