"""How things look and sound. Values in, bytes or text out."""
