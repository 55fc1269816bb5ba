"""Reading a class list, of which only short names come out. It begins in reading.py."""
