### German, written by a language model.

## Players and tournaments

rivalry-leads = {$name} führt nach Spielen mit {$high} zu {$low}.
rivalry-level = Zwischen {$name} und {$other} steht es {$high ->
    [0] unentschieden
   *[other] nach Spielen {$high} zu {$high}
}.
rivalry-takes-lead = {$name} geht in Führung, nach Spielen mit {$high} zu {$low}.
rivalry-extends = {$name} baut die Führung aus, auf {$high} zu {$low}.
rivalry-closes-in = {$other} holt auf, aber {$name} führt noch mit {$high} zu {$low}.
rivalry-draws-level = {$name} gleicht gegen {$other} aus, auf {$high} zu {$high}.
rivalry-most-wins = An diesem Tisch hat {$name} am meisten gewonnen: {count-games}.
rivalry-total = {$name} hat jetzt {count-games} gewonnen.
best-new = Neue Bestleistung für {$name}! {$feat}: {$value}.
best-wars-survived = Die meisten überstandenen Kriege
best-wars-won = Die meisten gewonnenen Kriege
best-biggest-pot = Größter Stich
best-longest-streak = Längste Serie
best-longest-game = Längstes Spiel
best-biggest-comeback = Größte Aufholjagd
aim-race-multiply = Deckt je eine Karte auf. Wer sie zuerst malnimmt, bekommt beide. Das Ass zählt eins.
aim-race-add = Deckt je eine Karte auf. Wer sie zuerst zusammenzählt, bekommt beide. Das Ass zählt eins.
aim-race-subtract = Deckt je eine Karte auf. Wer zuerst die kleinere von der größeren abzieht, bekommt beide. Das Ass zählt eins.
sum-minus = {$first} minus {$second}
race-question = {$sum}?
race-who-was-first = Ich habe nicht gesehen, wer zuerst war. Bittet einen Erwachsenen, den Namen am Bildschirm anzutippen.
undone-claim = Ich habe zurückgenommen, wer zuerst war.
redone-claim = Die Antwort zählt wieder.
answer-right =
    {$name}, richtig!
    {$name}, genau!
    {$name}, gut gemacht!
