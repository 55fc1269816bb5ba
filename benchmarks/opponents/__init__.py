"""Opponents with the habits that people have. They are our guesses, not measured on people.

Each game's `PRACTICE` styles may be used to tune the bots. Its `HELD_OUT` ones are only for
reporting: fit or tune anything on those, and they no longer say how a bot meets a stranger.
"""
