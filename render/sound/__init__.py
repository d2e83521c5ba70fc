"""How the table sounds: events become cues, and cues become Opus packets or a file.

`cue`, `script` and `studio` are light to import. The other modules load numpy and PyAV, which
a bot that never makes a sound should not pay for.
"""
