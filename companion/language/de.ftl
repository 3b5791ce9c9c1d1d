### German, written by a language model. en.ftl explains the sections and the blanks.
### A battle is "ein Stich". Names never take a genitive, which would depend on their last letter.


## The language

language-name = Deutsch
language-voice = de_DE-thorsten-medium
language-deck = german


## Words

list = {$first} und {$last}
unnamed-player = Nummer {$number}
someone = jemand
number-feminine = {$count ->
    [one] eine
   *[other] {$count}
}
count-cards = {$count ->
    [one] eine Karte
   *[other] {$count} Karten
}
count-battles = {$count ->
    [one] ein Stich
   *[other] {$count} Stiche
}
count-wars = {$count ->
    [one] ein Krieg
   *[other] {$count} Kriege
}
count-games = {$count ->
    [one] ein Spiel
   *[other] {$count} Spiele
}
count-tokens = {$count ->
    [one] eine Spielmarke
   *[other] {$count} Spielmarken
}
count-hours = {$count ->
    [one] eine Stunde
   *[other] {$count} Stunden
}
count-minutes = {$count ->
    [one] eine Minute
   *[other] {$count} Minuten
}
count-seconds = {$count ->
    [one] eine Sekunde
   *[other] {$count} Sekunden
}


## Cards

card-2 = Zwei
card-3 = Drei
card-4 = Vier
card-5 = Fünf
card-6 = Sechs
card-7 = Sieben
card-8 = Acht
card-9 = Neun
card-10 = Zehn
card-J = Bube
card-Q = Dame
card-K = König
card-A = Ass
card-JOKER = Joker
card-in-full = {$suit ->
    [C] Kreuz
    [D] Karo
    [H] Herz
   *[S] Pik
}-{$card}
card-with = {$rank ->
    [J] mit dem Buben
    [K] mit dem {$card}
    [A] mit dem {$card}
    [JOKER] mit dem {$card}
    [renamed] {$card}
   *[other] mit der {$card}
}
card-none = keine Karte


## Before play

welcome = Wir spielen Krieg.
resumed = Weiter geht das Spiel.
deal = Teilt {$cards} pro Person aus.
deal-half-deck = Die roten Karten sind ein gutes halbes Blatt.
deal-take-out = Nehmt diese Karten aus jeder Farbe heraus: {$ranks}.
deal-take-out-some = Nehmt {count-cards} mit diesem Wert heraus: {$card}.
deal-jokers = Mischt zwei Joker hinein: Sie sind die {$jokers ->
    [high] höchsten
   *[low] niedrigsten
} Karten.
deal-set-aside = Legt {$count ->
    [one] eine Zwei
   *[other] {$count} Zweien
} beiseite.
deal-set-aside-any = Legt {$cards} beiseite, von den niedrigsten.
rule-teams = {$first} gegen {$second}. Jedes Team zählt seine Karten zusammen.
aim-classic = Die höchste Karte gewinnt.
aim-peace = Die niedrigste Karte gewinnt.
aim-two-beats-ace = Die höchste Karte gewinnt, aber die Zwei schlägt das Ass.
aim-double = Deckt je zwei Karten auf. Die höhere Summe gewinnt.
aim-add = Deckt je zwei Karten auf und zählt sie zusammen. Das Ass zählt eins.
aim-multiply = Deckt je zwei Karten auf und nehmt sie mal. Das Ass zählt eins.
aim-fraction = Deckt je zwei Karten auf: die erste durch die zweite. Der größere Bruch gewinnt. Das Ass zählt eins.
aim-decimal = Teile deine Karte durch dreizehn. Die größere Kommazahl gewinnt. Das Ass zählt eins.
aim-algebra = Der Bube ist x, die Dame ist y, und der König ist x plus y. Das Ass zählt eins.
rule-war = Bei Gleichstand gibt es Krieg: {$count ->
    [0] keine Karte
   *[other] {number-feminine}
} verdeckt.
rule-everyone-fights = Beim Krieg machen alle mit.
rule-unknowns = Heute ist x gleich {$x}, und y gleich {$y}.
rule-faces-ten = Buben, Damen und Könige zählen zehn.
rule-short-last-card = Zu wenige Karten im Krieg? Deck deine letzte auf.
rule-short-lose = Zu wenige Karten im Krieg? Dann verlierst du ihn.
rule-short-reshuffle = Leg gewonnene Karten beiseite. Misch sie, wenn dein Stapel knapp wird.
rule-single-pass = Nur ein Durchgang: Legt gewonnene Karten beiseite. Wer die meisten hat, gewinnt.
rule-limit = Ihr habt {$time}, dann {$then ->
    [draw] ist es unentschieden
    [reshuffle] mischen alle
   *[count] gewinnt der größte Stapel
}.
rule-late = Zwischen euren Karten ist nur {$time} Zeit, sonst zählt es nicht.
rule-best-of = Wer von {$count} Spielen die meisten gewinnt, siegt.
rule-ante = Alle setzen {$tokens} pro Spiel.
stakes = Wer verliert, {$stakes}.
rule-forfeit = Wer einen Stich verliert, {$forfeit}.
deck-suggested = {$deck ->
    [french] Wenn auf euren Karten V, D und R steht, wählt das französische Blatt.
    [german] Wenn auf euren Karten B, D und K steht, wählt das deutsche Blatt.
   *[other] Wenn auf euren Karten nicht J, Q und K steht, wählt ein anderes Blatt.
}
place = {$place ->
    [left] links
    [right] rechts
    [top] oben
    [bottom] unten
    [top-left] oben links
    [top-right] oben rechts
    [bottom-left] unten links
   *[bottom-right] unten rechts
}
seated = {$name} sitzt {place}, {card-with}.


## A battle

win =
    {$name} gewinnt.
    {$name} nimmt sie.
    {$name}, das sind deine.
    {$name} kriegt sie.
    {$name} punktet.
    {$name}, gut gemacht.
    {$name} holt den Stich.
    {$name}, prima.
    {$name} sticht.
    {$name}, alles deins.
    {$name} hat ihn.
    {$name}, gute Karte.
    {$name} sammelt ein.
    {$name} diesmal.
    {$name}, nimm sie mit.
    {$name} schafft es.
    {$name}, du gewinnst.
    {$name} schnappt zu.
    {$name}, greif zu.
    {$name} bekommt sie.
    {$name}, wunderbar.
    {$name} macht den Stich.
    {$name}, bedien dich.
    {$name} siegt.
    {$name}, für dich.
    {$name} streicht ein.
    {$name}, sehr schön.
    {$name} behält sie.
    {$name}, bitte sehr.
    {$name} räumt ab.
    {$name}, bravo.
    {$name} setzt sich durch.
    {$name}, dein Stich.
    {$name} kassiert.
    {$name}, klasse.
    {$name}, ja!
