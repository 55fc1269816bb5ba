"""Alembic's scripts, which the server runs itself when it starts."""
