page-refused-phone = Am Handy kann man zuschauen und mitspielen. Mach das am Computer.

list-add = Liste hinzufügen
list-names = Namen eintippen oder einfügen, einen pro Zeile oder mit Kommas
list-count = {$count ->
    [one] Ein Name:
   *[other] {$count} Namen:
}
list-skipped = Ausgelassen: {$lines}
list-known = spielt schon mit
list-twice = steht zweimal da; ergänze einen Buchstaben
list-bad = höchstens {$count} Zeichen, ohne Komma
list-none = In diesem Text steht kein Name. Gib einen pro Zeile ein.
list-too-long = Diese Liste ist zu lang. Gib höchstens {$count} Namen auf einmal ein.
list-layout = In jeder Zeile stehen
list-layout-players = mehrere Personen
list-layout-given-first = Vorname, dann Nachname
list-layout-family-first = Nachname, dann Vorname
list-layout-first-part = ein Name, dann anderes
