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