win-again =
    {$name} schon wieder.
    {$name} gewinnt wieder.
    {$name}, noch einmal.
    {$name} macht weiter.
    {$name} legt nach.
win-back =
    {$name} schlägt zurück.
    {$name}, endlich!
    {$name} stoppt die Serie.
    {$name} wehrt sich.
win-calm =
    {$name}, ganz in Ruhe.
    {$name}, die sind für dich.
    {$name}, lass dir Zeit.
    {$name}, schön gemütlich.
    {$name} sammelt sie ein.
win-dramatic =
    {$name} schlägt zu!
    {$name} greift an!
    {$name} landet einen Treffer!
    {$name}, was für ein Zug!
    {$name} nutzt die Chance!
win-teach =
    {$name} hat gewonnen.
    {$name}, sie gehören dir.
    {$name} gewinnt diese.
win-name = {$name}!
detail =
    {card-with}.
    {$card} gegen {$other}.
    {$card} vor {$other}.
    {$card}, das reicht.
detail-close =
    Nur um eins!
    Das war knapp.
    Um ein Haar!
    Gerade so!
    Ganz knapp.
detail-ace =
    Ein Ass!
    Das Ass sticht.
    Was für ein Ass!
    Ein feines Ass.
detail-small =
    Nur mit einer {$card}!
    Eine kleine {$card} reicht!
detail-upset =
    Da fällt das Ass!
    Pech für das Ass!
detail-total =
    Mit {$total}.
    {$total} gegen {$other}.
    {$total} schlägt {$other}.
forfeit = {$name} {$forfeit}.
out = {$name} hat keine Karten mehr.
shuffle = {$name}, misch {$cards}.
shuffle-pile = deinen Stapel
shuffle-won = {$count ->
    [one] deine gewonnene Karte
   *[other] deine {$count} gewonnenen Karten
} und leg sie unter deinen Stapel
countdown = Eins, zwei, drei, los!
loop = Dieselben Stiche kommen immer und immer wieder!
time-left = Noch {$time}.
stray = Eine Karte liegt {$place} herum: {$card}.
stray-place = bei {$name}


## Teaching

sum-plus = {$first} plus {$second}
sum-times = {$first} mal {$second}
sum-divided = {$first} geteilt durch {$second}
sum-fraction = {$first} durch {$second}
sum-is = {$sum} ist {$answer}.
decimal = {$whole},{$fraction}
compare-more = {$first} ist mehr als {$second}.
compare-less = {$first} ist weniger als {$second}.
compare-beats = {$first} schlägt {$second}.
compare-same = {$first} und {$second} sind gleich.
think-choice = {$first}, oder {$last}?
think =
    Wer gewinnt?
    Wem gehört der Stich?
    Wer bekommt sie?
    Was meint ihr?
right =
    Richtig!
    Genau!
    Gut gemacht!
    Stimmt!
    Gut überlegt!
not-quite = Nicht ganz. Diese Karten bekommt {$name}.


## A war

war = KRIEG!
chain = {$number ->
    [2] Ein Doppelkrieg!
    [3] Ein dreifacher Krieg! Ist das zu fassen?
   *[other] Schon {$number} Kriege nacheinander! Unglaublich!
}
war-stake =
    Es geht um {$cards}!
    {$cards} stehen auf dem Spiel!
    Wer gewinnt, bekommt {$cards}!
war-cheer =
    Los geht's!
    Viel Glück!
    Haltet die Luft an!
    Wer schafft es?
    Trommelwirbel, bitte!
    Nicht spicken!
    Daumen drücken!
    Jetzt geht es um viel!
chant = Ich, er, kläre, Krieg!
war-order = {$down ->
    [0] Einfach
    [1] Eine verdeckt, dann
   *[other] {$down} verdeckt, dann
} {$up ->
    [one] eine
   *[other] zwei
} aufdecken.
war-order-for = {$name}: {$order}
war-order-short = {$name} hat {$cards}: {$down ->
    [0] einfach
    [1] eine verdeckt, dann
   *[other] {$down} verdeckt, dann
} {$up ->
    [one] die letzte
   *[other] die letzten beiden
} aufdecken.
too-few = {$name} hat nur {$cards}: zu wenig. Ab in die Mitte!
no-cards = {$name} hat keine Karten mehr zum Kämpfen.
big-win =
    {$name} gewinnt den Krieg! {$cards}!
    {$name} räumt alles ab! {$cards}!
    {$name}, der Krieg geht an dich! {$cards}!
    {$name} holt den ganzen Haufen! Das sind {$cards}!
    {$name}, was für ein Sieg! {$cards}!
big-win-double = {$name} gewinnt den Doppelkrieg! {$cards}!
big-win-chain = {$name} gewinnt endlich! {$cards}!
big-pot =
    Was für eine Beute!
    Ein ganzer Berg Karten!
    Ein riesiger Haufen!
ace-lost =
    Autsch, {$name}. Da geht ein Ass.
    Oh nein, {$name}, dein Ass!
    Das kostet {$name} ein Ass.


## The story and the score

lead =
    {$name} vorn!
    {$name} in Führung!
    {$name} an der Spitze!
streak =
    Schon {$number} nacheinander!
    {$number} am Stück für {$name}!
    Wer stoppt {$name}?
    {$number} in Folge!
comeback =
    {$name}, was für eine Aufholjagd! Nach {$cards} Rückstand!
    {$name} vorn, nach {$cards} Rückstand!
few-cards =
    {$name} hat nur noch {$cards}.
    Nur noch {$cards}, {$name}.
    Halt durch, {$name}! Noch {$cards}.
final-card =
    Letzte Karte, {$name}!
    {$name}, jetzt hängt alles an dieser Karte!
    Noch eine Karte, {$name}. Viel Glück!
survived =
    Noch im Spiel!
    Gerade noch gerettet!
    Mit der letzten Karte!
pass-ending = Noch {$cards}!
pass-final = Letzter Stich!
holds = {$name} hat {number-feminine}
holds-about = {$name} hat ungefähr {number-feminine}
score-lead =
    {$side} mit {$margin} vorn.
    {$high} zu {$low} für {$side}.
    {$side} {verb-leads} um {$margin}.
    {$side} {verb-leads}, {$high} zu {$low}.
score-leader =
    {$side} {verb-leads} mit {$high}.
    {$side} vorn, mit {$high}.
score-level =
    Gleichstand.
    Kopf an Kopf.
    Gleichauf, mit je {$high}.
