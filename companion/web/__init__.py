"""The page that every host shows: its files, and its commands and queries as plain functions."""
