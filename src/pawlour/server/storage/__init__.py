"""The database: its schema, and what is kept in it."""
