-- A journal with every kind of input, as format 1 stores it. Every release must open it, so never edit it.
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE crops (
    id INTEGER PRIMARY KEY, match INTEGER NOT NULL REFERENCES matches, game INTEGER NOT NULL, step INTEGER NOT NULL,
    place INTEGER NOT NULL, jpeg BLOB NOT NULL, UNIQUE (match, game, step, place) ON CONFLICT REPLACE
);
INSERT INTO "crops" VALUES(1,1,1,1,0,X'6A706567');
CREATE TABLE games (
    id INTEGER PRIMARY KEY, match INTEGER NOT NULL REFERENCES matches, number INTEGER NOT NULL, started TEXT NOT NULL,
    summary TEXT NOT NULL, UNIQUE (match, number)
);
INSERT INTO "games" VALUES(1,1,1,'2026-12-25T10:30:20+00:00','{"finished": false, "winner": null, "reason": null, "counts": [29, 21], "battles": 2, "wars": 1, "seconds": 32.0, "longest_chain": 1, "biggest_pot": 2, "lead_changes": 0, "comeback": 0, "chart": [[26, 26], [27, 25], [27, 25], [27, 25], [28, 24], [28, 24], [52, 0], [51, 1], [51, 1], [30, 22], [29, 21]]}');
CREATE TABLE inputs (
    match INTEGER NOT NULL REFERENCES matches, number INTEGER NOT NULL, kind TEXT NOT NULL, data TEXT NOT NULL,
    events TEXT NOT NULL, PRIMARY KEY (match, number)
);
INSERT INTO "inputs" VALUES(1,0,'flip','{"t": 1, "plays": [["KH"], ["2S"]], "evidence": [[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0.99, 0, 0], [0.99, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]]}','[{"event": "battle", "cards": [["KH"], ["2S"]], "winner": 0, "won": 2, "counts": [27, 25]}]');
INSERT INTO "inputs" VALUES(1,1,'flip','{"t": 3, "plays": [["3"], ["4"]], "evidence": []}','[{"event": "battle", "cards": [["3"], ["4"]], "winner": 1, "won": 2, "counts": [26, 26]}]');
INSERT INTO "inputs" VALUES(1,2,'dispute','{"t": 4}','[{"event": "reflip", "counts": [27, 25]}]');
INSERT INTO "inputs" VALUES(1,3,'late_flip','{"t": 4.5}','[{"event": "reflip", "counts": [27, 25]}]');
INSERT INTO "inputs" VALUES(1,4,'pause','{"t": 5}','[{"event": "notice", "text": "Paused."}]');
INSERT INTO "inputs" VALUES(1,5,'unpause','{"t": 9}','[{"event": "notice", "text": "Play on."}]');
INSERT INTO "inputs" VALUES(1,6,'amend','{"t": 10, "number": 1, "plays": [["AH"], ["2S"]]}','[{"event": "correction", "by": "player", "counts": [27, 25]}]');
INSERT INTO "inputs" VALUES(1,7,'unread_flip','{"t": 11, "winner": 0}','[{"event": "correction", "by": "referee", "counts": [28, 24]}, {"event": "unsure", "player": 0, "cause": "unread flip"}]');
INSERT INTO "inputs" VALUES(1,8,'doubt','{"t": 12, "cards": 3, "cause": "miscount", "player": 1}','[{"event": "unsure", "player": 1, "cause": "miscount"}]');
INSERT INTO "inputs" VALUES(1,9,'time_warning','{"t": 35, "seconds": 60}','[{"event": "time_warning", "seconds": 60}]');
INSERT INTO "inputs" VALUES(1,10,'time_up','{"t": 36}','[{"event": "unsure", "player": null, "cause": "recount"}]');
INSERT INTO "inputs" VALUES(1,11,'no_answer','{"t": 56}','[{"event": "notice", "text": "No recount, so I''ll go by my own count."}, {"event": "game_over", "winner": 0, "reason": "time", "counts": [28, 24]}]');
INSERT INTO "inputs" VALUES(1,12,'undo','{"t": 57}','[{"event": "correction", "by": "player", "counts": [28, 24]}]');
INSERT INTO "inputs" VALUES(1,13,'recount','{"t": 58, "counts": [52, 0], "by": "player"}','[{"event": "correction", "by": "player", "counts": [52, 0]}, {"event": "game_over", "winner": 0, "reason": "all-cards", "counts": [52, 0]}]');
INSERT INTO "inputs" VALUES(1,14,'reopen','{"t": 59, "seats": [1]}','[{"event": "correction", "by": "referee", "counts": [51, 1]}, {"event": "unsure", "player": 1, "cause": "not out"}]');
INSERT INTO "inputs" VALUES(1,15,'stop','{"t": 60}','[{"event": "game_over", "winner": 0, "reason": "stopped", "counts": [51, 1]}]');
INSERT INTO "inputs" VALUES(1,16,'recount','{"t": 61, "counts": [30, 22], "by": "player"}','[{"event": "correction", "by": "player", "counts": [30, 22]}]');
INSERT INTO "inputs" VALUES(1,17,'flip','{"t": 62, "plays": [["5S"], ["5H"]], "evidence": []}','[{"event": "war", "cards": [["5S"], ["5H"]], "players": [0, 1], "counts": [29, 21]}]');
INSERT INTO "inputs" VALUES(1,18,'lull','{"t": 63}','[{"event": "notice", "text": "The clock is stopped until the next flip."}]');
CREATE TABLE matches (
    id INTEGER PRIMARY KEY, command TEXT NOT NULL, plan TEXT NOT NULL, finished INTEGER NOT NULL DEFAULT 0
);
INSERT INTO "matches" VALUES(1,'referee','{"rules": {"players": 2, "cards": 52, "piles": null, "jokers": "off", "variant": "classic", "faces_ten": false, "x": 5, "y": 3, "teams": false, "face_down": 1, "war_between": "tied", "running_out": "last-card", "time_limit": 90.0, "at_limit": "count", "tie_break": "sudden-death", "single_pass": false, "on_loop": "reshuffle", "late": null, "best_of": 1, "ante": 0}, "names": ["Zo\u00eb", "Ben"], "seats": ["left", "right"], "style": {"mood": "normal", "theme": "space", "think": null, "countdown": false, "stakes": "", "forfeit": "", "say": [], "voice": "", "rate": 175, "volume": 100, "device": ""}, "deck": "standard", "area": []}',0);
COMMIT;