verb-leads = {$people ->
    [one] führt
   *[other] führen
}
score-hidden = Der Spielstand bleibt bis zum Ende geheim.
nothing-to-repeat = Ich habe noch nichts angesagt.


## The end

time-up = Die Zeit ist um!
last-card = Das war die letzte Karte.
game-won = {$name} gewinnt das Spiel, mit {$cards}!
team-won = {$name} gewinnen das Spiel, mit {$cards}!
cheer =
    Ein dreifaches Hoch auf {$side}!
    Applaus für {$side}!
    Herzlichen Glückwunsch, {$side}!
verb-you-have = {$people ->
    [one] Du hast
   *[other] Ihr habt
}
kind-close = Ganz knapp, {$side}: nur {$cards} Unterschied!
kind-most-wars = Und gut gekämpft, {$side}: {verb-you-have} die meisten Kriege gewonnen, nämlich {$count}.
kind-biggest-pot = Und gut gespielt, {$side}: {verb-you-have} den größten Stich des Spiels geholt, {$cards}.
kind-streak = Und gut gespielt, {$side}: {verb-you-have} {$count} Stiche nacheinander gewonnen.
kind-wars = Und gut gekämpft, {$side}: {verb-you-have} {$count ->
    [one] einen Krieg
   *[other] {$wars}
} gewonnen.
kind-battles = Und gut gespielt, {$side}: {verb-you-have} {$battles} gewonnen.
kind-luck = Danke fürs Mitspielen, {$side}. Es lag nur an den Karten.
draw = Das Spiel endet unentschieden.
abandoned = Das Spiel endet hier und zählt für niemanden.
play-off = Wie wäre es mit einem Stechen, mit je {$cards}?
token-up = {$name} gewinnt {$tokens}
token-down = {$name} verliert {$tokens}
tokens-even = Bei den Spielmarken sind alle quitt.
games-won = Gewonnene Spiele: {$wins}.
next-game = Mischt und gebt für Spiel {$number}.
match-won = Der Gesamtsieg geht an {$name}!
stakes-due = {$name} {$stakes}!
record = Ein neuer Rekord! {$record}: {$value}.
record-fastest-game = Schnellstes Spiel
record-longest-game = Längstes Spiel
record-most-wars = Die meisten Kriege in einem Spiel
record-longest-chain = Die meisten Kriege nacheinander
record-biggest-comeback = Größte Aufholjagd


## Questions, fouls and corrections

please-count = Zählt bei Gelegenheit eure Stapel und sagt mir Bescheid.
unsure-glare = {$name}, deine Karte spiegelt. Verschieb sie ein bisschen.
unsure-too-small = {$name}, deine Karte ist zu klein zum Lesen. Stell die Kamera näher heran.
unsure-too-dark = {$name}, es ist zu dunkel, um deine Karte zu lesen. Mach Licht an.
unsure-covered = {$name}, deine Karte ist verdeckt. Lass mich die ganze Karte sehen.
unsure-unclear = {$name}, ich kann deine Karte nicht lesen. Verschieb sie ein bisschen, oder zeig sie der Kamera.
unsure-joker = {$name} hat einen Joker. Nimm ihn heraus und deck eine andere Karte auf.
unsure-whose-card = Wem gehört welche Karte? Zieh deine ein Stück zu dir.
unsure-pot-not-taken = Nehmt erst die gewonnenen Karten weg, dann deckt auf.
unsure-no-card = {$name}, ich sehe keine Karte von dir. Deck eine auf, oder ändere den Spielstand, wenn dein Stapel leer ist.
unsure-missed-flip = Vielleicht habe ich einen Zug verpasst. Gebt ihn ein, oder spielt weiter, und ich finde es heraus.
unsure-unread-flip = Ich konnte die Karten nicht lesen, aber {$name} hat sie genommen.
unsure-guessed-flip = Das ging schnell, darum rate ich, wem welche Karte gehörte.
unsure-missed-battle = Ich glaube, ich habe einen Stich verpasst. {please-count}
unsure-wrong-pile = Ich glaube, {$name} hat Karten genommen, die jemand anderes gewonnen hat. {please-count}
unsure-wrong-taker = {$name} hat Karten behalten, die jemand anderes gewonnen hat. {please-count}
unsure-miscount = Der Stapel von {$name} ist anders als gedacht. Habt ihr euch im Krieg oder beim Geben verzählt? {please-count}
unsure-not-out = Ich dachte, {$name} hat keine Karten mehr. {please-count}
unsure-recount = Das ist zu knapp für meine Zählung. Zählt eure Stapel und sagt mir Bescheid.
unsure-picture-gap = Ich konnte kurz nichts sehen. Hat jemand einen Stich gemacht? Sagt es mir auf dem Bildschirm.
foul-wrong-taker = Hoppla! Die gehören {$owner}.
foul-face-down = {$name}, verdeckte Karten habe ich {$laid} gezählt. Richtig wären {$due}.
foul-replayed = Denk daran, {$name}: Gewonnene Karten kommen nach unten.
corrected = Berichtigt.
mended = Ich habe den Spielstand berichtigt.
mended-wrong-pile = {$name} hat Karten, die jemand anderes gewonnen hat.
mended-miscount = Die Karten zeigen, dass ich einen Stich verpasst habe, oder dass ihr euch im Krieg oder beim Geben verzählt habt.
reflip = Das zählt nicht. Legt die Karte unter euren Stapel und deckt neu auf.
undone-flip = Ich habe den letzten Zug zurückgenommen.
undone-unread-flip = Ich habe den ungelesenen Stich zurückgenommen.
undone-fix = Ich habe die Änderung der Karte zurückgenommen.
undone-recount = Ich habe den neuen Spielstand zurückgenommen.
undone-dispute = Ich habe die Wiederholung zurückgenommen.
undone-time = Ich habe das Ende der Zeit zurückgenommen.
undone-end = Ich habe das Spielende zurückgenommen.
redone-flip = Der Zug zählt wieder.
redone-unread-flip = Der ungelesene Stich zählt wieder.
redone-fix = Die Karte ist wieder geändert.
redone-recount = Der neue Spielstand gilt wieder.
redone-dispute = Die Wiederholung gilt wieder.
redone-time = Die Zeit ist wieder um.
redone-end = Das Spielende gilt wieder.


## Notes

