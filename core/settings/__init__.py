"""Settings: each declared once, and layered from the config file up to the next round."""
