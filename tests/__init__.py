"""A real package, so that no library that ships a `tests` folder can hide it."""
