"""How the table sounds: events become cues, and cues become Opus packets or a file.

`script` and `renderer` are light to import: numpy and PyAV are loaded with the first sound, so that
a bot that never makes one does not pay for them.
"""