note-already-over = Das Spiel ist vorbei, das ändert also nichts.
note-flip-after-the-end = Das Spiel ist vorbei, dieser Zug ändert also nichts.
note-paused = Spielpause.
note-clock-stopped = Die Uhr steht bis zum nächsten Zug.
note-play-on = Weiter geht's.
note-nothing-to-undo = Es gibt nichts zurückzunehmen.
note-nothing-to-redo = Es gibt nichts wiederherzustellen.
note-nothing-to-dispute = Es gibt keinen Zug zu wiederholen.
note-flips-no-longer-fit = {$count ->
    [one] Ein späterer Zug passt
   *[other] {$count} spätere Züge passen
} nicht mehr. Nichts ist verloren: Prüft die Züge, oder ändert den Spielstand.
note-finish-the-war = Die Zeit ist um. Spielt diesen Krieg zu Ende.
note-sudden-death = Die Zeit ist um, und es steht unentschieden. Spielt weiter, bis jemand führt.
note-clock-restarts = Die Zeit ist um. Die Uhr beginnt von vorn.
note-pot-stays = Niemand kann diesen Krieg führen. Lasst die Karten für den nächsten Stich liegen.
note-no-recount = Niemand hat nachgezählt, also gilt meine Zählung.
note-counts-proved-right = Der Spielstand hat doch gestimmt.
note-nothing-was-played = Ich habe nichts verpasst. Weiter geht's.
note-camera-gone = Die Kamera ist weg. Die Uhr steht, bis sie wieder da ist.
note-picture-black = Das Bild ist schwarz, darum steht die Uhr. Macht die Kamera frei, oder schaltet Licht an.
note-picture-frozen = Das Bild ist eingefroren, darum steht die Uhr. Prüft die Kamera.
note-picture-back = Ich sehe den Tisch wieder. Weiter geht's.
note-match-abandoned = Die Partie endet hier, unentschieden.


## Setting up, aloud

speaker-works = Der Lautsprecher funktioniert.
advice-no-cards = Leg eine Karte offen in die Mitte des Tisches.
advice-too-dark = Es ist zu dunkel. Mach Licht an.
advice-too-small = Stell die Kamera näher heran.
advice-too-large = Stell die Kamera weiter weg.
advice-too-slanted = Stell die Kamera höher, damit sie mehr nach unten schaut.
advice-edge = Diese Karte liegt am Rand des Bildes. Dreh die Kamera zu ihr.
advice-glare = Hier spiegelt es. Verschieb die Lampe oder die Karten ein bisschen.
advice-unclear = Ich kann diese Karte nicht lesen. Prüf die Schärfe, oder bring mir dieses Blatt bei.
advice-good = Das sieht gut aus.
advice-seated = Alle haben einen Platz.
advice-lay = {$name}, leg eine Karte offen dorthin, wo du spielen wirst.
table-seat = {$name} sitzt {place}.
table-saved = Der Tisch ist gespeichert.
quiz-lay = Leg nur diese Karte hin: {$card}.
quiz-done = Mehr brauche ich nicht.


## Themes

knights-cards = zwei Pagen, drei Knappen, vier Schützen, fünf Landsknechte, sechs Reiter, sieben Lanzen, acht Wachen, neun Banner, zehn Türme, Ritter, Königin, König, Drache, Hofnarr
knights-welcome = Hört, hört! Das Turnier beginnt.
knights-win =
    {$name} behauptet das Feld.
    {$name}, gut getroffen.
    {$name}, hurra!
    {$name} gewinnt das Duell.
    {$name} reitet weiter.
    {$name} hisst die Fahne.
    {$name}, ein edler Sieg.
    {$name} erobert die Brücke.
knights-big-win =
    {$name} stürmt die Burg! {$cards}!
    {$name} gewinnt die Belagerung! {$cards}!
knights-war = KRIEG! Zu den Waffen!
knights-out = {$name} hat keine Truppen mehr.
knights-shuffle = {$name}, sammle deine Truppen: Misch {$cards}.
knights-time-left = Die Fackeln brennen nieder. Noch {$time}.
knights-game-won = {$name} gewinnt das Spiel und die Krone, mit {$cards}!
knights-draw = Waffenruhe! Das Spiel endet unentschieden.
knights-lead = {$name} vorn, mit wehendem Banner!

pirates-cards = zwei Krabben, drei Papageien, vier Fässer, fünf Haken, sechs Haie, sieben Meere, acht Dublonen, neun Kanonen, zehn Schiffe, Steuermann, Meerjungfrau, Kapitän, Riesenkrake, Affe
pirates-welcome = Ahoi! Alle an Deck.
pirates-win =
    {$name} macht Beute.
    {$name}, hol sie an Bord.
    {$name}, ahoi!
    {$name} findet Gold.
    {$name} hält Kurs.
    {$name} feuert die Kanone.
    {$name}, beim Klabautermann!
    {$name} füllt die Truhe.
pirates-big-win =
    {$name} hebt den Schatz! {$cards}!
    {$name} kapert das Schiff! {$cards}!
pirates-war = KRIEG! Klar zum Entern!
pirates-out = {$name} geht über die Planke.
pirates-shuffle = {$name}, schrubb das Deck: Misch {$cards}.
pirates-time-left = Noch {$time} bis zur Flut.
pirates-countdown = Jo, ho, ho, los!
pirates-game-won = {$name} gewinnt das Spiel und das ganze Gold, mit {$cards}!
pirates-draw = Teilt die Beute! Das Spiel endet unentschieden.
pirates-lead = {$name} vorn, mit vollen Segeln!

space-cards = zwei Sonden, drei Satelliten, vier Roboter, fünf Kometen, sechs Monde, sieben Raketen, acht Planeten, neun Sterne, zehn Sonnen, Pilot, Kommandantin, Admiral, Schwarzes Loch, Marsmännchen
space-welcome = Hier ist die Bodenstation. Fertig machen zum Start.
space-win =
    {$name}, Volltreffer.
    {$name}, hol sie herauf.
    {$name} nimmt Kurs.
    {$name} hebt ab.
    {$name} landet sicher.
    {$name} ist in der Umlaufbahn.
    {$name}, Mission erfüllt.
    {$name} saust vorbei.
space-big-win =
    {$name} schleppt sie zur Basis! {$cards}!
    {$name}, Fracht gesichert! {$cards}!
space-war = KRIEG! Schilde hoch!
space-out = {$name} hat keinen Treibstoff mehr.
space-shuffle = {$name}, auftanken: Misch {$cards}.
space-time-left = Der Sauerstoff reicht noch {$time}.
space-countdown = Drei, zwei, eins, los!
space-game-won = {$name} gewinnt das Spiel und die Galaxie, mit {$cards}!
space-lead = {$name} vorn, mit Lichtgeschwindigkeit!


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
race-who-was-first = Wer war zuerst? Sagt es mir am Bildschirm.
undone-claim = Ich habe zurückgenommen, wer zuerst war.
redone-claim = Die Antwort zählt wieder.
answer-right =
    {$name}, richtig!
    {$name}, genau!
    {$name}, gut gemacht!
