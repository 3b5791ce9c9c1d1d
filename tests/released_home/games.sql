-- Written by release 1619893, like the rest of this folder. Every release must open it, so never edit it.
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE crops (
    id INTEGER PRIMARY KEY, match INTEGER NOT NULL REFERENCES matches, game INTEGER NOT NULL, step INTEGER NOT NULL,
    place INTEGER NOT NULL, jpeg BLOB NOT NULL, UNIQUE (match, game, step, place) ON CONFLICT REPLACE
);
CREATE TABLE games (
    id INTEGER PRIMARY KEY, match INTEGER NOT NULL REFERENCES matches, number INTEGER NOT NULL, started TEXT NOT NULL,
    summary TEXT NOT NULL, UNIQUE (match, number)
);
INSERT INTO "games" VALUES(1,1,1,'2026-12-29T02:46:26+00:00','{"finished": true, "winner": 0, "reason": "all-cards", "counts": [4, 0], "battles": 2, "wars": 0, "seconds": 0.0, "longest_chain": 0, "biggest_pot": 2, "lead_changes": 0, "comeback": 0, "chart": [[2, 2], [3, 1], [4, 0]]}');
INSERT INTO "games" VALUES(2,2,1,'2026-12-29T02:46:27+00:00','{"finished": true, "winner": 0, "reason": "time", "counts": [16, 12, 12, 12], "battles": 1, "wars": 0, "seconds": 0.0, "longest_chain": 0, "biggest_pot": 4, "lead_changes": 0, "comeback": 0, "chart": [[13, 13, 13, 13], [16, 12, 12, 12], [16, 12, 12, 12]]}');
INSERT INTO "games" VALUES(3,3,1,'2026-12-29T02:46:28+00:00','{"finished": true, "winner": 0, "reason": "time", "counts": [27, 25], "battles": 1, "wars": 0, "seconds": 0.0, "longest_chain": 0, "biggest_pot": 2, "lead_changes": 0, "comeback": 0, "chart": [[26, 26], [27, 25], [27, 25]]}');
INSERT INTO "games" VALUES(4,3,2,'2026-12-29T02:46:28+00:00','{"finished": false, "winner": null, "reason": null, "counts": [21, 31], "battles": 1, "wars": 1, "seconds": 0.0, "longest_chain": 1, "biggest_pot": 10, "lead_changes": 0, "comeback": 0, "chart": [[26, 26], [25, 25], [21, 31]]}');
INSERT INTO "games" VALUES(5,4,1,'2026-12-29T02:46:31+00:00','{"finished": false, "winner": null, "reason": null, "counts": [25, 25], "battles": 2, "wars": 1, "seconds": 0.1, "longest_chain": 1, "biggest_pot": 2, "lead_changes": 0, "comeback": 0, "chart": [[26, 26], [25, 27], [26, 26], [25, 25]]}');
CREATE TABLE inputs (
    match INTEGER NOT NULL REFERENCES matches, number INTEGER NOT NULL, kind TEXT NOT NULL, data TEXT NOT NULL,
    events TEXT NOT NULL, PRIMARY KEY (match, number)
);
INSERT INTO "inputs" VALUES(1,0,'flip','{"t": 0.0, "plays": [["K"], ["2"]], "evidence": []}','[{"event": "battle", "cards": [["K"], ["2"]], "winner": 0, "won": 2, "counts": [3, 1]}]');
INSERT INTO "inputs" VALUES(1,1,'flip','{"t": 0.0, "plays": [["Q"], ["3"]], "evidence": []}','[{"event": "battle", "cards": [["Q"], ["3"]], "winner": 0, "won": 2, "counts": [4, 0]}, {"event": "game_over", "winner": 0, "reason": "all-cards", "counts": [4, 0]}]');
INSERT INTO "inputs" VALUES(2,0,'flip','{"t": 0.0, "plays": [["K"], ["2"], ["3"], ["4"]], "evidence": []}','[{"event": "battle", "cards": [["K"], ["2"], ["3"], ["4"]], "winner": 0, "won": 4, "counts": [16, 12, 12, 12]}]');
INSERT INTO "inputs" VALUES(2,1,'time_up','{"t": 0.0}','[{"event": "game_over", "winner": 0, "reason": "time", "counts": [16, 12, 12, 12]}]');
INSERT INTO "inputs" VALUES(3,0,'flip','{"t": 0.0, "plays": [["K"], ["2"]], "evidence": []}','[{"event": "battle", "cards": [["K"], ["2"]], "winner": 0, "won": 2, "counts": [27, 25]}]');
INSERT INTO "inputs" VALUES(3,1,'time_up','{"t": 0.0}','[{"event": "game_over", "winner": 0, "reason": "time", "counts": [27, 25]}, {"event": "tokens", "balances": [1, -1]}]');
INSERT INTO "inputs" VALUES(3,2,'flip','{"t": 0.0, "plays": [["5"], ["5"]], "evidence": []}','[{"event": "war", "cards": [["5"], ["5"]], "players": [0, 1], "counts": [25, 25]}]');
INSERT INTO "inputs" VALUES(3,3,'flip','{"t": 0.0, "plays": [["2"], ["9"]], "evidence": []}','[{"event": "battle", "cards": [["2"], ["9"]], "winner": 1, "won": 10, "counts": [21, 31]}]');
INSERT INTO "inputs" VALUES(4,0,'flip','{"t": 0.0, "plays": [["K"], ["2"]], "evidence": []}','[{"event": "battle", "cards": [["K"], ["2"]], "winner": 0, "won": 2, "counts": [27, 25]}]');
INSERT INTO "inputs" VALUES(4,1,'flip','{"t": 0.0, "plays": [["9"], ["3"]], "evidence": []}','[{"event": "battle", "cards": [["9"], ["3"]], "winner": 0, "won": 2, "counts": [28, 24]}]');
INSERT INTO "inputs" VALUES(4,2,'flip','{"t": 0.10515514000007897, "plays": [["8"], ["4"]], "evidence": []}','[{"event": "battle", "cards": [["8"], ["4"]], "winner": 0, "won": 2, "counts": [29, 23]}]');
INSERT INTO "inputs" VALUES(4,3,'flip','{"t": 0.10515514000007897, "plays": [["5"], ["5"]], "evidence": []}','[{"event": "war", "cards": [["5"], ["5"]], "players": [0, 1], "counts": [28, 22]}]');
INSERT INTO "inputs" VALUES(4,4,'undo','{"t": 0.10515514000007897}','[{"event": "correction", "by": "player", "counts": [29, 23]}]');
INSERT INTO "inputs" VALUES(4,5,'amend','{"t": 0.10515514000007897, "number": 1, "plays": [["K"], ["A"]]}','[{"event": "correction", "by": "player", "counts": [27, 25]}]');
INSERT INTO "inputs" VALUES(4,6,'undo','{"t": 0.10515514000007897}','[{"event": "correction", "by": "player", "counts": [26, 26]}]');
INSERT INTO "inputs" VALUES(4,7,'flip','{"t": 0.10515514000007897, "plays": [["7"], ["7"]], "evidence": []}','[{"event": "war", "cards": [["7"], ["7"]], "players": [0, 1], "counts": [25, 25]}]');
INSERT INTO "inputs" VALUES(4,8,'pause','{"t": 0.10515514000007897}','[{"event": "notice", "text": "Paused."}]');
CREATE TABLE matches (
    id INTEGER PRIMARY KEY, command TEXT NOT NULL, plan TEXT NOT NULL, finished INTEGER NOT NULL DEFAULT 0
);
INSERT INTO "matches" VALUES(1,'score','{"rules": {"players": 2, "cards": 4, "piles": null, "jokers": "off", "variant": "classic", "faces_ten": false, "x": 5, "y": 3, "teams": false, "face_down": 3, "war_between": "tied", "running_out": "last-card", "time_limit": 1800.0, "at_limit": "count", "tie_break": "sudden-death", "single_pass": false, "on_loop": "reshuffle", "late": null, "best_of": 1, "ante": 0}, "names": ["Ana", "Ben"], "seats": [], "style": {"mood": "normal", "theme": "plain", "think": null, "countdown": false, "stakes": "", "forfeit": "", "say": [], "voice": "", "rate": 175, "volume": 100, "device": ""}, "deck": "standard", "area": []}',1);
INSERT INTO "matches" VALUES(2,'score','{"rules": {"players": 4, "cards": 52, "piles": null, "jokers": "off", "variant": "classic", "faces_ten": false, "x": 5, "y": 3, "teams": true, "face_down": 3, "war_between": "tied", "running_out": "last-card", "time_limit": 1800.0, "at_limit": "count", "tie_break": "sudden-death", "single_pass": false, "on_loop": "reshuffle", "late": null, "best_of": 1, "ante": 0}, "names": ["Ana", "Ben", "Cy", "Di"], "seats": [], "style": {"mood": "normal", "theme": "plain", "think": null, "countdown": false, "stakes": "", "forfeit": "", "say": [], "voice": "", "rate": 175, "volume": 100, "device": ""}, "deck": "standard", "area": []}',1);
INSERT INTO "matches" VALUES(3,'score','{"rules": {"players": 2, "cards": 52, "piles": null, "jokers": "off", "variant": "classic", "faces_ten": false, "x": 5, "y": 3, "teams": false, "face_down": 3, "war_between": "tied", "running_out": "last-card", "time_limit": 1800.0, "at_limit": "count", "tie_break": "sudden-death", "single_pass": false, "on_loop": "reshuffle", "late": null, "best_of": 3, "ante": 1}, "names": ["Ana", "Zo\u00eb"], "seats": [], "style": {"mood": "normal", "theme": "plain", "think": null, "countdown": false, "stakes": "", "forfeit": "", "say": [], "voice": "", "rate": 175, "volume": 100, "device": ""}, "deck": "standard", "area": []}',0);
INSERT INTO "matches" VALUES(4,'play','{"rules": {"players": 2, "cards": 52, "piles": null, "jokers": "off", "variant": "classic", "faces_ten": false, "x": 5, "y": 3, "teams": false, "face_down": 1, "war_between": "tied", "running_out": "last-card", "time_limit": 600.0, "at_limit": "count", "tie_break": "sudden-death", "single_pass": false, "on_loop": "reshuffle", "late": null, "best_of": 1, "ante": 0}, "names": ["Zo\u00eb", "Ben"], "seats": ["right", "left"], "style": {"mood": "normal", "theme": "pirates", "think": null, "countdown": false, "stakes": "sings", "forfeit": "", "say": ["Zo-ee", ""], "voice": "", "rate": 175, "volume": 100, "device": ""}, "deck": "zo\u00eb''s deck", "area": [0.0, 0.1, 1.0, 1.0]}',0);
COMMIT;
