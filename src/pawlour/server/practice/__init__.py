"""Catowl practice: children's profiles, and their progress for a parent or teacher."""
