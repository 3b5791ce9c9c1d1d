class-open = Eine ganze Klasse
class-title = Rechenkrieg
class-opening = Die Übersicht für die Lehrkraft wird geöffnet…

## The board

class-list = Die Klasse
class-list-told = Die Liste bleibt für das nächste Mal auf diesem Computer.
class-what = Was gespielt wird
class-tournament = Turnier: {$title}
class-tables = Reihen, etwa 6-9
class-own-tables = Reihen für ein Kind
class-own-tables-told = Schreibe einen Bereich wie 2-5 oder eine Liste wie 2,5,10. Bei einem leeren Feld gelten die Reihen der Klasse.
class-length = Es klingelt nach
class-until-the-bell = Wenn ich klingle
class-speak = Die Tische sprechen
class-start = Starten
class-start-another = Neue Stunde starten
class-bell = Klingeln
class-bell-ask = Die Stunde beenden?
class-bell-told = Alle Spiele enden jetzt, und wer vorn liegt, gewinnt.
class-is-over = Es hat geklingelt.
class-scan = Mit jedem Tablet scannen
class-no-tables = Jedes Tablet, das den Code scannt, wird ein Tisch. Bestätige die Warnung des Browsers und erlaube die Kamera.
class-wont-join = Ein Tablet kommt nicht hinein
class-cure-warning = Die Warnung, die Verbindung sei nicht privat, ist normal, denn dieser Computer hat sein Zertifikat selbst erstellt. Tippe auf dem iPad auf „Details einblenden“ und öffne die Website. Tippe unter Android auf „Erweitert“, dann auf „Weiter“.
class-cure-guest = Ein Schul-WLAN trennt oft die Geräte voneinander. Verbinde diesen Computer und die Tablets mit einem eigenen Router oder Hotspot und erzeuge einen neuen Code. Internet ist nicht nötig.
class-table = Tisch {$number}
class-is-empty = Noch niemand
class-is-ready = Bereit
class-progress = Stiche: {$battles} · Aufgaben: {$answers}
class-game-over = Spiel aus
class-unseated = An keinem Tisch:
class-trouble-gone = Tablet weg
class-trouble-help = Braucht Hilfe
class-trouble-picture = Kein Bild
class-trouble-question = Offene Frage
class-trouble-misses = Viele Fehler
class-trouble-idle = Spielt nicht
class-helped = Ich habe geholfen
class-clear = Tisch frei machen
class-remove = Dieses Tablet entfernen
class-clear-told = Wer den Tisch verlässt, behält seine Antworten. Setzen sich dieselben Kinder an einen anderen, geht ihr Spiel dort weiter.
class-slow = Dieser Computer kommt nicht mit: Jeder Tisch bekommt nur {$rate} Bilder pro Sekunde und kann Karten verpassen. Schließe andere Programme oder lass einige Tische ihre Karten eintippen.
class-full = Die Klasse ist voll: Ein Computer kann höchstens {$count} Tische beobachten. Geht an einen anderen Tisch, oder lasst die Lehrkraft ein unbenutztes Tablet entfernen.
class-ring-first = Eine Stunde läuft. Klingle zuerst.
class-one-set = Gib nur eine Auswahl von Reihen an, etwa 6-9. In der Übersicht kann ein Kind eigene bekommen.
class-no-game-here = In einer Klasse wird auf den Tablets gespielt.

## A tablet

class-who = Wer sitzt an diesem Tisch? Tippt auf zwei oder drei Gesichter.
class-no-faces = Niemand wartet auf einen Tisch.
class-aim = Stellt das Tablet so hin, dass es die Karten sieht. Wer zuerst getippt hat, sitzt im Bild links, die anderen folgen im Uhrzeigersinn.
class-ready = Wir sind bereit
class-change = Andere Kinder
class-await-start = Teilt die Karten aus und wartet auf den Start.
class-await-tie = Hier erscheinen die Namen des nächsten Paars.
class-thanks = Gut gespielt!
class-tablet-paused = Karten hinlegen und zuhören.
class-tablet-over = Es hat geklingelt. Räumt die Karten ein.
class-help = Hilfe
class-help-asked = Hilfe kommt
class-use-camera = Kamera benutzen
class-use-taps = Karten eintippen
class-no-camera = Dieses Tablet gibt keine Kamera frei. Tippt die Karten ein.
class-lost = Der Computer der Lehrkraft ist nicht zu erreichen. Euer Spiel ist gespeichert und kommt von selbst zurück.
class-not-a-table = Dieses Tablet ist gerade kein Tisch. Lade die Seite neu, um mitzumachen.
class-two-or-three = Tippt auf zwei oder drei Gesichter, an einem Tisch ohne Spiel.
class-sits-elsewhere = {$name} sitzt an Tisch {$number}.
class-finish-first = Spielt erst zu Ende, oder fragt die Lehrkraft.
class-ask-the-teacher = Das geht an einem Tisch jetzt nicht. Fragt die Lehrkraft.

## The report

class-report = Klassenbericht
class-worksheets = Arbeitsblätter
class-which-lessons = Welche Stunden
class-of-lesson = Diese Stunde
class-of-all = Alle Stunden
class-most-missed = Am häufigsten falsch
class-missed-by = bei {$missed} von {$count} falsch.
class-given = Antworten: {$given}
class-needs-help = Wer Hilfe braucht
class-only-took = Karten genommen, aber nichts gerechnet: {$names}
class-sums-right = Richtig gerechnet
class-cards-right = Karten genommen
class-cards-told = Karten genommen: wie oft das richtige Kind sie nahm. Das zählt für keine Aufgabe.
class-pupils-who-missed = Kinder mit Fehlern
class-more-facts = Aufgaben, die nur in der CSV-Datei stehen: {$count}
class-no-answers = Noch hat niemand geantwortet.
class-no-misses = Niemand hat sich verrechnet.
