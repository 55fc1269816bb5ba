"""Looking into a server's database."""

import json
import sqlite3
from contextlib import closing

import psycopg


def _is_postgres(server):
    return str(server.database).startswith("postgresql:")


def query(server, sql, *values):
    if _is_postgres(server):
        with psycopg.connect(server.database) as db:
            cursor = db.execute(sql.replace("?", "%s"), values)
            return cursor.fetchall() if cursor.description else []
    with closing(sqlite3.connect(server.database)) as db, db:
        return db.execute(sql, values).fetchall()


def results(server, pupil, activity="practice"):
    """Oldest first: each one's facts, with `is_right` and `ms`."""
    sql = "select facts, success, ms from results where profile = ? and activity = ? order by id"
    rows = query(server, sql, pupil["id"], activity)
    return [{**json.loads(facts), "is_right": bool(right), "ms": ms} for facts, right, ms in rows]


def everything(server):
    listing = "select name from sqlite_master where type = 'table'"
    if _is_postgres(server):
        listing = "select tablename from pg_tables where schemaname = 'public'"
    tables = query(server, listing)
    return repr([query(server, f"select * from {name}") for (name,) in tables])
