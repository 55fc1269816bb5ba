"""Play, study and print three cat-themed family card games."""
