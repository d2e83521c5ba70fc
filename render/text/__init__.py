"""Everything that players read, and all that they may type."""
