"""How Aapje looks and sounds."""
