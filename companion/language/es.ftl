### Spanish, written by a language model. en.ftl explains the sections and the blanks.


## The language

language-name = Español
language-voice = es_ES-davefx-medium
language-deck = standard


## Words

list = {$first} {$initial ->
    [I] e
   *[other] y
} {$last}
unnamed-player = Número {$number}
someone = alguien
# A voice reads 21 as "veintiuno", whatever follows it.
number-feminine = {$count ->
    [21] veintiuna
    [31] treinta y una
    [41] cuarenta y una
    [51] cincuenta y una
    [61] sesenta y una
    [71] setenta y una
    [81] ochenta y una
    [91] noventa y una
    [101] ciento una
    [1] una
   *[other] {$count}
}
number-masculine = {$count ->
    [21] veintiún
    [31] treinta y un
    [41] cuarenta y un
    [51] cincuenta y un
    [1] un
   *[other] {$count}
}
count-cards = {number-feminine} {$count ->
    [one] carta
   *[other] cartas
}
count-battles = {number-feminine} {$count ->
    [one] batalla
   *[other] batallas
}
count-wars = {number-feminine} {$count ->
    [one] guerra
   *[other] guerras
}
count-games = {number-feminine} {$count ->
    [one] partida
   *[other] partidas
}
count-tokens = {number-feminine} {$count ->
    [one] ficha
   *[other] fichas
}
count-hours = {number-feminine} {$count ->
    [one] hora
   *[other] horas
}
count-minutes = {number-masculine} {$count ->
    [one] minuto
   *[other] minutos
}
count-seconds = {number-masculine} {$count ->
    [one] segundo
   *[other] segundos
}


## Cards

card-2 = dos
card-3 = tres
card-4 = cuatro
card-5 = cinco
card-6 = seis
card-7 = siete
card-8 = ocho
card-9 = nueve
card-10 = diez
card-J = jota
card-Q = reina
card-K = rey
card-A = as
card-JOKER = comodín
card-in-full = {$card} de {$suit ->
    [C] tréboles
    [D] diamantes
    [H] corazones
   *[S] picas
}
card-the = {$rank ->
    [J] la {$card}
    [Q] la {$card}
    [renamed] {$card}
   *[other] el {$card}
}
card-with = con {card-the}
card-none = sin carta


## Before play

welcome = Vamos a jugar a la guerra.
resumed = Seguimos con la partida.
deal = Repartid {$cards} por persona.
deal-half-deck = Las cartas rojas son una buena media baraja.
deal-take-out = Quitad estas cartas de cada palo: {$ranks}.
deal-take-out-some = Quitad {count-cards} de este valor: {$card}.
deal-jokers = Añadid dos comodines: son las cartas más {$jokers ->
    [high] altas
   *[low] bajas
}.
deal-set-aside = Apartad {$count ->
    [one] un dos
   *[other] {$count} doses
}.
deal-set-aside-any = Apartad {$cards} de las más bajas.
rule-teams = {$first} contra {$second}. Cada pareja suma sus cartas.
aim-classic = Gana la carta más alta.
aim-peace = Gana la carta más baja.
aim-two-beats-ace = Gana la carta más alta, pero el dos vence al as.
aim-double = Sacad dos cartas por persona. Gana la suma más alta.
aim-add = Sacad dos cartas por persona y sumadlas. El as vale uno.
aim-multiply = Sacad dos cartas por persona y multiplicadlas. El as vale uno.
aim-fraction = Sacad dos cartas por persona: la primera sobre la segunda. Gana la fracción mayor. El as vale uno.
aim-decimal = Divide tu carta entre trece. Gana el decimal mayor. El as vale uno.
aim-algebra = La jota es equis, la reina es i griega, y el rey es la suma de las dos. El as vale uno.
rule-war = Si hay empate, hay guerra: {$count ->
    [0] ninguna carta
   *[other] {number-feminine}
} boca abajo.
rule-everyone-fights = En una guerra juega todo el mundo.
rule-unknowns = Hoy equis vale {$x}, e i griega vale {$y}.
rule-faces-ten = Las jotas, las reinas y los reyes valen diez.
rule-short-last-card = ¿Te faltan cartas en una guerra? Saca la última.
rule-short-lose = ¿Te faltan cartas en una guerra? La pierdes.
rule-short-reshuffle = Guarda aparte las cartas ganadas. Barájalas cuando te queden pocas.
rule-single-pass = Una sola vuelta: guardad aparte las cartas ganadas. Gana quien tenga más.
rule-limit = Después de {$time}, {$then ->
    [draw] hay empate
    [reshuffle] todo el mundo baraja
   *[count] gana el montón más grande
}.
rule-late = Sacad las cartas con menos de {$time} de diferencia, o no cuenta.
rule-best-of = Se juega al mejor de {count-games}.
rule-ante = Cada persona apuesta {$tokens} por partida.
stakes = Quien pierda {$stakes}.
rule-forfeit = Quien pierda una batalla {$forfeit}.
deck-suggested = {$deck ->
    [french] Si vuestras cartas llevan V, D y R, elegid la baraja francesa.
    [german] Si vuestras cartas llevan B, D y K, elegid la baraja alemana.
   *[other] Si vuestras cartas no llevan J, Q y K, elegid otra baraja.
}
place = {$place ->
    [left] a la izquierda
    [right] a la derecha
    [top] arriba
    [bottom] abajo
    [top-left] arriba a la izquierda
    [top-right] arriba a la derecha
    [bottom-left] abajo a la izquierda
   *[bottom-right] abajo a la derecha
}
seated = {$name} está {place}, {card-with}.