answer-wrong = {$name}, nicht ganz.
tournament-round = {$left ->
    [0] Das Finale
    [1] Halbfinale
   *[other] Runde {$round}
}
tournament-opening = {$title}. {tournament-round}: {$first} gegen {$second}.
tournament-call = {$first} und {$second}, kommt an den Tisch! {tournament-round}.
tournament-again = Nach einem Unentschieden wird noch einmal gespielt. {$first} und {$second}, mischt und gebt!
tournament-champion = {$people ->
    [one] {$name} gewinnt das Turnier {$title}!
   *[other] {$name} teilen sich den Sieg bei {$title}!
}
players-unknown = Hier hat niemand namens {$name} gespielt. Wähle einen Namen aus der Liste.
players-bad-name = Das geht nicht als Name. Gib einen mit höchstens {$count} Zeichen ein, ohne Komma und Semikolon.
players-bad-picture = Dieses Bild gibt es nicht. Nimm eines von diesen: {$pictures}.
players-taken = Es gibt schon jemanden namens {$name}. Wähle einen anderen Namen, oder führe beide zusammen.
players-same = Beide Namen gehören schon zu {$name}. Wähle zwei verschiedene Personen.
players-have-met = {$name} und {$other} waren im selben Spiel oder Turnier, sind also nicht dieselbe Person. Ändere lieber einen Namen.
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
players-delete-told = {$name} wird vom Computer entfernt, mit allen Spielen, allen Antworten und allen Kopien beschädigter Dateien. Diese Spiele zählen dann auch für die anderen nicht mehr. Das lässt sich nicht rückgängig machen.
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
tournament-newcomers = Weitere Namen, durch Kommas getrennt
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
tournament-change-ask = Auch die späteren Begegnungen ändern?
tournament-change-them = Ja, ändern
tournament-changes = Jemand geht, oder es fällt aus
tournament-leave-told = Wer geht, behält die bisherigen Ergebnisse und verliert die übrigen Begegnungen.
tournament-leave = {$name} geht
tournament-rejoin = {$name} kommt zurück
tournament-delete = Turnier löschen
tournament-delete-told = Spielplan und Ergebnisse werden vergessen. Die Spiele bleiben bei den früheren Spielen.


## The page

page-close = Schließen
page-dismiss = Ausblenden
page-notices = Hinweise
page-back = Zurück
page-next = Weiter
page-done = Fertig
page-quit = Beenden
page-language = Sprache
page-quoted = „{$text}“
page-animal-fox = Fuchs
page-animal-owl = Eule
page-animal-bear = Bär
page-animal-cat = Katze
page-animal-dog = Hund
page-animal-rabbit = Hase
page-animal-frog = Frosch
page-animal-lion = Löwe
page-animal-panda = Panda
page-animal-penguin = Pinguin
page-animal-pig = Schwein
page-animal-mouse = Maus

page-lost = Der Schiedsrichter antwortet nicht. Prüf, ob er auf dem Computer noch läuft.
page-lost-by-phone = Der Schiedsrichter antwortet nicht. Wurde er neu gestartet, drück am Computer auf Handy verbinden und scanne den neuen Code.
page-blind-gone = {note-camera-gone}
page-blind-black = Das Bild ist schwarz.
page-blind-frozen = Das Bild ist eingefroren.
page-unfinished = Das letzte Spiel ist nicht beendet: {$score}.
page-score-after = {$score}, nach {$time}
page-go-on-with-it = Weiterspielen
page-goodbye = Tschüss
page-closed = War Companion ist beendet, und alle Stiche sind gespeichert. Du kannst diese Seite schließen.
page-will-sleep = Dieses Handy geht gleich aus und ist dann keine Kamera mehr.
page-keep-awake = Wach halten
page-no-phone = Kein Handy ist die Kamera.
page-use-this-phone = Dieses nehmen
page-awaits-phone = Ich warte auf die Handykamera.
page-show-code = Code zeigen
page-phone-is-camera = Dieses Handy ist die Kamera.
page-phone-is-scoreboard = Dieses Handy zeigt den Spielstand.
page-voice-here = Stimme hier hören
page-demo = Keine Kamera gefunden, darum läuft ein Beispielfilm.
page-real-game = Echtes Spiel einrichten
page-hard-cards = Diese Karten kann ich schlecht lesen. Zeig mir ein paar, dann klappt es besser.
page-camera-refused = Das Handy gibt die Kamera nicht frei. Erlaube sie in den Browser-Einstellungen für diese Seite.
page-get-voice = Natürliche Stimme laden
page-getting-voice = Die natürliche Stimme wird geladen. Ihr könnt schon spielen.

page-motto = Ihr deckt die Karten auf. Ich zähle mit.
page-go-on = Letztes Spiel fortsetzen
page-play-again = Noch mal spielen
page-against = {$first} gegen {$last}
page-set-up = Spiel einrichten
page-set-up-detail = Kamera, Namen und Regeln
page-past-games = Frühere Spiele
page-for-the-blind = Für blinde Mitspielende
page-for-the-blind-told = Ich sage jede Karte laut an. Drück L für die letzte Ansage und S für den Spielstand.
page-steps = Schritte
page-step-camera = Kamera
page-step-players = Namen
page-step-rules = Regeln
page-step-seats = Plätze
page-start = Spiel starten
page-camera-where = Wohin kommt die Kamera?
page-camera-without = Ohne Kamera spielen
page-camera-without-told = Ohne Kamera tippst du jede aufgedeckte Karte ein. Ich zähle trotzdem mit und sage das Spiel an.
page-camera-use-phone = Handy als Kamera nehmen
page-camera-phone = Ein Handy
page-camera-none = Keine Kamera: Karten eintippen
page-placements = Wähl einen Platz dafür
page-laptop-lid = Laptop-Deckel neigen
page-laptop-lid-told = Nach vorn, bis der Tisch zu sehen ist.
page-phone-on-a-box = Handy auf einer Schachtel
page-phone-on-a-box-told = Auf eine Müslipackung, nach unten geneigt.
page-overhead = Webcam von oben
page-overhead-told = An Lampe oder Regal klemmen. Das ist am besten.
page-deck-standard = Englisch (J Q K A)
page-deck-french = Französisch (V D R 1)
page-deck-german = Deutsch (B D K)
page-deck-dutch = Niederländisch (B V H)
page-deck-choose = Dieses Blatt wählen
page-teach = Bring mir dein Blatt bei
page-teach-told = Ich frage nach ein paar Karten, und nach mehr nur, wenn ich sie schlecht lese.
page-teach-name = Ein Name für dieses Blatt
page-teach-my-deck = mein blatt
page-teach-begin = Anfangen
page-teach-left = (noch {$count})
page-teach-skip = Diese Karte habe ich nicht
page-mat = Spielmatte drucken
page-area-told = Zieh im Bild einen Rahmen um den Teil, den ich ansehen soll.
page-area-whole = Ganzes Bild verwenden
page-edge-left = Linker Rand
page-edge-top = Oberer Rand
page-edge-right = Rechter Rand
page-edge-bottom = Unterer Rand
page-view = Das Kamerabild
page-view-waiting = Ich warte auf das Bild…
page-view-sees = Die Kamera sieht: {$cards}
page-view-sees-nothing = Die Kamera sieht keine Karten
page-view-too-dark = zu dunkel
page-view-too-small = zu klein
page-view-too-large = zu groß
page-view-too-slanted = zu schräg
page-view-edge = am Rand
page-view-glare = spiegelt
page-seats-title = Legt der Reihe nach eine Karte
page-seat-found = {place} im Bild
page-seat-saved = letztes Mal {page-seat-found}
page-seat-seen = Karte gesehen
page-seat-waiting = ich warte auf eine Karte
page-seats-then = Nehmt dann eure Karten zurück und fangt an.
page-seats-skip-saved = Wenn ihr das überspringt, sitzen alle wie beim letzten Mal.
page-seats-skip = Wenn ihr das überspringt, entscheidet der erste Zug über die Plätze.
page-seats-again = Noch einmal

