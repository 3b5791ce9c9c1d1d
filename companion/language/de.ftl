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

play-on = Spielt einfach weiter.
unsure-glare = {$name}, deine Karte glänzt da zu sehr. Verschieb sie ein bisschen.
unsure-too-small = {$name}, deine Karte ist zu klein zum Lesen. Bitte einen Erwachsenen, die Kamera näher zu stellen.
unsure-too-dark = {$name}, es ist zu dunkel, um deine Karte zu lesen. Bitte einen Erwachsenen, Licht anzumachen.
unsure-covered = {$name}, deine Karte ist verdeckt. Zieh sie hervor und nimm die Hände weg.
unsure-unclear = {$name}, ich kann deine Karte nicht lesen. Verschieb sie ein bisschen, oder zeig sie der Kamera.
unsure-joker = {$name} hat einen Joker. Nimm ihn heraus und deck eine andere Karte auf.
unsure-whose-card = Wem gehört welche Karte? Zieh deine ein Stück zu dir.
unsure-pot-not-taken = Nehmt erst die gewonnenen Karten weg, dann deckt auf.
unsure-no-card = {$name}, deck eine Karte auf. Wenn du keine mehr hast, warte einfach.
unsure-missed-flip = Vielleicht habe ich einen Zug verpasst. {play-on}
unsure-unread-flip = Ich konnte die Karten nicht lesen, aber {$name} hat sie genommen.
unsure-guessed-flip = Das ging schnell, darum rate ich, wem welche Karte gehörte.
unsure-missed-battle = Ich glaube, ich habe einen Stich verpasst. {play-on}
unsure-wrong-pile = Ich glaube, {$name} hat Karten genommen, die jemand anderes gewonnen hat. {play-on}
unsure-wrong-taker = {$name} hat Karten behalten, die jemand anderes gewonnen hat. {play-on}
unsure-miscount = Vielleicht habe ich mich beim Stapel von {$name} verzählt. {play-on}
unsure-not-out = Ich dachte, {$name} hat keine Karten mehr. {play-on}
unsure-picture-gap = Ich konnte kurz nichts sehen. {play-on}
foul-wrong-taker = Hoppla! Die gehören {$owner}.
foul-face-down = {$name}, verdeckte Karten habe ich {$laid} gezählt. Richtig wären {$due}.
foul-replayed = Denk daran, {$name}: Gewonnene Karten kommen nach unten.
corrected = Berichtigt.
mended = Ich habe den Spielstand berichtigt.
mended-battle = Den Stich hat doch {$name} gewonnen.
mended-war = Den Krieg hat doch {$name} gewonnen.
mended-hidden-battle = {$name} hat einen Stich gewonnen, den ich nicht gesehen habe.
mended-hidden-war = {$name} hat einen Krieg gewonnen, den ich nicht gesehen habe.
mended-no-flip = Ich habe einen Zug gezählt, den es nicht gab, und streiche ihn wieder.
mended-face-down = In dem Krieg war die Zahl der Karten anders, darum ändere ich den Spielstand.
mended-deal = {$name} hatte am Anfang mehr Karten, als ich dachte.
mended-lost-card = {$name} fehlt eine Karte, schaut mal unter den Tisch!
mended-miscount = {$name} hat mehr Karten, als ich dachte.
mended-guess = Vorerst rate ich, dass {$name} die Karten genommen hat.
reflip = Das zählt nicht. Legt die Karte unter euren Stapel und deckt neu auf.
undone-flip = Ich habe den letzten Zug zurückgenommen.
undone-unread-flip = Ich habe den ungelesenen Stich zurückgenommen.
undone-fix = Ich habe die Änderung der Karte zurückgenommen.
undone-mend = Ich habe meine Berichtigung zurückgenommen.
undone-answer = Ich habe eure Antwort zurückgenommen.
undone-recount = Ich habe den neuen Spielstand zurückgenommen.
undone-dispute = Ich habe die Wiederholung zurückgenommen.
undone-time = Ich habe das Ende der Zeit zurückgenommen.
undone-end = Ich habe das Spielende zurückgenommen.
redone-flip = Der Zug zählt wieder.
redone-unread-flip = Der ungelesene Stich zählt wieder.
redone-fix = Die Karte ist wieder geändert.
redone-mend = Meine Berichtigung gilt wieder.
redone-answer = Eure Antwort gilt wieder.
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
note-no-recount = Macht nichts, ich bleibe bei meiner Zählung.
note-counts-proved-right = Der Spielstand hat doch gestimmt.
note-nothing-was-played = Ich habe nichts verpasst. Weiter geht's.
note-camera-gone = Die Kamera ist weg, darum steht die Uhr. Bittet einen Erwachsenen um Hilfe.
note-picture-black = Das Bild ist schwarz, darum steht die Uhr. Bittet einen Erwachsenen, die Kamera frei oder Licht anzumachen.
note-picture-frozen = Das Bild ist eingefroren, darum steht die Uhr. Bittet einen Erwachsenen, nach der Kamera zu sehen.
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
