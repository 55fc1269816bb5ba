"""Cats Back Home: walk a lost kitten over the map by pairing kitten cards with footprints."""
