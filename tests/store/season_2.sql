-- Written by release 430c527. season_2.json has what that release then printed.
CREATE TABLE matches (
    id INTEGER PRIMARY KEY, command TEXT NOT NULL, plan TEXT NOT NULL, finished INTEGER NOT NULL DEFAULT 0
);
CREATE TABLE games (
    id INTEGER PRIMARY KEY, match INTEGER NOT NULL REFERENCES matches, number INTEGER NOT NULL, started TEXT NOT NULL,
    summary TEXT NOT NULL, UNIQUE (match, number)
);
CREATE TABLE inputs (
    match INTEGER NOT NULL REFERENCES matches, number INTEGER NOT NULL, kind TEXT NOT NULL, data TEXT NOT NULL,
    events TEXT NOT NULL, PRIMARY KEY (match, number)
);
CREATE TABLE crops (
    id INTEGER PRIMARY KEY, match INTEGER NOT NULL REFERENCES matches, game INTEGER NOT NULL, step INTEGER NOT NULL,
    place INTEGER NOT NULL, jpeg BLOB NOT NULL, UNIQUE (match, game, step, place) ON CONFLICT REPLACE
);
CREATE TABLE charts (game INTEGER PRIMARY KEY REFERENCES games, counts TEXT NOT NULL);
CREATE TABLE players (
    id INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE, name TEXT NOT NULL, picture TEXT NOT NULL, say TEXT NOT NULL,
    former_names TEXT NOT NULL DEFAULT ''
);
CREATE TABLE seats (
    match INTEGER NOT NULL REFERENCES matches, seat INTEGER NOT NULL, player INTEGER NOT NULL REFERENCES players,
    PRIMARY KEY (match, seat), UNIQUE (player, match)
);
CREATE TABLE scores (
    game INTEGER NOT NULL REFERENCES games, player INTEGER NOT NULL REFERENCES players, side INTEGER NOT NULL,
    outcome INTEGER NOT NULL, wars_survived INTEGER NOT NULL, wars_won INTEGER NOT NULL, biggest_pot INTEGER NOT NULL,
    longest_streak INTEGER NOT NULL, longest_game INTEGER NOT NULL, biggest_comeback INTEGER NOT NULL,
    PRIMARY KEY (game, player), UNIQUE (player, game)
);
CREATE TABLE answers (
    match INTEGER NOT NULL REFERENCES matches, game INTEGER NOT NULL, step INTEGER NOT NULL, cards TEXT NOT NULL,
    seat INTEGER NOT NULL, fact TEXT NOT NULL, is_right INTEGER NOT NULL, seconds REAL,
    stands INTEGER NOT NULL DEFAULT 1, PRIMARY KEY (match, seat, game, step, fact) ON CONFLICT REPLACE
);
CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE, name TEXT NOT NULL, format TEXT NOT NULL, size INTEGER NOT NULL,
    plan TEXT NOT NULL, started TEXT NOT NULL
);
CREATE TABLE entrants (
    tournament INTEGER NOT NULL REFERENCES tournaments, place INTEGER NOT NULL,
    player INTEGER REFERENCES players, left_as INTEGER NOT NULL DEFAULT 0, PRIMARY KEY (tournament, place)
);
CREATE TABLE ties (
    tournament INTEGER NOT NULL REFERENCES tournaments, number INTEGER NOT NULL, first INTEGER NOT NULL,
    second INTEGER NOT NULL, match INTEGER UNIQUE REFERENCES matches, is_played INTEGER NOT NULL DEFAULT 0,
    winner INTEGER, first_cards INTEGER NOT NULL DEFAULT 0, second_cards INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (tournament, number)
);
INSERT INTO "answers" VALUES(1,1,1,'7+8 3+4',0,'7×8',0,NULL,1);
INSERT INTO "answers" VALUES(1,1,1,'7+8 3+4',1,'3×4',1,NULL,1);
INSERT INTO "answers" VALUES(1,1,2,'2+9 7+8',0,'2×9',1,NULL,1);
INSERT INTO "answers" VALUES(1,1,2,'2+9 7+8',1,'7×8',1,NULL,1);
INSERT INTO "answers" VALUES(2,1,2,'7 8',0,'7×8',1,NULL,1);
INSERT INTO "answers" VALUES(2,1,4,'3 4',1,'3×4',1,NULL,1);
INSERT INTO "answers" VALUES(2,1,6,'6 6',0,'6×6',1,NULL,1);
INSERT INTO "answers" VALUES(5,1,1,'7+8 3+4',0,'7×8',0,NULL,1);
INSERT INTO "answers" VALUES(5,1,1,'7+8 3+4',1,'3×4',1,NULL,1);
INSERT INTO "answers" VALUES(5,1,2,'2+9 7+8',0,'2×9',1,NULL,1);
INSERT INTO "answers" VALUES(5,1,2,'2+9 7+8',1,'7×8',1,NULL,1);
INSERT INTO "charts" VALUES(1,'[[26, 26], [28, 24], [26, 26], [26, 26]]');
INSERT INTO "charts" VALUES(2,'[[26, 26], [25, 25], [27, 25], [26, 24], [26, 26], [25, 25], [27, 25], [27, 25]]');
INSERT INTO "charts" VALUES(3,'[[26, 26], [27, 25], [27, 25]]');
INSERT INTO "charts" VALUES(4,'[[26, 26], [27, 25], [27, 25]]');
INSERT INTO "charts" VALUES(5,'[[26, 26], [25, 25]]');
INSERT INTO "charts" VALUES(6,'[[26, 26], [28, 24], [26, 26]]');
INSERT INTO "entrants" VALUES(1,0,1,0);
INSERT INTO "entrants" VALUES(1,1,2,0);
INSERT INTO "entrants" VALUES(1,2,3,0);
INSERT INTO "entrants" VALUES(1,3,NULL,1);
INSERT INTO "entrants" VALUES(2,0,1,0);
INSERT INTO "entrants" VALUES(2,1,2,0);
INSERT INTO "entrants" VALUES(2,2,3,0);
INSERT INTO "entrants" VALUES(2,3,4,0);
INSERT INTO "entrants" VALUES(2,4,5,0);
INSERT INTO "games" VALUES(1,1,1,'2026-12-31T10:25:32+00:00','{"names": ["Isla", "Noah"], "teams": false, "finished": true, "winner": null, "reason": "stopped", "counts": [26, 26], "battles": 2, "wars": 0, "seconds": 0.0, "longest_chain": 0, "biggest_pot": 4, "lead_changes": 0, "comeback": 0, "counts_set": false}');
INSERT INTO "games" VALUES(2,2,1,'2026-12-31T10:25:32+00:00','{"names": ["Zo\u00eb", "Noah"], "teams": false, "finished": true, "winner": 0, "reason": "time", "counts": [27, 25], "battles": 3, "wars": 0, "seconds": 0.0, "longest_chain": 0, "biggest_pot": 2, "lead_changes": 0, "comeback": 0, "counts_set": false}');
INSERT INTO "games" VALUES(3,3,1,'2026-12-31T10:25:32+00:00','{"names": ["Isla", "Noah"], "teams": false, "finished": true, "winner": 0, "reason": "time", "counts": [27, 25], "battles": 1, "wars": 0, "seconds": 0.0, "longest_chain": 0, "biggest_pot": 2, "lead_changes": 0, "comeback": 0, "counts_set": false}');
INSERT INTO "games" VALUES(4,4,1,'2026-12-31T10:25:33+00:00','{"names": ["Isla", "Noah"], "teams": false, "finished": true, "winner": 0, "reason": "time", "counts": [27, 25], "battles": 1, "wars": 0, "seconds": 0.0, "longest_chain": 0, "biggest_pot": 2, "lead_changes": 0, "comeback": 0, "counts_set": false}');
INSERT INTO "games" VALUES(5,4,2,'2026-12-31T10:25:33+00:00','{"names": ["Isla", "Noah"], "teams": false, "finished": false, "winner": null, "reason": null, "counts": [25, 25], "battles": 0, "wars": 1, "seconds": 0.0, "longest_chain": 1, "biggest_pot": 0, "lead_changes": 0, "comeback": 0, "counts_set": false}');
INSERT INTO "games" VALUES(6,5,1,'2026-12-31T10:25:33+00:00','{"names": ["Kai", "Isla"], "teams": false, "finished": false, "winner": null, "reason": null, "counts": [26, 26], "battles": 2, "wars": 0, "seconds": 0.0, "longest_chain": 0, "biggest_pot": 4, "lead_changes": 0, "comeback": 0, "counts_set": false}');
INSERT INTO "inputs" VALUES(1,0,'flip','{"t": 0.0, "plays": [["7", "8"], ["3", "4"]], "evidence": [], "face_down": []}','[{"event": "battle", "cards": [["7", "8"], ["3", "4"]], "winner": 0, "won": 4, "counts": [28, 24]}]');
INSERT INTO "inputs" VALUES(1,1,'flip','{"t": 0.0, "plays": [["2", "9"], ["7", "8"]], "evidence": [], "face_down": []}','[{"event": "battle", "cards": [["2", "9"], ["7", "8"]], "winner": 1, "won": 4, "counts": [26, 26]}]');
INSERT INTO "inputs" VALUES(1,2,'stop','{"t": 0.0}','[{"event": "game_over", "winner": null, "reason": "stopped", "counts": [26, 26]}]');
INSERT INTO "inputs" VALUES(2,0,'flip','{"t": 0.0, "plays": [["7"], ["8"]], "evidence": [], "face_down": []}','[{"event": "race", "cards": [["7"], ["8"]], "counts": [25, 25]}]');
INSERT INTO "inputs" VALUES(2,1,'claim','{"t": 0.0, "seat": 0}','[{"event": "battle", "cards": [["7"], ["8"]], "winner": 0, "won": 2, "counts": [27, 25]}]');
INSERT INTO "inputs" VALUES(2,2,'flip','{"t": 0.0, "plays": [["3"], ["4"]], "evidence": [], "face_down": []}','[{"event": "race", "cards": [["3"], ["4"]], "counts": [26, 24]}]');
INSERT INTO "inputs" VALUES(2,3,'claim','{"t": 0.0, "seat": 1}','[{"event": "battle", "cards": [["3"], ["4"]], "winner": 1, "won": 2, "counts": [26, 26]}]');
INSERT INTO "inputs" VALUES(2,4,'flip','{"t": 0.0, "plays": [["6"], ["6"]], "evidence": [], "face_down": []}','[{"event": "race", "cards": [["6"], ["6"]], "counts": [25, 25]}]');
INSERT INTO "inputs" VALUES(2,5,'claim','{"t": 0.0, "seat": 0}','[{"event": "battle", "cards": [["6"], ["6"]], "winner": 0, "won": 2, "counts": [27, 25]}]');
INSERT INTO "inputs" VALUES(2,6,'time_up','{"t": 0.0}','[{"event": "game_over", "winner": 0, "reason": "time", "counts": [27, 25]}]');
INSERT INTO "inputs" VALUES(3,0,'flip','{"t": 0.0, "plays": [["K"], ["2"]], "evidence": [], "face_down": []}','[{"event": "battle", "cards": [["K"], ["2"]], "winner": 0, "won": 2, "counts": [27, 25]}]');
INSERT INTO "inputs" VALUES(3,1,'time_up','{"t": 0.0}','[{"event": "game_over", "winner": 0, "reason": "time", "counts": [27, 25]}]');
INSERT INTO "inputs" VALUES(4,0,'flip','{"t": 0.0, "plays": [["K"], ["2"]], "evidence": [], "face_down": []}','[{"event": "battle", "cards": [["K"], ["2"]], "winner": 0, "won": 2, "counts": [27, 25]}]');
INSERT INTO "inputs" VALUES(4,1,'time_up','{"t": 0.0}','[{"event": "game_over", "winner": 0, "reason": "time", "counts": [27, 25]}]');
INSERT INTO "inputs" VALUES(4,2,'flip','{"t": 0.0, "plays": [["5"], ["5"]], "evidence": [], "face_down": []}','[{"event": "war", "cards": [["5"], ["5"]], "players": [0, 1], "counts": [25, 25]}]');
INSERT INTO "inputs" VALUES(4,3,'lull','{"t": 0.0}','[{"event": "notice", "topic": "clock_stopped", "count": 0}]');
INSERT INTO "inputs" VALUES(5,0,'flip','{"t": 0.0, "plays": [["7", "8"], ["3", "4"]], "evidence": [], "face_down": []}','[{"event": "battle", "cards": [["7", "8"], ["3", "4"]], "winner": 0, "won": 4, "counts": [28, 24]}]');
INSERT INTO "inputs" VALUES(5,1,'flip','{"t": 0.0, "plays": [["2", "9"], ["7", "8"]], "evidence": [], "face_down": []}','[{"event": "battle", "cards": [["2", "9"], ["7", "8"]], "winner": 1, "won": 4, "counts": [26, 26]}]');
INSERT INTO "inputs" VALUES(5,2,'lull','{"t": 0.0}','[{"event": "notice", "topic": "clock_stopped", "count": 0}]');
INSERT INTO "matches" VALUES(1,'score','{"rules": {"players": 2, "cards": 52, "piles": null, "jokers": "off", "variant": "multiply", "faces_ten": true, "x": 5, "y": 3, "teams": false, "face_down": 3, "war_between": "tied", "running_out": "last-card", "time_limit": 600.0, "at_limit": "count", "tie_break": "sudden-death", "single_pass": false, "on_loop": "reshuffle", "late": null, "best_of": 1, "ante": 0}, "names": ["Isla", "Noah"], "seats": [], "style": {"mood": "teach", "theme": "plain", "think": Infinity, "countdown": false, "stakes": "", "forfeit": "", "say": [], "voice": "", "rate": 175, "volume": 100, "device": "", "language": "en", "sounds": true, "fouls": "on"}, "deck": "standard", "area": []}',1);
INSERT INTO "matches" VALUES(2,'score','{"rules": {"players": 2, "cards": 52, "piles": null, "jokers": "off", "variant": "race-multiply", "faces_ten": false, "x": 5, "y": 3, "teams": false, "face_down": 3, "war_between": "tied", "running_out": "last-card", "time_limit": 1800.0, "at_limit": "count", "tie_break": "sudden-death", "single_pass": false, "on_loop": "reshuffle", "late": null, "best_of": 1, "ante": 0}, "names": ["Zo\u00eb", "Noah"], "seats": [], "style": {"mood": "normal", "theme": "plain", "think": null, "countdown": false, "stakes": "", "forfeit": "", "say": ["", ""], "voice": "", "rate": 175, "volume": 100, "device": "", "language": "en", "sounds": true, "fouls": "on"}, "deck": "standard", "area": []}',1);
INSERT INTO "matches" VALUES(3,'score','{"rules": {"players": 2, "cards": 52, "piles": null, "jokers": "off", "variant": "classic", "faces_ten": false, "x": 5, "y": 3, "teams": false, "face_down": 3, "war_between": "tied", "running_out": "last-card", "time_limit": 1800.0, "at_limit": "count", "tie_break": "sudden-death", "single_pass": false, "on_loop": "reshuffle", "late": null, "best_of": 1, "ante": 0}, "names": ["Isla", "Noah"], "seats": [], "style": {"mood": "normal", "theme": "plain", "think": null, "countdown": false, "stakes": "", "forfeit": "", "say": [], "voice": "", "rate": 175, "volume": 100, "device": "", "language": "en", "sounds": true, "fouls": "on"}, "deck": "standard", "area": []}',1);
INSERT INTO "matches" VALUES(4,'score','{"rules": {"players": 2, "cards": 52, "piles": null, "jokers": "off", "variant": "classic", "faces_ten": false, "x": 5, "y": 3, "teams": false, "face_down": 3, "war_between": "tied", "running_out": "last-card", "time_limit": 1800.0, "at_limit": "count", "tie_break": "sudden-death", "single_pass": false, "on_loop": "reshuffle", "late": null, "best_of": 3, "ante": 0}, "names": ["Isla", "Noah"], "seats": [], "style": {"mood": "normal", "theme": "plain", "think": null, "countdown": false, "stakes": "", "forfeit": "", "say": [], "voice": "", "rate": 175, "volume": 100, "device": "", "language": "en", "sounds": true, "fouls": "on"}, "deck": "standard", "area": []}',0);
INSERT INTO "matches" VALUES(5,'score','{"rules": {"players": 2, "cards": 52, "piles": null, "jokers": "off", "variant": "multiply", "faces_ten": true, "x": 5, "y": 3, "teams": false, "face_down": 3, "war_between": "tied", "running_out": "last-card", "time_limit": 600.0, "at_limit": "count", "tie_break": "sudden-death", "single_pass": false, "on_loop": "reshuffle", "late": null, "best_of": 1, "ante": 0}, "names": ["Kai", "Isla"], "seats": [], "style": {"mood": "teach", "theme": "plain", "think": Infinity, "countdown": false, "stakes": "", "forfeit": "", "say": [], "voice": "", "rate": 175, "volume": 100, "device": "", "language": "en", "sounds": true, "fouls": "on"}, "deck": "standard", "area": []}',0);
INSERT INTO "players" VALUES(1,'isla','Isla','fox','','');
INSERT INTO "players" VALUES(2,'noah','Noah','owl','','');
INSERT INTO "players" VALUES(3,'zoë','Zoë','bear','','Zoe');
INSERT INTO "players" VALUES(4,'kai','Kai','cat','','');
INSERT INTO "players" VALUES(5,'lu','Lu','dog','','');
INSERT INTO "scores" VALUES(1,1,0,0,0,0,4,1,2,0);
INSERT INTO "scores" VALUES(1,2,1,0,0,0,4,1,2,0);
INSERT INTO "scores" VALUES(2,3,0,1,0,0,2,1,3,0);
INSERT INTO "scores" VALUES(2,2,1,-1,0,0,2,1,3,0);
INSERT INTO "scores" VALUES(3,1,0,1,0,0,2,1,1,0);
INSERT INTO "scores" VALUES(3,2,1,-1,0,0,0,0,1,0);
INSERT INTO "scores" VALUES(4,1,0,1,0,0,2,1,1,0);
INSERT INTO "scores" VALUES(4,2,1,-1,0,0,0,0,1,0);
INSERT INTO "seats" VALUES(1,0,1);
INSERT INTO "seats" VALUES(1,1,2);
INSERT INTO "seats" VALUES(2,0,3);
INSERT INTO "seats" VALUES(2,1,2);
INSERT INTO "seats" VALUES(3,0,1);
INSERT INTO "seats" VALUES(3,1,2);
INSERT INTO "seats" VALUES(4,0,1);
INSERT INTO "seats" VALUES(4,1,2);
INSERT INTO "seats" VALUES(5,0,4);
INSERT INTO "seats" VALUES(5,1,1);
INSERT INTO "ties" VALUES(1,1,0,1,3,1,0,27,25);
INSERT INTO "ties" VALUES(1,2,2,3,NULL,1,3,25,27);
INSERT INTO "ties" VALUES(2,1,3,4,NULL,1,4,0,0);
INSERT INTO "ties" VALUES(2,2,0,1,4,0,NULL,0,0);
INSERT INTO "tournaments" VALUES(1,'league','League','round-robin',4,'{"rules": {"players": 2, "cards": 52, "piles": null, "jokers": "off", "variant": "classic", "faces_ten": false, "x": 5, "y": 3, "teams": false, "face_down": 3, "war_between": "tied", "running_out": "last-card", "time_limit": 1800.0, "at_limit": "count", "tie_break": "sudden-death", "single_pass": false, "on_loop": "reshuffle", "late": null, "best_of": 1, "ante": 0}, "names": ["Player 1", "Player 2"], "seats": [], "style": {"mood": "normal", "theme": "plain", "think": null, "countdown": false, "stakes": "", "forfeit": "", "say": [], "voice": "", "rate": 175, "volume": 100, "device": "", "language": "en", "sounds": true, "fouls": "on"}, "deck": "standard", "area": []}','2026-12-31T10:25:32+00:00');
INSERT INTO "tournaments" VALUES(2,'cup','Cup','knockout',5,'{"rules": {"players": 2, "cards": 52, "piles": null, "jokers": "off", "variant": "classic", "faces_ten": false, "x": 5, "y": 3, "teams": false, "face_down": 3, "war_between": "tied", "running_out": "last-card", "time_limit": 1800.0, "at_limit": "count", "tie_break": "sudden-death", "single_pass": false, "on_loop": "reshuffle", "late": null, "best_of": 3, "ante": 0}, "names": ["Player 1", "Player 2"], "seats": [], "style": {"mood": "normal", "theme": "plain", "think": null, "countdown": false, "stakes": "", "forfeit": "", "say": [], "voice": "", "rate": 175, "volume": 100, "device": "", "language": "en", "sounds": true, "fouls": "on"}, "deck": "standard", "area": []}','2026-12-31T10:25:32+00:00');
PRAGMA user_version = 2;
PRAGMA journal_mode = WAL;
