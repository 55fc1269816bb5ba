"""A household: its players, its devices, and the file that moves it."""
