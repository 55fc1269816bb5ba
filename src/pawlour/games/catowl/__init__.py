"""Catowl: count, remember and snatch cats and owls."""
