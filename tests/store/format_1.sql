-- A journal with every kind of input, as format 1 stores it. Every release must open it, so never edit it.
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE games (
    id INTEGER PRIMARY KEY, started TEXT NOT NULL, command TEXT NOT NULL, rules TEXT NOT NULL, names TEXT NOT NULL,
    seats TEXT NOT NULL DEFAULT '[]', finished INTEGER NOT NULL DEFAULT 0, summary TEXT NOT NULL DEFAULT '{}'
);
INSERT INTO "games" VALUES(1,'2026-12-25T08:01:58+00:00','referee','{"players": 2, "cards": 52, "piles": null, "variant": "classic", "face_down": 1, "war_between": "tied", "running_out": "last-card", "time_limit": 90.0, "at_limit": "count", "tie_break": "sudden-death", "single_pass": false}','["Zo\u00eb", "Ben"]','["left", "right"]',0,'{"winner": null, "reason": null, "counts": [29, 21], "battles": 1, "wars": 1, "seconds": 32.0}');
CREATE TABLE inputs (
    id INTEGER PRIMARY KEY, game INTEGER NOT NULL REFERENCES games, kind TEXT NOT NULL, data TEXT NOT NULL,
    events TEXT NOT NULL
);
INSERT INTO "inputs" VALUES(1,1,'flip','{"t": 1.0, "plays": [["KH"], ["2S"]], "evidence": [[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0.99, 0, 0], [0.99, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]]}','[{"event": "battle", "cards": [["KH"], ["2S"]], "winner": 0, "won": 2, "counts": [27, 25]}]');
INSERT INTO "inputs" VALUES(2,1,'flip','{"t": 3.0, "plays": [["3"], ["4"]], "evidence": []}','[{"event": "battle", "cards": [["3"], ["4"]], "winner": 1, "won": 2, "counts": [26, 26]}]');
INSERT INTO "inputs" VALUES(3,1,'dispute','{"t": 4.0}','[{"event": "reflip", "counts": [27, 25]}]');
INSERT INTO "inputs" VALUES(4,1,'pause','{"t": 5.0}','[{"event": "notice", "text": "Paused."}]');
INSERT INTO "inputs" VALUES(5,1,'unpause','{"t": 9.0}','[{"event": "notice", "text": "Play on."}]');
INSERT INTO "inputs" VALUES(6,1,'time_warning','{"t": 35.0, "seconds": 60}','[{"event": "time_warning", "seconds": 60}]');
INSERT INTO "inputs" VALUES(7,1,'time_up','{"t": 36.0}','[{"event": "game_over", "winner": 0, "reason": "time", "counts": [27, 25]}]');
INSERT INTO "inputs" VALUES(8,1,'undo','{"t": 37.0}','[{"event": "correction", "by": "player", "counts": [27, 25]}]');
INSERT INTO "inputs" VALUES(9,1,'recount','{"t": 38.0, "counts": [30, 22]}','[{"event": "correction", "by": "player", "counts": [30, 22]}]');
INSERT INTO "inputs" VALUES(10,1,'flip','{"t": 40.0, "plays": [["5S"], ["5H"]], "evidence": []}','[{"event": "war", "cards": [["5S"], ["5H"]], "players": [0, 1], "counts": [29, 21]}]');
INSERT INTO "inputs" VALUES(11,1,'lull','{"t": 41.0}','[{"event": "notice", "text": "The clock is stopped until the next flip."}]');
CREATE INDEX inputs_of_game ON inputs (game);
COMMIT;
