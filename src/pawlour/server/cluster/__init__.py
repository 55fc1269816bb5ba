"""Several servers on one PostgreSQL, acting as one."""
