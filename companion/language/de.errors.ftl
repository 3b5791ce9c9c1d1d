## Errors and warnings

error-system = {$code ->
    [ENOSPC] kein Platz mehr frei
    [EACCES] kein Zugriff erlaubt
    [EROFS] nur zum Lesen freigegeben
    [ENOENT] nicht gefunden
   *[other] Fehler {$code}
}
error-counts-given-by = {$given_by ->
    [recount] Das Nachzählen
   *[flag] {$given_by}
}
error-cannot-be = {$flag} kann nicht {$value} sein. {$hint}
error-no-option = Die Einstellung {$name} gibt es nicht. Lade die Seite neu.
error-hint-time-limit = Gib eine Dauer an, etwa 30m, 90s oder 1h30m.
error-hint-seconds = Gib eine Dauer an, etwa 2s.
error-hint-think = Gib eine Dauer an, etwa 5s.
error-hint-choices = Möglich sind: {$choices}.
error-hint-switch = Schalte es ein oder aus.
error-hint-whole-number = Nimm eine ganze Zahl.
error-hint-too-long = Nimm höchstens {$most} Zeichen.
error-hint-character = Ein Zeichen lässt sich nicht anzeigen. Tipp es noch einmal.
error-hint-file-name = Gib einen Namen mit höchstens 1.000 Zeichen an.
error-hint-name-lines = Schreib einen Namen pro Zeile, ohne Komma oder Tabulator, oder alle in eine Zeile.
error-hint-names = Gib allen einen Namen, mit Kommas dazwischen, etwa Ana,Ben.
error-hint-same-name = Ein Name kommt zweimal vor. Unterscheide sie, etwa mit einer Initiale.
error-hint-seats = Gib jeder Person eine andere Seite des Bildes.
error-hint-counts = Gib pro Person eine ganze Zahl an, etwa 30,22.
error-hint-area = Wähl einen Bereich, der mindestens ein Zehntel des Bildes breit und hoch ist.
error-out-of-range = {$flag} kann nicht {$value} sein. Nimm eine Zahl von {$least} bis {$most}.
error-not-a-choice = {$flag} kann nicht {$value} sein. {error-hint-choices}
error-time-limit = --time-limit muss zwischen 1 Sekunde und 24 Stunden liegen.
error-late = --late muss zwischen 0,1 und 60 Sekunden liegen.
error-best-of = --best-of kann nicht {$value} sein. Nimm eine ungerade Zahl, etwa 3 oder 5.
error-not-with-variant = {$flag} passt nicht zur Wahl bei --variant. Ändere eins von beiden.
error-teams-of-four = --teams braucht vier Personen, nicht {$players}. Ändere eins von beiden.
error-race-for-two = Ein Wettrennen ist für zwei Personen, nicht für {$players}. Ändere --variant.
error-few-cards = {$cards} Karten sind zu wenige für {$players} Personen. Alle brauchen mindestens eine.
error-single-pass-reshuffle = Bei --single-pass bleiben gewonnene Karten liegen, also lassen sie sich bei --running-out nicht mischen. Ändere eins von beiden.
error-piles-for-one-team = --piles muss beiden Teams Karten geben.
error-piles-for-one = --piles muss mindestens zwei Personen Karten geben, etwa 30,22.
error-counts-for-each = {error-counts-given-by} braucht eine Zahl für jede der {$players} Personen, hat aber {$given}.
error-counts-total = {error-counts-given-by} braucht Zahlen ab 0, die zusammen 1 bis {$most} Karten ergeben.
error-not-a-number = Das ist keine Zahl. Gib eine an, etwa 56 oder 0,54.
error-first-unknown = Sag erst, wer zuerst geantwortet hat, und deck dann auf.
error-flip-gone = Dieser Zug gehört nicht mehr zum Spiel. Wähl einen anderen.
error-correction-size = Eine Korrektur ändert die Karten eines Zuges, aber nicht ihre Anzahl. Nimm ihn dafür zurück.
error-joker-chosen = Joker sind nicht im Spiel. Wähl eine andere Karte.
error-joker-flipped = Joker sind nicht im Spiel. Nimm den Joker heraus oder ändere --jokers.
error-battle-gone = Dieser Stich gehört nicht mehr zum Spiel. Trag stattdessen die Kartenzahlen ein.
error-flip-size = Dieser Zug braucht der Reihe nach so viele Karten: {$counts}.
error-nothing-to-answer = Keine Karten warten auf eine Antwort. Deck zuerst auf.
error-no-such-seat = Diese Person spielt nicht mit. Wähl jemanden am Tisch.
error-face-down = Die verdeckten Karten brauchen pro Person eine Zahl ab 0.
error-who-was-first = Wer hat zuerst geantwortet? Nenn {$names} oder beide, nicht {$typed}.
error-card-missing = Nach dem „+“ fehlt eine Karte. Verbinde zwei Karten, etwa 3S+4H.
error-not-a-card = {$typed} ist keine Karte. Karten schreibt man wie KH, 10S oder 7.
error-card-count = Die Zahl der Karten stimmt nicht. Erwartet sind {$wanted}, etwa {$example}.
error-cards-from = {$count} von {$name}
error-flag-means = {$flag} ergibt {$count}
error-players-differ = Die Zahl der Personen passt nicht: {$said}. Gleich das an.
error-two-to-four = Es können 2 bis 4 Personen spielen, aber {$said}. Ändere das.
error-resume-differs = Das Spiel wurde mit einer anderen Wahl bei {$flag} begonnen. Lass sie, wie sie war, oder starte ein neues.
error-rate = --rate kann nicht {$value} sein. Nimm 80 bis 400 Wörter pro Minute.
error-think = --think muss zwischen 1 und 120 Sekunden liegen.
error-think-with-speed = --think lässt das Spiel warten und passt darum nicht zur schnellen Wahl bei --mood. Ändere eins von beiden.
