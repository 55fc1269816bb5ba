"""One file for each change to the schema, each naming the one before it."""