page-rules-title = Wähl die Regeln
page-house-rules = Hausregeln
page-voice-and-mood = Stimme und Stimmung
page-hear-voice = Stimme anhören
page-usual = Wie üblich
page-own-limit = Oder eigenes Limit, in Minuten
page-also-changed = Damit es passt, habe ich auch geändert: {$labels}.
page-length-limit = Mit diesen Regeln dauert ein Spiel meist bis zum Zeitlimit: {$time}.
page-length-endless = Mit diesen Regeln endet ein Spiel vielleicht nie. Setz ein Zeitlimit.
page-length = Mit diesen Regeln dauert ein Spiel etwa {count-minutes}.
page-label-preset = Vorlage
page-label-names = Wer spielt mit?
page-label-players = {page-label-names}
page-label-say = Aussprache (falls ich es falsch sage)
page-label-seats = {page-step-seats}
page-label-deck = Blatt
page-label-area = Spielfläche
page-label-variant = Was gewinnt
page-label-x = x ist
page-label-y = y ist
page-label-cards = Karten im Spiel
page-label-face-down = Verdeckt im Krieg
page-label-jokers = Joker
page-label-war-between = Wer in den Krieg zieht
page-label-running-out = Zu wenige Karten im Krieg?
page-label-time-limit = Zeitlimit
page-label-at-limit = Wenn die Zeit um ist
page-label-tie-break = Bei gleichen Stapeln
page-label-on-loop = Wenn sich das Spiel im Kreis dreht
page-label-late = Zu spät aufgedeckt
page-label-piles = Vorsprung: Karten pro Person
page-label-best-of = Spiele pro Serie
page-label-ante = Spielmarken pro Spiel
page-label-stakes = Wer verliert, …
page-label-forfeit = Wer einen Stich verliert, …
page-label-single-pass = Nur ein Durchgang
page-label-faces-ten = Bube, Dame und König zählen zehn
page-label-teams = Teams: 1 und 3 gegen 2 und 4
page-label-fouls = Regelverstöße
page-label-mood = Stimmung
page-label-theme = Thema
page-label-think = Erst das Kind antworten lassen
page-label-voice = Stimme
page-label-device = Lautsprecher
page-label-rate = Tempo
page-label-volume = Lautstärke
page-label-countdown = „Eins, zwei, drei“ zählen
page-label-sounds = Trommeln und Fanfaren
page-example-stakes = spült ab
page-example-forfeit = hüpft auf einem Bein
page-preset-classic = Klassisch
page-preset-classic-told = Alle Karten, drei verdeckt.
page-preset-quick = Schnell
page-preset-quick-told = Halbes Blatt, zehn Minuten.
page-preset-little-kids = Für die Kleinen
page-preset-little-kids-told = Ein Durchgang, und ich erkläre.
page-preset-classroom = Schule
page-preset-classroom-told = Zwei Karten malnehmen, selbst antworten.
page-running-out-last-card = Letzte Karte aufdecken
page-running-out-last-card-told = Leg, was geht, und behalte eine zum Aufdecken.
page-running-out-lose = Du verlierst den Krieg
page-running-out-lose-told = Deine Karten kommen in den Topf.
page-running-out-reshuffle = Gewonnene Karten mischen
page-running-out-reshuffle-told = Sie warten auf einem eigenen Stapel.
page-minutes = {$count} Min.
page-time-limit-hour = 1 Stunde
page-time-limit-off = Ohne Limit
page-variant-classic = Die hohe Karte
page-variant-peace = Die niedrige Karte (Frieden)
page-variant-two-beats-ace = Die hohe Karte, aber Zwei schlägt Ass
page-variant-double = Zwei Karten: die höhere Summe
page-variant-add = Zwei Karten addiert, Ass ist eins
page-variant-multiply = Zwei Karten multipliziert
page-variant-fraction = Zwei Karten als Bruch
page-variant-decimal = Die Karte geteilt durch 13
page-variant-algebra = Algebra: B ist x, D ist y, K ist x + y
page-variant-race-multiply = Wettrechnen: beide Karten malnehmen
page-variant-race-add = Wettrechnen: beide Karten addieren
page-variant-race-subtract = Wettrechnen: den Unterschied finden
page-jokers-off = Bleiben draußen
page-jokers-high = Am höchsten
page-jokers-low = Am niedrigsten
page-war-between-tied = Nur wer gleichauf liegt
page-war-between-everyone = Alle
page-at-limit-count = Der größte Stapel gewinnt
page-at-limit-draw = {page-draw}
page-at-limit-reshuffle = Mischen und weiterspielen
page-tie-break-sudden-death = Die nächste Führung gewinnt
page-tie-break-draw = {page-draw}
page-on-loop-reshuffle = Alle mischen
page-on-loop-draw = {page-draw}
page-late-off = Zählt
page-late-1s = Ab 1 Sekunde wiederholen
page-late-2s = Ab 2 Sekunden wiederholen
page-fouls-on = Freundlich ansagen
page-fouls-off = Nichts sagen
page-best-of = {$count ->
    [one] Nur eins
   *[other] Bis zu {$count} Spiele
}
page-mood-normal = Normal
page-mood-speed = Schnell: nur die großen Momente
page-mood-calm = Ruhig: leise, ohne Spielstand
page-mood-teach = Lernen: erklärt jeden Stich
page-mood-dramatic = Dramatisch
page-mood-describe = Beschreiben: für blinde Mitspielende
page-theme-plain = Schlicht
page-theme-knights = Ritter
page-theme-pirates = Piraten
page-theme-space = Weltraum
page-think-off = Nein
page-think-5s = 5 Sekunden lang
page-think-10s = 10 Sekunden lang
page-think-sweep = Bis die Karten genommen sind