## A battle

win =
    {$name} gana.
    {$name} se las lleva.
    {$name}, son tuyas.
    {$name} lo consigue.
    {$name} puntúa.
    {$name}, muy bien.
    {$name} gana esta.
    {$name}, qué buena.
    {$name} se las queda.
    {$name}, todas tuyas.
    {$name} vence.
    {$name}, buena carta.
    {$name} recoge.
    {$name} esta vez.
    {$name}, llévatelas.
    {$name} lo logra.
    {$name}, ganas tú.
    {$name} las atrapa.
    {$name}, recógelas.
    {$name} suma.
    {$name}, genial.
    {$name} gana la batalla.
    {$name}, sírvete.
    {$name}, eso es.
    {$name}, para ti.
    {$name} se impone.
    {$name}, estupendo.
    {$name} las guarda.
    {$name}, ahí tienes.
    {$name} tiene premio.
    {$name}, bravo.
    {$name} gana la mano.
    {$name}, a tu montón.
    {$name} arrasa.
    {$name}, ¡olé!
    {$name}, ¡sí!
win-again =
    {$name} otra vez.
    {$name} vuelve a ganar.
    {$name}, una más.
    {$name} no para.
    {$name} repite.
win-back =
    {$name} contraataca.
    {$name}, ¡por fin!
    {$name} corta la racha.
    {$name} responde.
win-calm =
    {$name}, con calma.
    {$name}, estas son para ti.
    {$name}, sin prisa.
    {$name}, poco a poco.
    {$name} las reúne.
win-dramatic =
    ¡{$name} ataca!
    ¡{$name} da el golpe!
    ¡{$name} va a la carga!
    ¡{$name}, qué jugada!
    ¡{$name} aprovecha!
win-teach =
    {$name} ha ganado.
    {$name}, son para ti.
    {$name} gana estas.
win-name = ¡{$name}!
detail =
    {card-with}.
    {$card} contra {$other}.
    Gracias a su {$card}.
    {$card} frente a {$other}.
detail-close =
    ¡Solo por uno!
    ¡Por poco!
    ¡Por los pelos!
    ¡Qué justo!
    Por muy poco.
detail-ace =
    ¡Un as!
    El as manda.
    ¡Menudo as!
    Un buen as.
detail-small =
    ¡Con solo un {$card}!
    ¡Le basta un {$card}!
detail-upset =
    ¡Cae el as!
    ¡Mala suerte para el as!
detail-total =
    Con {$total}.
    {$total} contra {$other}.
    {$total} gana a {$other}.
forfeit = {$name} {$forfeit}.
out = {$name} se queda sin cartas.
shuffle = {$name}, baraja {$cards}.
shuffle-pile = tu montón
shuffle-won = {$count ->
    [one] la carta ganada y ponla
   *[other] las {count-cards} ganadas y ponlas
} debajo de tu montón
countdown = Un, dos, tres, ¡ya!
loop = ¡Las mismas batallas se repiten una y otra vez!
time-left = Tiempo restante: {$time}.
stray = Hay una carta suelta {$place}: {$card}.
stray-place = en el lado de {$name}


