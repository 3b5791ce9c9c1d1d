"""The journal's tables. Each format only adds some, so the tables of an older file are the first of these.

Every index is a UNIQUE constraint. That keeps the order of the definitions through a VACUUM, and salvage needs it.
"""

FORMAT_1 = """
CREATE TABLE IF NOT EXISTS matches (
    id INTEGER PRIMARY KEY, command TEXT NOT NULL, plan TEXT NOT NULL, finished INTEGER NOT NULL DEFAULT 0
);
CREATE TABLE IF NOT EXISTS games (
    id INTEGER PRIMARY KEY, match INTEGER NOT NULL REFERENCES matches, number INTEGER NOT NULL, started TEXT NOT NULL,
    summary TEXT NOT NULL, UNIQUE (match, number)
);
CREATE TABLE IF NOT EXISTS inputs (
    match INTEGER NOT NULL REFERENCES matches, number INTEGER NOT NULL, kind TEXT NOT NULL, data TEXT NOT NULL,
    events TEXT NOT NULL, PRIMARY KEY (match, number)
);
CREATE TABLE IF NOT EXISTS crops (
    id INTEGER PRIMARY KEY, match INTEGER NOT NULL REFERENCES matches, game INTEGER NOT NULL, step INTEGER NOT NULL,
    place INTEGER NOT NULL, jpeg BLOB NOT NULL, UNIQUE (match, game, step, place) ON CONFLICT REPLACE
)"""
FORMAT_2 = """
CREATE TABLE IF NOT EXISTS charts (game INTEGER PRIMARY KEY REFERENCES games, counts TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS players (
    id INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE, name TEXT NOT NULL, picture TEXT NOT NULL, say TEXT NOT NULL,
    former_names TEXT NOT NULL DEFAULT ''
);
CREATE TABLE IF NOT EXISTS seats (
    match INTEGER NOT NULL REFERENCES matches, seat INTEGER NOT NULL, player INTEGER NOT NULL REFERENCES players,
    PRIMARY KEY (match, seat), UNIQUE (player, match)
);
CREATE TABLE IF NOT EXISTS scores (
    game INTEGER NOT NULL REFERENCES games, player INTEGER NOT NULL REFERENCES players, side INTEGER NOT NULL,
    outcome INTEGER NOT NULL, wars_survived INTEGER NOT NULL, wars_won INTEGER NOT NULL, biggest_pot INTEGER NOT NULL,
    longest_streak INTEGER NOT NULL, longest_game INTEGER NOT NULL, biggest_comeback INTEGER NOT NULL,
    PRIMARY KEY (game, player), UNIQUE (player, game)
);
CREATE TABLE IF NOT EXISTS answers (
    match INTEGER NOT NULL REFERENCES matches, game INTEGER NOT NULL, step INTEGER NOT NULL, cards TEXT NOT NULL,
    seat INTEGER NOT NULL, fact TEXT NOT NULL, is_right INTEGER NOT NULL, seconds REAL,
    stands INTEGER NOT NULL DEFAULT 1, PRIMARY KEY (match, seat, game, step, fact) ON CONFLICT REPLACE
);
CREATE TABLE IF NOT EXISTS tournaments (
    id INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE, name TEXT NOT NULL, format TEXT NOT NULL, size INTEGER NOT NULL,
    plan TEXT NOT NULL, started TEXT NOT NULL
);
CREATE TABLE IF NOT EXISTS entrants (
    tournament INTEGER NOT NULL REFERENCES tournaments, place INTEGER NOT NULL,
    player INTEGER REFERENCES players, left_as INTEGER NOT NULL DEFAULT 0, PRIMARY KEY (tournament, place)
);
CREATE TABLE IF NOT EXISTS ties (
    tournament INTEGER NOT NULL REFERENCES tournaments, number INTEGER NOT NULL, first INTEGER NOT NULL,
    second INTEGER NOT NULL, match INTEGER UNIQUE REFERENCES matches, is_played INTEGER NOT NULL DEFAULT 0,
    winner INTEGER, first_cards INTEGER NOT NULL DEFAULT 0, second_cards INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (tournament, number)
)"""
FORMAT_3 = """
CREATE TABLE IF NOT EXISTS counters (name TEXT NOT NULL UNIQUE, value INTEGER NOT NULL);
CREATE TABLE IF NOT EXISTS merged (id INTEGER PRIMARY KEY, player INTEGER NOT NULL REFERENCES players);
CREATE TABLE IF NOT EXISTS attempts (
    match INTEGER PRIMARY KEY REFERENCES matches, tournament INTEGER NOT NULL REFERENCES tournaments,
    number INTEGER NOT NULL, first INTEGER NOT NULL, second INTEGER NOT NULL, is_void INTEGER NOT NULL
);
CREATE TABLE IF NOT EXISTS owners (match INTEGER PRIMARY KEY REFERENCES matches, table_number INTEGER NOT NULL);
CREATE TABLE IF NOT EXISTS misses (
    match INTEGER NOT NULL REFERENCES matches, seat INTEGER NOT NULL, game INTEGER NOT NULL, step INTEGER NOT NULL,
    fact TEXT NOT NULL, given TEXT NOT NULL, PRIMARY KEY (match, seat, game, step, fact) ON CONFLICT REPLACE
)"""
FORMATS = (FORMAT_1, FORMAT_2, FORMAT_3)
FORMAT_VERSION = len(FORMATS)


def definitions(version: int = FORMAT_VERSION) -> list[str]:
    return [statement for tables in FORMATS[:version] for statement in tables.split(";")]
