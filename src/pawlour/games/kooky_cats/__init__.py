"""Kooky Cats: ask for cats, lay sets of four, and wear the Cream."""
