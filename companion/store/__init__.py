"""The SQLite journal of games."""
