## Their own deck, and more sums

deal-keep-only = Spielt nur mit diesen Karten: {$ranks}.
rule-ace-low = Das Ass zählt eins.
card-low-ace = Eins
unsure-not-in-play = {$name}, diese Karte spielt nicht mit. Leg sie weg und deck eine andere auf.
aim-subtract = Deckt je zwei Karten auf und zieht die kleinere von der größeren ab. Das größere Ergebnis gewinnt. Das Ass zählt eins.
aim-place-value = Deckt je zwei Karten auf. Die größere sind die Zehner, die andere die Einer. Die größere Zahl gewinnt. Das Ass zählt eins.
page-variant-subtract = Zwei Karten: die größere minus die kleinere
page-variant-place-value = Zwei Karten als Zehner und Einer
page-number-cards = Nur Zahlenkarten, das Ass zählt eins
page-label-ranks = Karten im Spiel, etwa A-10 oder 2-6,K
page-label-ace = Das Ass
page-ace-high = Ist die höchste Karte
page-ace-low = Zählt eins
error-ranks = --ranks kann nicht „{$text}“ sein. Gib mindestens zwei Werte an, von niedrig nach hoch, etwa A-10 oder 2-6,K.
error-ranks-and-variant = --variant {$variant} braucht einstellige Karten, darum muss --ranks in {$ranks} liegen. Ändere eins davon.
error-ranks-and-cards = Die Werte {$ranks} ergeben {$count} Karten, das passt nicht zu --cards {$given}. Lass das weg.
error-ranks-and-piles = Die Werte {$ranks} ergeben {$count} Karten, und --piles hat mehr. Gib kleinere Stapel an.
error-not-in-play = Der Wert {$rank} spielt nicht mit, nur {$ranks}. Nimm die Karte heraus, oder wähle eine andere.
error-tables = --tables kann nicht „{$text}“ sein. Gib Reihen von 1 bis {$most} an, etwa 6-9 oder 2,5,10.
error-tables-and-players = --tables braucht Reihen für alle, oder für jede der {$count} Personen eigene, mit Schrägstrich dazwischen, etwa 6-9/2-5.
aim-times-table = Ich nenne euch eine Zahl. Deckt eine Karte auf und nehmt beide mal. Das größere Ergebnis gewinnt. Das Ass zählt eins.
factor = {$name}, mal {$factor}.
factor-for-all = Alle mal {$factor}.
page-variant-times-table = Einmaleins: eine Karte mal eine Zahl von mir
page-label-tables = Reihen, etwa 6-9, oder 6-9/2-5 für jede Person eigene


## With no grown-up

unsure-recount = Ich muss nachzählen.
recount-lay = {$name}, leg alle deine Karten mit dem Bild nach oben hin, eine auf die andere. Mach langsam, und zähl mit mir.
recount-lay-if-any = {$name}, wenn du noch Karten hast, leg sie mit dem Bild nach oben hin, eine auf die andere. Wenn nicht, warte einfach.
recount-any-more = Wenn du noch mehr hast, leg sie obendrauf.
recount-done = Danke, {$name}. Das macht {$count}.
recount-with-missed = Danke, {$name}. Mit {$missed ->
    [one] einer Karte
   *[other] {$missed} Karten
}, die ich übersehen habe, macht das {$count}.
recount-turn-over = Dreht die gezählten Karten wieder um, und spielt weiter.
recount-on-screen = Bittet jemand Großes, die Stapel zu zählen und die Zahlen am Bildschirm einzugeben.
flip-if-any = {$name}, {$people ->
    [one] deck eine Karte auf. Wenn du keine mehr hast, warte einfach.
   *[other] deckt eine Karte auf. Wenn ihr keine mehr habt, wartet einfach.
}
no-cards-left = {$name} {$people ->
    [one] hat
   *[other] haben
} keine Karten mehr zum Aufdecken.
call-back = {$name}, {$people ->
    [one] komm zurück an den Tisch und deck eine Karte auf!
   *[other] kommt zurück an den Tisch und deckt eine Karte auf!
}
last-call = {$name}, {$people ->
    [one] deck
   *[other] deckt
} eine Karte auf, dann geht es weiter. In einer Minute gewinnt der größte Stapel.
nobody-came = Niemand deckt mehr auf, darum endet das Spiel hier.
welcome-back = Willkommen zurück! Das Spiel geht weiter.
deal-again = Für ein neues Spiel mischt alle Karten und verteilt sie.
deal-first = Das Spiel ist aus. Mischt erst alle Karten und verteilt sie.
play-off = Jetzt gibt es ein Stechen, mit je {$cards}.
play-off-how = Macht euch je einen kleinen Stapel, {$cards} mit dem Bild nach unten. Dann deckt auf.
deal-head-start = Als Vorsprung {$people ->
    [one] gibt
   *[other] geben
} {$givers} dann {$people ->
    [one] noch
   *[other] je
} {$cards} an {$name}.
rule-play-for = Wir spielen {$time} lang, ein Spiel nach dem anderen.
sitting-over = Das war unser letztes Spiel.
sitting-won = Heute {$people ->
    [one] gewinnt
   *[other] gewinnen
} {$name}!
kind-games = Und gut gespielt, {$side}: {$people ->
    [one] Du hast
   *[other] Ihr habt
} {$games} gewonnen.
foul-waved-off = Entschuldige, {$name}. Das war mein Fehler.
mended-no-foul = Das Foul zählt nicht.
page-wave-off = So war das nicht
page-do-wrong-taker = {$name}, gib diese Karten an {$owner}.
page-do-face-down = {$name}, leg im Krieg {$due} verdeckt hin.
page-do-replayed = {$name}, leg gewonnene Karten unter deinen Stapel.
page-next-lay-out = {$name}, leg deine Karten offen hin, eine auf die andere.
page-deal-again = Oder gebt einfach neu und deckt auf.
page-or-flip = Oder deckt einfach auf.
page-play-for = Zehn Minuten spielen, ein Spiel nach dem anderen
page-label-play-for = Eine feste Zeit spielen
page-label-head-start = Ein Vorsprung für
error-no-foul = Es gibt kein Foul zum Zurücknehmen. Wenn die Zahlen falsch sind, gib sie ein.
error-play-for = --play-for muss zwischen 1 Sekunde und 24 Stunden liegen. Gib eine Zeit wie 10m an.
error-play-for-and-best-of = --play-for und --best-of bestimmen beide, wie viele Spiele es gibt. Behalte eins davon.
error-head-start-who = --head-start kann nicht {$name} sein, denn {$name} spielt nicht mit. Wähle aus: {$names}.
error-head-start-and-piles = --head-start und --piles bestimmen beide, wie gegeben wird. Behalte eins davon.
page-fouls-strict = Ansagen, und nach einer wiederholten Karte neu aufdecken
error-not-in-a-tournament = In einem Turnier gibt es weder --head-start noch --play-for. Lass das weg.
