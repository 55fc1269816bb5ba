"""Print and play: a game or variant as a box on paper, or as images for virtual tables."""