## Teaching

sum-plus = {$first} más {$second}
sum-times = {$first} por {$second}
sum-divided = {$first} entre {$second}
sum-fraction = {$first} sobre {$second}
sum-is = {$sum} da {$answer}.
decimal = {$whole},{$fraction}
compare-more = {$first} es más que {$second}.
compare-less = {$first} es menos que {$second}.
compare-beats = {$first} gana a {$second}.
compare-same = {$first} y {$second} valen lo mismo.
think-choice = ¿{$first}, o {$last}?
think =
    ¿Quién gana?
    ¿De quién son?
    ¿Quién se las lleva?
    ¿Qué os parece?
right =
    ¡Correcto!
    ¡Eso es!
    ¡Muy bien!
    ¡Exacto!
    ¡Bien pensado!
not-quite = Casi. Esas cartas son para {$name}.


## A war

war = ¡GUERRA!
chain = {$number ->
    [2] ¡Guerra doble!
    [3] ¡Guerra triple! ¿Será posible?
   *[other] ¡Ya van {$number} guerras seguidas! ¡Increíble!
}
war-stake =
    ¡Hay {$cards} en juego!
    ¡Esta vale {$cards}!
    ¡Quien gane se lleva {$cards}!
war-cheer =
    ¡Allá vamos!
    ¡Mucha suerte!
    ¡Qué nervios!
    ¿Quién ganará?
    ¡Que suenen los tambores!
    ¡No vale mirar!
    ¡A cruzar los dedos!
    ¡Esta es de las grandes!
chant = ¡Te, de, claro, guerra!
war-order = {$down ->
    [0] Solo
    [1] Una boca abajo, y
   *[other] {$down} boca abajo, y
} {$up ->
    [one] una
   *[other] dos
} boca arriba.
war-order-for = {$name}: {$order}
war-order-short = {$name} tiene {$cards}: {$down ->
    [0] saca
    [1] una boca abajo, y saca
   *[other] {$down} boca abajo, y saca
} {$up ->
    [one] la última
   *[other] las dos últimas
}.
too-few = {$name} solo tiene {$cards}: no basta. ¡Al bote!
no-cards = A {$name} no le quedan cartas para luchar.
big-win =
    ¡{$name} gana la guerra! ¡{$cards}!
    ¡{$name} se lo lleva todo! ¡{$cards}!
    ¡{$name}, la guerra es tuya! ¡{$cards}!
    ¡{$name} se lleva el bote! ¡Son {$cards}!
    ¡{$name}, qué victoria! ¡{$cards}!
big-win-double = ¡{$name} gana la guerra doble! ¡{$cards}!
big-win-chain = ¡{$name} gana por fin! ¡{$cards}!
big-pot =
    ¡Menudo botín!
    ¡Qué montaña de cartas!
    ¡Un bote enorme!
ace-lost =
    Ay, {$name}. Ahí se va un as.
    ¡Oh, no, {$name}, tu as!
    A {$name} le cuesta un as.


## The story and the score

lead =
    ¡{$name}, en cabeza!
    ¡{$name}, por delante!
    ¡{$name}, en primer lugar!
streak =
    ¡Ya van {$number} seguidas!
    ¡{$number} seguidas para {$name}!
    ¿Quién para a {$name}?
    ¡{$number} de un tirón!
comeback =
    ¡{$name}, qué remontada! ¡Eran {$cards} de desventaja!
    ¡{$name}, de {$cards} menos al primer puesto!
few-cards =
    A {$name} le quedan {$cards}.
    Solo {$cards}, {$name}.
    ¡Aguanta, {$name}! Quedan {$cards}.
final-card =
    ¡Última carta, {$name}!
    ¡{$name}, todo depende de esta carta!
    Te queda una, {$name}. ¡Suerte!
survived =
    ¡Sigue en la partida!
    ¡Se salva por los pelos!
    ¡Con la última carta!