page-connect = Handy verbinden
page-connect-point = Richte die Kamera-App auf diesen Code.
page-connect-accept = Bestätige einmal die Warnung des Browsers.
page-connect-allow = Erlaube die Kamera.
page-connect-code = QR-Code für die Adresse darunter
page-connect-waiting = Ich warte auf ein Handy…
page-connected = ✓ Ein Handy ist verbunden.
page-connect-help = Das Handy verbindet sich nicht
page-connect-new-code = Neuen Code erzeugen
page-try-again = Noch mal versuchen
page-sign-warning = Das Handy warnt, die Verbindung sei nicht privat.
page-cure-warning = Das ist normal, denn dieser Computer hat sein Zertifikat selbst erstellt. Tipp auf dem iPhone auf Details einblenden und öffne die Website. Tipp bei Android auf Erweitert und dann auf Weiter.
page-sign-firewall = Die Seite lädt nicht.
page-cure-firewall = Vielleicht stört die Firewall des Computers. Erlaube Python Verbindungen in privaten Netzwerken.
page-sign-guest = Du bist im Gast-, Hotel- oder Schul-WLAN.
page-cure-guest = Dort sehen Geräte einander nicht. Bring beide ins selbe Heim-WLAN.
page-sign-hotspot = Nichts davon hilft.
page-cure-hotspot = Schalte den Hotspot des Handys ein, verbinde den Computer damit und erzeuge einen neuen Code. Das kostet keine mobilen Daten.
page-refused-address = Das ist nicht die Adresse dieses Schiedsrichters. Nimm die, die er angezeigt hat.
page-refused-site = Andere Websites dürfen den Schiedsrichter nicht nutzen. Öffne seine eigene Seite.
page-refused-link = Dieser Link ist veraltet. Scanne den QR-Code am Computer noch einmal.
page-refused-flood = Zu viele Anfragen. Warte einen Moment.

page-repeat = Noch mal
page-repeat-hint = Letzte Ansage wiederholen (L)
page-score = Stand
page-score-hint = Spielstand ansagen (S)
page-pause = Pause
page-play-on = Weiter
page-undo = Zurück
page-redo = Vor
page-redo-hint = Zurückgenommenes wiederherstellen
page-undo-flip = Letzten Zug zurücknehmen
page-undo-unread-flip = Ungelesenen Stich zurücknehmen
page-undo-fix = Korrektur zurücknehmen
page-undo-recount = Neue Zählung zurücknehmen
page-undo-dispute = Wiederholung zurücknehmen
page-undo-time = Ende der Zeit zurücknehmen
page-undo-end = Spielende zurücknehmen
page-undo-claim = Zurücknehmen, wer schneller war
page-fix = Ändern
page-mute = Ton aus
page-unmute = Ton an
page-more = Mehr
page-clock-paused = angehalten
page-clock-played = gespielt
page-clock-left = übrig
page-about = etwa
page-cards = {$count ->
    [one] Karte
   *[other] Karten
}
page-team = Team {$number}
page-games-won = Gewonnene Spiele
page-wins = Siege: {$count}
page-tokens = Marken: {$count}
page-takes-it = Gewinnt
page-at-war = Im Krieg
page-pot = {$count} {page-cards} im Topf
page-war-calm = Krieg
page-tug-level = Tauziehen: Gleichstand
page-tug-lead = Tauziehen: {$count} Vorsprung für {$name}
page-captions = Was der Schiedsrichter sagt
page-keypad = Kartenwerte
page-tap = Tipp die Karte von {$name} an
page-took-it = {$name} hat ihn genommen
page-nothing-played = Es wurde nichts gespielt
page-tell-card = Sag mir die Karte von {$name}
page-reveal = Antwort zeigen
page-next-paused = Angehalten
page-next-missed = Habe ich einen Stich verpasst?
page-next-count = Zählt eure Stapel und tragt die Zahlen ein.
page-next-game = Mischt und teilt für Spiel {$number} aus, dann deckt auf.
page-next-flip = Aufdecken!
page-next-deal = Teilt aus, dann deckt auf.
page-lead = Der Verlauf bisher
page-chart = Karten auf der Hand: {$told}
page-chart-line = {$name} von {$first} auf {$last}

page-result = Das Ergebnis
page-won = {$name} {$people ->
    [one] gewinnt
   *[other] gewinnen
}!
page-match-won = {$name} {$people ->
    [one] gewinnt
   *[other] gewinnen
} die Serie!
page-match-level = Die Serie endet unentschieden
page-draw = Unentschieden
page-abandoned = Es wurde keine Karte gespielt
page-story-length = {$played}. Dauer: {$time}.
page-story-leads = Die Führung wechselte {$count ->
    [one] einmal
   *[other] {$count}-mal
}.
page-story-pot = Im größten Topf lagen {$count} Karten.
page-story-chain = Ein Stich brauchte {$count} Kriege hintereinander.
page-story-comeback = Der Sieg gelang nach {$count} Karten Rückstand.
page-rematch = Revanche
page-play-off = Stechen
page-watch-again = Noch mal ansehen
page-new-game = Neues Spiel einrichten

