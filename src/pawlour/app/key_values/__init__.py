"""A Store on an ordered map, such as IndexedDB. It scans, so it suits one device's games."""