pass-ending = ¡Quedan {$cards}!
pass-final = ¡Última jugada!
holds = {$name} tiene {number-feminine}
holds-about = {$name} tiene más o menos {number-feminine}
score-lead =
    {$side}, {$margin} arriba.
    {$high} a {$low} para {$side}.
    {$side} {verb-leads} por {$margin}.
    {$side} {verb-leads}, {$high} a {$low}.
score-leader =
    {$side} {verb-leads} con {$high}.
    {$side}, en cabeza con {$high}.
score-level =
    Hay empate.
    Todo igualado.
    Empate a {$high}.
verb-leads = {$people ->
    [one] va ganando
   *[other] van ganando
}
score-hidden = El marcador es secreto hasta el final.
nothing-to-repeat = Todavía no he cantado ninguna jugada.


## The end

time-up = ¡Se acabó el tiempo!
last-card = Esa era la última carta.
game-won = ¡{$name} gana la partida, con {$cards}!
team-won = ¡{$name} ganan la partida, con {$cards}!
cheer =
    ¡Tres hurras por {$side}!
    ¡Un aplauso para {$side}!
    ¡Enhorabuena, {$side}!
verb-you-won = {$people ->
    [one] has ganado
   *[other] habéis ganado
}
kind-close = ¡Qué cerca, {$side}: solo {$cards} de diferencia!
kind-most-wars = Y bien luchado, {$side}: {verb-you-won} más guerras que nadie, {$count} en total.
kind-biggest-pot = Y bien jugado, {$side}: {verb-you-won} el mayor bote de la partida, {$cards}.
kind-streak = Y bien jugado, {$side}: {verb-you-won} {count-battles} seguidas.
kind-wars = Y bien luchado, {$side}: {verb-you-won} {$wars}.
kind-battles = Y bien jugado, {$side}: {verb-you-won} {$battles}.
kind-luck = Gracias por jugar, {$side}. Solo ha sido cuestión de suerte.
draw = La partida acaba en empate.
abandoned = La partida termina aquí, y no cuenta para nadie.
token-up = {$name} gana {$tokens}
token-down = {$name} pierde {$tokens}
tokens-even = Nadie gana ni pierde fichas.
games-won = Partidas ganadas: {$wins}.
next-game = Barajad y repartid para la partida {$number}.
match-won = ¡El encuentro es para {$name}!
stakes-due = ¡{$name} {$stakes}!
record = ¡Nuevo récord! {$record}: {$value}.
record-fastest-game = Partida más rápida
record-longest-game = Partida más larga
record-most-wars = Más guerras en una partida
record-longest-chain = Más guerras seguidas
record-biggest-comeback = Mayor remontada


## Questions, fouls and corrections