page-crop = Was die Kamera gesehen hat
page-card-was = Die Karte von {$name} war eigentlich…
page-card-is = Die Karte von {$name} ist…
page-card-first = Erste Karte von {$name}
page-card-second = Zweite Karte von {$name}
page-card-change = {$card} von {$name}: ändern
page-fix-told = Tipp die Karte an, die ich falsch gelesen habe. Der neueste Stich steht oben.
page-earlier = Frühere Stiche zeigen
page-no-battles = Noch keine Stiche.
page-no-longer-fits = Passt nicht mehr
page-flip-war = Krieg
page-flip-won = An {$name}
page-no-flip-due = Gerade ist kein Zug dran.
page-counts = Kartenzahlen eintragen
page-counts-told = Zählt, wie viele Karten jede Person hat.
page-counts-told-pot = Zählt, wie viele Karten jede Person hat, ohne die auf dem Tisch.
page-counts-moved-on = Das Spiel ist weitergegangen, darum stehen hier wieder meine Zahlen. Prüf sie.
page-counts-query = Das sind {$sum} Karten, aber ich zähle {$total}. Sicher?
page-counts-save = Zahlen speichern
page-counts-insist = Ja, diese Zahlen speichern
page-rules = Die Regeln dieses Spiels
page-missed = Verpassten Stich eingeben
page-reflip = Diesen Zug wiederholen
page-voice-on = Stimme auf diesem Gerät hören
page-voice-off = Stimme auf diesem Gerät aus
page-report = Problem melden
page-report-saved = Der Bericht ist gespeichert
page-report-video = Er enthält die letzten 20 Sekunden Video und das Spielprotokoll.
page-report-log = Er enthält das Spielprotokoll. Ein Bild gab es nicht.
page-report-stays = Er bleibt auf dem Computer, bis du ihn verschickst.
page-end-game = Spiel beenden
page-end-game-ask = Spiel jetzt beenden?
page-end-game-told = Der größte Stapel gewinnt. Das lässt sich zurücknehmen.
page-end-game-of-match-told = Der größte Stapel gewinnt dieses Spiel, und es zählt für die Serie. Das lässt sich zurücknehmen.
page-end-match = Serie beenden
page-end-match-ask = Serie jetzt beenden?
page-end-match-told = Wer die meisten Spiele gewonnen hat, gewinnt die Serie. Ein laufendes Spiel zählt nicht. Das lässt sich zurücknehmen.
page-end-it = Jetzt beenden
page-leave = Zurück zur Einrichtung
page-in-english = Etwas ist schiefgegangen, und ich kann es nur auf Englisch sagen: {$text}


trouble-moved-on = Das Spiel ging kurz vorher weiter, darum habe ich nichts geändert. Schau auf den Tisch und versuch es noch mal.
trouble-no-game = Es läuft kein Spiel. Starte zuerst eins.
trouble-stopped = War Companion wurde beendet. Starte es am Computer neu.
trouble-game-over = Das Spiel ist vorbei. Nimm erst etwas zurück oder trag die Kartenzahlen ein.
trouble-settled = Diese Frage ist geklärt. Wenn die Zahlen falsch sind, trag sie ein.
trouble-card-gone = Diese Karte ist weg. Gib den ganzen Stich ein.
trouble-flip-gone = Dieser Zug gehört nicht mehr zum Spiel. Wähl einen anderen.
trouble-old-game = Dieser Zug stammt aus einem beendeten Spiel. Nur das letzte lässt sich ändern.
trouble-no-draw = Es gibt kein Unentschieden. Ein Stechen folgt nur auf ein Spiel für die Kleinen.
trouble-cannot-be = --{$option} kann nicht {$value} sein.
trouble-range = Nimm eine Zahl von {$least} bis {$most}.
trouble-whole-number = Nimm eine ganze Zahl.
trouble-too-long = Nimm höchstens {$most} Zeichen.
trouble-character = Ein Zeichen lässt sich nicht anzeigen. Tipp es noch einmal.
trouble-piles = Gib pro Person eine ganze Zahl an, etwa 30,22.
trouble-counts = Gib pro Person eine ganze Zahl von Karten an.
trouble-piles-differ = Die Zahl der Personen passt nicht: {$first} ergibt {$one}, {$last} ergibt {$other}. Gleich das an.
trouble-piles-empty = --piles muss mindestens zwei Seiten Karten geben.
trouble-piles-total = Die Zahlen müssen ab 0 sein und zusammen 1 bis {$most} Karten ergeben.
trouble-few-cards = {$cards} Karten sind zu wenige für {$players} Personen. Alle brauchen mindestens eine.
trouble-time-limit = --time-limit muss zwischen 1 Sekunde und 24 Stunden liegen.
trouble-deck-name = Der Name eines Blatts braucht 1 bis {$most} Buchstaben. Wähl einen anderen.
trouble-deck-built-in = Das Blatt {$name} ist fest eingebaut. Wähl einen anderen Namen.
trouble-no-such-camera = Diese Kamera gibt es nicht. Wähl eine aus der Liste.
trouble-camera-busy = Kamera {$number} liefert kein Bild: Sie ist belegt oder für dieses Programm gesperrt.
trouble-camera-allow = Schließ andere Programme, die sie nutzen, und erlaube sie in den Systemeinstellungen.
trouble-no-network = Dieser Computer ist in keinem Netz. Verbinde ihn mit dem WLAN oder Hotspot des Handys und versuch es noch mal.
trouble-report = Der Bericht lässt sich nicht in {$folder} speichern ({$reason}). Schaff Platz.
trouble-unsaved = Bis dahin läuft das Spiel ungespeichert weiter.
trouble-set-aside = {$file} war beschädigt und heißt jetzt {$name}. Richte es neu ein.
trouble-voice-offline = Die natürliche Stimme lässt sich nicht laden: Die Verbindung fehlt oder ist abgebrochen.
trouble-voice-forbidden = Die natürliche Stimme lässt sich nicht laden, solange HF_HUB_OFFLINE gesetzt ist.
trouble-voice-site = Die natürliche Stimme lässt sich nicht laden: Ihre Website antwortet mit {$status}.
trouble-voice-wrong = Die natürliche Stimme lässt sich nicht laden: Das Netz hat etwas anderes geschickt.
trouble-voice-instead = Ich nehme die Stimme des Systems.
trouble-no-speaker = Kein Lautsprecher ist nutzbar, darum geht das Spiel schriftlich weiter. Schließ einen an, um es zu hören.
trouble-no-portaudio = PortAudio fehlt, darum geht das Spiel schriftlich weiter.
trouble-no-engine = Keine Sprachausgabe antwortet, darum geht das Spiel schriftlich weiter.
trouble-install-package = Um es zu hören, führ aus: sudo apt install {$package}
trouble-install-voice = Um es zu hören, installiere eine Stimme in den Systemeinstellungen.
trouble-no-device = Den Lautsprecher {$name} gibt es nicht, darum nehme ich den üblichen. Es gibt: {$names}.
trouble-no-voice = Keine Stimme hier spricht {$name}. Lade im Menü die natürliche Stimme.
trouble-journal = Die gespeicherten Spiele in {$file} sind nicht nutzbar ({$reason}).
trouble-journal-folder = Setz WAR_COMPANION_HOME auf einen beschreibbaren Ordner mit genug Platz.
trouble-journal-damaged = {$file} war beschädigt. Alles Lesbare ist erhalten, und eine Kopie heißt {$name}.