answer-wrong = {$name}, nicht ganz.
answer-again = {$name}, nicht ganz. Versuch es noch einmal.
tournament-round = {$left ->
    [0] Das Finale
    [1] Halbfinale
   *[other] Runde {$round}
}
tournament-opening = {$title}. {tournament-round}: {$first} gegen {$second}.
tournament-call = {$first} und {$second}, kommt an den Tisch! {tournament-round}.
tournament-again = Nach einem Unentschieden wird noch einmal gespielt. {$first} und {$second}, mischt und gebt!
tournament-does-not-count = Dieses Spiel zählt nicht mehr für das Turnier: Die Begegnung ist entschieden, oder der Spielplan hat sich geändert.
tournament-set-aside = Das ändert, wer später spielt. {$first} gegen {$second} zählt nicht mehr, außer die beiden treffen doch aufeinander.
replay-not-counted = Das ist die Aufnahme eines schon gespielten Spiels. Es wird nicht noch einmal gezählt.
tournament-champion = {$people ->
    [one] {$name} gewinnt das Turnier {$title}!
   *[other] {$name} teilen sich den Sieg bei {$title}!
}
players-unknown = Hier hat niemand namens {$name} gespielt. Wähle einen Namen aus der Liste.
players-bad-name = Das geht nicht als Name. Gib einen mit höchstens {$count} Zeichen ein, ohne Komma und Semikolon.
players-bad-picture = Dieses Bild gibt es nicht. Nimm eines von diesen: {$pictures}.
players-taken = Es gibt schon jemanden namens {$name}. Wähle einen anderen Namen, oder führe beide zusammen.
players-listed-twice = {$name} steht zweimal in der Liste. Unterscheide sie, etwa Sam Groß und Sam Klein.
players-same = Beide Namen gehören schon zu {$name}. Wähle zwei verschiedene Personen.
players-have-met = {$name} und {$other} waren im selben Spiel, sind also nicht dieselbe Person. Ändere lieber einen Namen.
players-both-played = {$name} und {$other} haben beide bei {$title} gespielt. Lass die Begegnungen eines Namens neu spielen oder lösche das Turnier, und führe sie dann zusammen.
players-file-stays = {$file} enthält vielleicht den Namen und lässt sich nicht löschen: {$reason}. Lösche die Datei selbst und versuche es noch einmal.
replay-cannot-count = Der Film ist die Aufnahme eines schon gespielten Spiels und kann nicht noch einmal zählen. Lass --resume und --tournament weg.
tournament-in-play = Diese Personen sitzen an einem anderen Tisch, in einem anderen War Companion. Beende erst jene Begegnung, oder schließe sie dort.
tournament-too-few = Ein Turnier braucht {$fewest} Personen, darum lässt sich {$name} nicht streichen. {$name} kann stattdessen gehen.
tournament-too-late = Es wird schon gespielt, darum lässt sich {$name} nicht aus dem Spielplan streichen. {$name} kann stattdessen gehen.
players-in-a-game = Es läuft gerade ein Spiel. Beende oder verlasse es zuerst.
tournament-unknown = Es gibt kein Turnier namens {$title}. Wähle eines aus der Liste.
tournament-taken = Es gibt schon ein Turnier namens {$title}. Wähle einen anderen Namen.
tournament-bad-name = Gib dem Turnier einen Namen mit höchstens {$count} Zeichen.
tournament-bad-size = Ein Turnier ist für {$fewest} bis {$most} Personen, hier sind es {$count}. Ändere die Liste.
tournament-no-such-tie = Diese Begegnung gibt es nicht. Nimm eine Nummer von 1 bis {$count}.
tournament-not-in-it = {$name} spielt bei {$title} nicht mit. Wähle jemanden aus dem Turnier.
tournament-not-in-tie = In dieser Begegnung spielen {$first} und {$second}. Wähle eine der beiden Personen.
tournament-too-early = Für diese Begegnung stehen nicht beide fest. Entscheide zuerst die früheren.
tournament-over = {$title} ist vorbei, es gibt nichts mehr zu spielen. Korrigiere ein Ergebnis, oder starte ein neues Turnier.
tournament-would-undo = Das ändert, wer in {$count ->
    [one] einer späteren Begegnung
   *[other] {$count} späteren Begegnungen
} spielt, obwohl dort schon gespielt wurde: {$ties}. Dort muss dann neu gespielt werden.
players-title = Mitspielende
players-who = Wer spielt mit?
players-tap-faces = Tippe für jede Person auf ein Gesicht, oder gib die Namen ein.
players-seat-name = Name auf Platz {$number}
players-say-example = So-eh
players-hear = Anhören
players-hear-seat = Anhören: Platz {$number}
players-remove = Entfernen
players-remove-seat = Entfernen: Platz {$number}
players-add-seat = Noch ein Platz
players-table-full = Es können vier gleichzeitig spielen. Tippe auf ein gewähltes Gesicht, um Platz zu machen.
players-same-twice = Zwei haben denselben Namen. Unterscheide sie, etwa als Kim A und Kim B.
players-unseen-name = Gib allen einen eigenen Namen, mit sichtbaren Buchstaben.
players-find = Namen suchen
players-none = Bisher hat niemand gespielt.
players-add = Jemand Neues
players-name = Name
players-picture = Bild
players-save = Speichern
players-edit = Name und Bild
players-merge = Zusammenführen
players-merge-with = Steht {$name} hier unter zwei Namen? Tippe auf den, der bleiben soll.
players-merge-ask = Sind {$name} und {$other} dieselbe Person?
players-merge-told = Alle Spiele und Antworten von {$name} gehören dann {$other}. Das lässt sich nicht rückgängig machen.
players-merge-them = Ja, zusammenführen
players-delete = Löschen
players-delete-ask = {$name} löschen?
players-delete-told = {$name} wird vom Computer entfernt: Name, Bild, Antworten, Bestleistungen und alle Kopien beschädigter Dateien. Alle anderen behalten ihre Spiele und Plätze, gegen „—“. Das lässt sich nicht rückgängig machen.
players-delete-texts = Hier kommt der Name vor. Hake an, wo {$name} gemeint ist, dann wird er entfernt.
players-some-hidden = Zu sehen: {$shown} von {$count}.
players-show-all = Alle zeigen
players-delete-them = Ja, löschen
players-keep = Nein, so lassen
players-wins = Siege
players-losses = Niederlagen
players-draws = Remis
players-won-of = {$wins} von {$games} gewonnen
players-tally = {$wins} gewonnen, {$losses} verloren, {$draws} remis
players-head-to-head = Direkter Vergleich
players-bests = Bestleistungen
players-older-games = Ältere Spiele
history-none = Noch keine Spiele.
history-unfinished = Nicht beendet
history-won = {$name} {$people ->
    [one] hat
   *[other] haben
} gewonnen
history-draw = Unentschieden
history-facts = Stiche {$battles} · Kriege {$wars} · Zeit {$time}
history-demo = die Vorführung
history-go-on = Dieses Spiel fortsetzen
history-battles = Stich für Stich
history-taken-by = Geht an
history-cards = Karten
history-unread = nicht gelesen
history-reflip = Neu aufgedeckt
history-recount = Neu gezählt
history-end = Ende
race-who-is-first = Wer war zuerst?
race-was-first = {$name} war zuerst
race-both = Gleichzeitig
race-keyed = Antworten eintippen
answer-of = Antwort von {$name}
answer-for = {$name}, was ist {$sum}?
answer-rub-out = Ziffer löschen
answer-done = Das ist meine Antwort
answer-only-mine = Nur meine
answer-marked-right = Richtig!
answer-marked-wrong = Nicht ganz
answer-marked-again = Noch einmal
report-title = Rechenbericht
report-for-teachers = Rechenbericht für alle
report-none = Noch keine Antworten. Spielt mit den Regeln für die Klasse oder ein Wettrechnen, dann stehen sie hier.
report-whose = Wessen Bericht
report-everyone = Alle
report-print = Drucken
report-missed = Fehler
report-slow = Langsam
report-improved = Verbessert
report-known = Sitzt
report-nothing = Nichts
report-compared = In Klammern: kam nur in Vergleichen vor
report-no-sums = Keine Aufgabe beantwortet
report-takings = Die Karten gingen {$right} von {$count} Mal an das richtige Kind.
report-right-of = {$right} von {$count} richtig
report-wrong-of = {$wrong} von {$count} falsch
report-pace = meist {$seconds} s
report-more = und {$count} weitere
report-progress = Erste Runde: {$first}. Letzte Runde: {$latest}.
tournament-title = Turniere
tournament-none = Noch keine Turniere. Es können 3 bis 32 mitspielen.
tournament-new = Neues Turnier
tournament-name = Name des Turniers
tournament-format = Art des Turniers
tournament-knockout = K.-o.-System
tournament-knockout-told = Wer gewinnt, kommt weiter. Freilose gehen an die zuerst Gewählten.
tournament-round-robin = Jeder gegen jeden
tournament-round-robin-told = Alle spielen einmal gegeneinander.
tournament-chosen = Tippe auf 3 bis 32 Gesichter. Gewählt: {$count}.
tournament-newcomers = Weitere Namen, einer pro Zeile oder mit Kommas
tournament-add = Hinzufügen
tournament-make = Spielplan erstellen
tournament-progress = Begegnungen gespielt: {$settled} von {$ties}
tournament-timed = höchstens {$time} pro Spiel
tournament-play = Spielen: {$first} gegen {$second}
tournament-go-on = Fortsetzen: {$first} gegen {$second}
tournament-call-them = An den Tisch rufen
tournament-draw = Der Spielplan
tournament-standings = Tabelle
tournament-next = Als Nächstes
tournament-bye = Freilos
tournament-walkover = Kampflos
tournament-winner = hat gewonnen
tournament-to-come = Noch offen
tournament-has-left = ist gegangen
tournament-tap-a-tie = Tippe auf eine Begegnung, um ihr Ergebnis einzutragen oder zu korrigieren.
tournament-result-told = Wie ging es aus? Der Spielplan passt sich an.
tournament-replay = Neu spielen
tournament-replay-ask = {$first} gegen {$second} neu spielen?
tournament-replay-told = Das Turnier vergisst dieses Ergebnis oder das laufende Spiel. Das Spiel bleibt bei den früheren Spielen.
tournament-replay-it = Ja, neu spielen
tournament-take-out = {$name} streichen
tournament-take-out-told = Der Spielplan wird ohne {$name} neu erstellt. Das lässt sich nicht rückgängig machen.
tournament-level-cards = Karten in Klammern stammen aus den Begegnungen unter allen mit gleich vielen Siegen. Nur sie entscheiden über einen Platz.
tournament-change-ask = Auch die späteren Begegnungen ändern?
tournament-change-them = Ja, ändern
tournament-changes = Jemand geht, oder es fällt aus
tournament-leave-told = Wer geht, behält die bisherigen Ergebnisse und verliert die übrigen Begegnungen.
tournament-leave = {$name} geht
tournament-rejoin = {$name} kommt zurück
tournament-delete = Turnier löschen
tournament-delete-told = Spielplan und Ergebnisse werden vergessen. Die Spiele bleiben bei den früheren Spielen.