play-on = Seguid jugando sin más.
unsure-glare = La carta de {$name} brilla mucho ahí. Muévela un poco.
unsure-too-small = La carta de {$name} se ve muy pequeña. Pedid a una persona mayor que acerque la cámara.
unsure-too-dark = Hay poca luz para leer la carta de {$name}. Pedid a una persona mayor que encienda una lámpara.
unsure-covered = La carta de {$name} está tapada. Destápala y quita las manos.
unsure-unclear = No puedo leer la carta de {$name}. Muévela un poco, o enséñasela a la cámara.
unsure-joker = {$name} tiene un comodín. Quítalo y saca otra carta.
unsure-whose-card = ¿De quién es cada carta? Acerca la tuya hacia ti.
unsure-pot-not-taken = Recoged las cartas ganadas antes de sacar otras.
unsure-no-card = {$name}, saca una carta. Si no te queda ninguna, espera un poco.
unsure-missed-flip = Puede que me haya perdido una jugada. {play-on}
unsure-unread-flip = No he podido leer esa jugada, pero he visto que se la llevaba {$name}.
unsure-guessed-flip = Ha sido muy rápido, así que adivino de quién era cada carta.
unsure-missed-battle = Creo que me he perdido una batalla. {play-on}
unsure-wrong-pile = Creo que {$name} se ha llevado cartas que ganó otra persona. {play-on}
unsure-wrong-taker = {$name} se ha quedado cartas que ganó otra persona. {play-on}
unsure-miscount = Puede que haya contado mal el montón de {$name}. {play-on}
unsure-not-out = Creía que a {$name} no le quedaban cartas. {play-on}
unsure-picture-gap = He dejado de ver un momento. {play-on}
foul-wrong-taker = ¡Uy! Esas son de {$owner}.
foul-face-down = {$name}, boca abajo he contado {$laid}. La próxima vez, que sean {$due}.
foul-replayed = Recuerda, {$name}: las cartas ganadas van debajo.
corrected = Corregido.
mended = He arreglado el recuento.
mended-battle = Al final, esa batalla era de {$name}.
mended-war = Al final, esa guerra era de {$name}.
mended-hidden-battle = {$name} ganó una batalla que no vi.
mended-hidden-war = {$name} ganó una guerra que no vi.
mended-no-flip = Conté una jugada que no existió, así que la quito.
mended-face-down = Esa guerra tenía otro número de cartas, así que cambio el marcador.
mended-deal = {$name} empezó con más cartas de las que yo creía.
mended-lost-card = A {$name} le falta una carta: ¡mirad debajo de la mesa!
mended-miscount = {$name} tiene más cartas de las que yo creía.
mended-guess = De momento, supongo que {$name} se llevó esas cartas.
reflip = Esa jugada no cuenta. Poned la carta debajo del montón y sacad otra.
undone-flip = He anulado la última jugada.
undone-unread-flip = He anulado la batalla que no pude leer.
undone-fix = He anulado la corrección de la carta.
undone-mend = He anulado mi corrección.
undone-answer = He anulado vuestra respuesta.
undone-recount = He anulado el nuevo recuento.
undone-dispute = He anulado la repetición.
undone-time = He anulado el final del tiempo.
undone-end = He anulado el final.
redone-flip = Esa jugada vuelve a contar.
redone-unread-flip = La batalla que no pude leer vuelve a contar.
redone-fix = La carta vuelve a estar corregida.
redone-mend = Mi corrección vuelve a valer.
redone-answer = Vuestra respuesta vuelve a valer.
redone-recount = El nuevo recuento vuelve a valer.
redone-dispute = La repetición vuelve a valer.
redone-time = El tiempo se ha acabado otra vez.
redone-end = El final vuelve a valer.


## Notes

note-already-over = La partida ha terminado, así que eso no cambia nada.
note-flip-after-the-end = La partida ha terminado, así que esa jugada no cambia nada.
note-paused = En pausa.
note-clock-stopped = El reloj está parado hasta la próxima jugada.
note-play-on = Seguimos.
note-nothing-to-undo = No hay nada que deshacer.
note-nothing-to-redo = No hay nada que rehacer.
note-nothing-to-dispute = No hay ninguna jugada que repetir.
note-flips-no-longer-fit = {$count ->
    [one] Una jugada posterior ya no encaja
   *[other] {number-feminine} jugadas posteriores ya no encajan
}. No se pierde nada: revisad las jugadas, o corregid el recuento.
note-finish-the-war = Se acabó el tiempo. Terminad esta guerra.
note-sudden-death = Se acabó el tiempo, y hay empate. Seguid jugando hasta que alguien vaya por delante.
note-clock-restarts = Se acabó el tiempo. El reloj vuelve a empezar.
note-pot-stays = Nadie puede luchar en esta guerra. Dejad las cartas para la próxima batalla.
note-no-recount = No pasa nada, me guío por mis cuentas.
note-counts-proved-right = Las cuentas eran correctas.
note-nothing-was-played = No me he perdido nada. Seguimos.
note-camera-gone = La cámara se ha desconectado, así que paro el reloj. Pedid ayuda a una persona mayor.
note-picture-black = La imagen está negra, así que paro el reloj. Pedid a una persona mayor que destape la cámara o encienda una luz.
note-picture-frozen = La imagen se ha congelado, así que paro el reloj. Pedid a una persona mayor que mire la cámara.
note-picture-back = Ya veo la mesa otra vez. Seguimos.
note-match-abandoned = El encuentro termina aquí, en empate.


## Setting up, aloud

