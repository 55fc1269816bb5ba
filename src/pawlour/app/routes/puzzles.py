"""Puzzles."""

from pawlour.app.routing import Routes

routes = Routes()
