"""The ways to reach a database: an SQLite file, PostgreSQL, and a class server's pool of connections."""