speaker-works = El altavoz funciona.
advice-no-cards = Pon una carta boca arriba en el centro de la mesa.
advice-too-dark = Hay poca luz. Enciende una lámpara.
advice-too-small = Acerca la cámara.
advice-too-large = Aleja la cámara.
advice-too-slanted = Sube la cámara, para que mire más hacia abajo.
advice-edge = Esa carta está en el borde de la imagen. Gira la cámara hacia ella.
advice-glare = Aquí hay un reflejo. Mueve un poco la lámpara o las cartas.
advice-unclear = No puedo leer esa carta. Revisa el enfoque, o enséñame esta baraja.
advice-good = Así se ve bien.
advice-seated = Todo el mundo tiene su sitio.
advice-lay = {$name}, pon una carta boca arriba donde vayas a jugar.
table-seat = {$name} está {place}.
table-saved = La mesa está guardada.
quiz-lay = Pon solo esta carta: {$card}.
quiz-done = No necesito nada más.


## Themes

knights-cards = dos pajes, tres escuderos, cuatro arqueros, cinco piqueros, seis jinetes, siete lanceros, ocho guardias, nueve estandartes, diez torres, caballero, reina, rey, dragón, bufón
knights-welcome = ¡Oíd, oíd! Comienza el torneo.
knights-win =
    {$name} domina el campo.
    {$name}, buen golpe.
    {$name}, ¡hurra!
    {$name} gana la justa.
    {$name} sigue al galope.
    {$name} iza la bandera.
    {$name}, noble victoria.
    {$name} toma el puente.
knights-big-win =
    ¡{$name} asalta el castillo! ¡{$cards}!
    ¡{$name} gana el asedio! ¡{$cards}!
knights-war = ¡GUERRA! ¡A las armas!
knights-out = {$name} se queda sin tropas.
knights-shuffle = {$name}, reúne a tus tropas: baraja {$cards}.
knights-time-left = Las antorchas se apagan. Solo {$time} más.
knights-game-won = ¡{$name} gana la partida y la corona, con {$cards}!
knights-draw = ¡Tregua! La partida acaba en empate.
knights-lead = ¡{$name}, con el estandarte en lo más alto!

pirates-cards = dos cangrejos, tres loros, cuatro barriles, cinco garfios, seis tiburones, siete mares, ocho doblones, nueve cañones, diez barcos, contramaestre, sirena, capitán, pulpo gigante, mono
pirates-welcome = ¡Ah del barco! Todo el mundo a cubierta.
pirates-win =
    {$name} se lleva el botín.
    {$name}, a la bodega.
    {$name}, ¡barco a la vista!
    {$name} encuentra oro.
    {$name}, viento en popa.
    {$name} dispara el cañón.
    {$name}, ¡por mil ballenas!
    {$name} llena el cofre.
pirates-big-win =
    ¡{$name} desentierra el tesoro! ¡{$cards}!
    ¡{$name} captura el barco! ¡{$cards}!
pirates-war = ¡GUERRA! ¡Al abordaje!
pirates-out = {$name} camina por la tabla.
pirates-shuffle = {$name}, friega la cubierta: baraja {$cards}.
pirates-time-left = La marea cambia en {$time}.
pirates-countdown = Jo, jo, jo, ¡ya!
pirates-game-won = ¡{$name} gana la partida y todo el oro, con {$cards}!
pirates-draw = ¡A repartir el botín! La partida acaba en empate.
pirates-lead = ¡{$name}, por delante a toda vela!

space-cards = dos sondas, tres satélites, cuatro robots, cinco cometas, seis lunas, siete cohetes, ocho planetas, nueve estrellas, diez soles, piloto, comandante, almirante, agujero negro, extraterrestre
space-welcome = Aquí el centro de control. Todo listo para despegar.
space-win =
    {$name}, impacto directo.
    {$name}, súbelas a bordo.
    {$name} da en el blanco.
    {$name} despega.
    {$name} aterriza.
    {$name} está en órbita.
    {$name}, misión cumplida.
    {$name} pasa volando.
space-big-win =
    ¡{$name} las remolca a la base! ¡{$cards}!
    ¡{$name}, carga asegurada! ¡{$cards}!
space-war = ¡GUERRA! ¡Activad los escudos!
space-out = {$name} se queda sin combustible.
space-shuffle = {$name}, a repostar: baraja {$cards}.
space-time-left = Queda oxígeno para {$time}.
space-countdown = Tres, dos, uno, ¡ya!
space-game-won = ¡{$name} gana la partida y la galaxia, con {$cards}!
space-lead = ¡{$name}, en cabeza a la velocidad de la luz!
