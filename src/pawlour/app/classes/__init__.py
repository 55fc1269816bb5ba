"""A class: its pupils, teachers and tablets, its lessons, and what its teacher learns."""
