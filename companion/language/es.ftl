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
play-off = ¿Jugamos un desempate, con {$cards} por persona?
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

please-count = Cuando podáis, contad vuestros montones y decídmelo.
unsure-glare = Hay un reflejo en la carta de {$name}. Muévela un poco.
unsure-too-small = La carta de {$name} se ve muy pequeña. Acercad la cámara.
unsure-too-dark = Hay poca luz para leer la carta de {$name}. Encended una lámpara.
unsure-covered = La carta de {$name} está tapada. Déjame verla entera.
unsure-unclear = No puedo leer la carta de {$name}. Muévela un poco, o enséñasela a la cámara.
unsure-joker = {$name} tiene un comodín. Quítalo y saca otra carta.
unsure-whose-card = ¿De quién es cada carta? Acerca la tuya hacia ti.
unsure-pot-not-taken = Recoged las cartas ganadas antes de sacar otras.
unsure-no-card = No veo la carta de {$name}. Saca una, o corrige el recuento si no te quedan.
unsure-missed-flip = Puede que me haya perdido una jugada. Anotadla, o seguid jugando y lo averiguaré.
unsure-unread-flip = No he podido leer esa jugada, pero he visto que se la llevaba {$name}.
unsure-guessed-flip = Ha sido muy rápido, así que adivino de quién era cada carta.
unsure-missed-battle = Creo que me he perdido una batalla. {please-count}
unsure-wrong-pile = Creo que {$name} se ha llevado cartas que ganó otra persona. {please-count}
unsure-wrong-taker = {$name} se ha quedado cartas que ganó otra persona. {please-count}
unsure-miscount = El montón de {$name} no es como yo pensaba. ¿Se contó mal una guerra o el reparto? {please-count}
unsure-not-out = Creía que a {$name} no le quedaban cartas. {please-count}
unsure-recount = Está demasiado igualado para mis cuentas. Contad vuestros montones y decídmelo.
unsure-picture-gap = He dejado de ver un momento. ¿Ha ganado alguien una batalla? Decídmelo en la pantalla.
foul-wrong-taker = ¡Uy! Esas son de {$owner}.
foul-face-down = {$name}, boca abajo he contado {$laid}. La próxima vez, que sean {$due}.
foul-replayed = Recuerda, {$name}: las cartas ganadas van debajo.
corrected = Corregido.
mended = He arreglado el recuento.
mended-wrong-pile = {$name} tiene cartas que ganó otra persona.
mended-miscount = Por las cartas que salen, me perdí una batalla, o se contó mal una guerra o el reparto.
reflip = Esa jugada no cuenta. Poned la carta debajo del montón y sacad otra.
undone-flip = He anulado la última jugada.
undone-unread-flip = He anulado la batalla que no pude leer.
undone-fix = He anulado la corrección de la carta.
undone-recount = He anulado el nuevo recuento.
undone-dispute = He anulado la repetición.
undone-time = He anulado el final del tiempo.
undone-end = He anulado el final.
redone-flip = Esa jugada vuelve a contar.
redone-unread-flip = La batalla que no pude leer vuelve a contar.
redone-fix = La carta vuelve a estar corregida.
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
note-no-recount = Como no hay recuento, me guío por mis cuentas.
note-counts-proved-right = Las cuentas eran correctas.
note-nothing-was-played = No me he perdido nada. Seguimos.
note-camera-gone = La cámara se ha desconectado. El reloj está parado hasta que vuelva.
note-picture-black = La imagen está negra, así que paro el reloj. Destapad la cámara, o encended una luz.
note-picture-frozen = La imagen se ha congelado, así que paro el reloj. Revisad la cámara.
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


## Players and tournaments

rivalry-leads = {$name} va por delante: {$high ->
    [one] una partida
   *[other] {$high} partidas
} a {$low ->
    [0] cero
    [1] una
   *[other] {$low}
}.
rivalry-level = {$name} y {$other} van a la par, {$high ->
    [0] solo con empates
    [one] con una partida por cabeza
   *[other] con {$high} partidas por cabeza
}.
rivalry-takes-lead = {$name} se pone por delante: {$high ->
    [one] una partida
   *[other] {$high} partidas
} a {$low ->
    [0] cero
    [1] una
   *[other] {$low}
}.
rivalry-extends = {$name} amplía su ventaja: {$high ->
    [one] una partida
   *[other] {$high} partidas
} a {$low ->
    [0] cero
    [1] una
   *[other] {$low}
}.
rivalry-closes-in = {$other} se acerca, pero {$name} sigue por delante: {$high} a {$low}.
rivalry-draws-level = {$name} alcanza a {$other}, con {$high ->
    [one] una partida
   *[other] {$high} partidas
} por cabeza.
rivalry-most-wins = En esta mesa, quien más ha ganado es {$name}: {count-games}.
rivalry-total = {$name} ya ha ganado {count-games}.
best-new = ¡Nueva marca de {$name}! {$feat}: {$value}.
best-wars-survived = Más guerras superadas
best-wars-won = Más guerras ganadas
best-biggest-pot = Mayor botín
best-longest-streak = Mejor racha
best-longest-game = Partida más larga
best-biggest-comeback = Mayor remontada
aim-race-multiply = Sacad una carta por persona. Quien antes las multiplique se lleva las dos. El as vale uno.
aim-race-add = Sacad una carta por persona. Quien antes las sume se lleva las dos. El as vale uno.
aim-race-subtract = Sacad una carta por persona. Quien antes reste la menor de la mayor se lleva las dos. El as vale uno.
sum-minus = {$first} menos {$second}
race-question = ¿{$sum}?
race-who-was-first = ¿Quién lo ha dicho antes? Decídmelo en la pantalla.
undone-claim = He anulado quién respondió antes.
redone-claim = Esa respuesta vuelve a contar.
answer-right =
    ¡{$name}, correcto!
    ¡{$name}, eso es!
    ¡{$name}, muy bien!
answer-wrong = {$name}, casi.
tournament-round = {$left ->
    [0] La final
    [1] Semifinal
   *[other] Ronda {$round}
}
tournament-opening = {$title}. {tournament-round}: {$first} contra {$second}.
tournament-call = ¡{$first} y {$second}, a la mesa! {tournament-round}.
tournament-again = Tras un empate se juega otra vez. ¡{$first} y {$second}, barajad y repartid!
tournament-champion = {$people ->
    [one] ¡{$name} gana el torneo {$title}!
   *[other] ¡{$name} comparten el título de {$title}!
}
players-unknown = Aquí no ha jugado nadie que se llame {$name}. Elige un nombre de la lista.
players-bad-name = Eso no sirve como nombre. Escribe uno de hasta {$count} caracteres, sin coma ni punto y coma.
players-bad-picture = Ese dibujo no existe. Usa uno de estos: {$pictures}.
players-taken = Ya hay alguien que se llama {$name}. Elige otro nombre, o une a las dos personas.
players-same = Los dos nombres ya son de {$name}. Elige a dos personas distintas.
players-have-met = {$name} y {$other} coincidieron en una partida o un torneo, así que no son la misma persona. Cambia un nombre.
players-in-a-game = Hay una partida en marcha. Termínala o sal de ella antes.
tournament-unknown = No hay ningún torneo llamado {$title}. Elige uno de la lista.
tournament-taken = Ya hay un torneo llamado {$title}. Elige otro nombre.
tournament-bad-name = Ponle al torneo un nombre de hasta {$count} caracteres.
tournament-bad-size = Un torneo es para entre {$fewest} y {$most} personas, y aquí hay {$count}. Cambia la lista.
tournament-no-such-tie = Ese cruce no existe. Usa un número del 1 al {$count}.
tournament-not-in-it = {$name} no participa en {$title}. Elige a alguien del torneo.
tournament-not-in-tie = Ese cruce es entre {$first} y {$second}. Elige a una de las dos personas.
tournament-too-early = A ese cruce aún le falta alguien. Resuelve antes los cruces anteriores.
tournament-over = {$title} ha terminado y no quedan cruces. Corrige un resultado o crea otro torneo.
tournament-would-undo = Eso cambia quién juega {$count ->
    [one] un cruce posterior, ya empezado o jugado
   *[other] {$count} cruces posteriores, ya empezados o jugados
}: {$ties}. Habrá que jugar de nuevo.
players-title = Participantes
players-who = ¿Quién juega?
players-tap-faces = Toca una cara por persona, o escribe los nombres.
players-seat-name = Nombre de quien juega en el puesto {$number}
players-say-example = Yéi-son
players-hear = Escuchar
players-hear-seat = Escuchar: puesto {$number}
players-remove = Quitar
players-remove-seat = Quitar el puesto {$number}
players-add-seat = Añadir un puesto
players-table-full = Pueden jugar cuatro a la vez. Toca una cara elegida para hacer sitio.
players-same-twice = Hay dos nombres iguales. Distínguelos, como Alex Mayor y Alex Peque.
players-unseen-name = Dale a cada persona un nombre propio, con letras que se vean.
players-find = Buscar un nombre
players-none = Todavía no ha jugado nadie.
players-add = Alguien nuevo
players-name = Nombre
players-picture = Dibujo
players-save = Guardar
players-edit = Nombre y dibujo
players-merge = Unir
players-merge-with = ¿Aparece {$name} con dos nombres? Toca el que quieras conservar.
players-merge-ask = ¿{$name} y {$other} son la misma persona?
players-merge-told = Todas las partidas y respuestas de {$name} pasarán a {$other}. No se puede deshacer.
players-merge-them = Sí, unir
players-delete = Borrar
players-delete-ask = ¿Borrar «{$name}»?
players-delete-told = Se borrará a {$name} del ordenador, con todas las partidas que jugó, sus respuestas y las copias de archivos dañados. Esas partidas dejarán de contar también para los demás. No se puede deshacer.
players-delete-them = Sí, borrar
players-keep = No, dejarlo así
players-wins = Victorias
players-losses = Derrotas
players-draws = Empates
players-won-of = Ganadas: {$wins} de {$games}
players-tally = Ganadas {$wins}, perdidas {$losses}, empates {$draws}
players-head-to-head = Cara a cara
players-bests = Mejores marcas
players-older-games = Partidas anteriores
history-none = Todavía no hay partidas.
history-unfinished = Sin terminar
history-won = {$people ->
    [one] Ganó
   *[other] Ganaron
} {$name}
history-draw = Empate
history-facts = Batallas {$battles} · guerras {$wars} · tiempo {$time}
history-demo = la demostración
history-go-on = Seguir con esta partida
history-battles = Batalla a batalla
history-taken-by = Para
history-cards = Cartas
history-unread = sin leer
history-reflip = Jugada repetida
history-recount = Recuento
history-end = Fin
race-who-is-first = ¿Quién lo ha dicho antes?
race-was-first = Antes {$name}
race-both = A la vez
race-keyed = Teclear las respuestas
answer-of = Respuesta de {$name}
answer-for = {$name}, ¿cuánto es {$sum}?
answer-rub-out = Borrar una cifra
answer-done = Esa es mi respuesta
answer-only-mine = Solo la mía
answer-marked-right = ¡Correcto!
answer-marked-wrong = Casi
report-title = Informe de cálculo
report-for-teachers = Informe de cálculo de todos
report-none = Todavía no hay respuestas. Jugad con las reglas para clase, o una carrera, y aparecerán aquí.
report-whose = De quién es el informe
report-everyone = Todo el mundo
report-print = Imprimir
report-missed = Fallos
report-slow = Con lentitud
report-improved = Ha mejorado
report-known = Lo sabe
report-nothing = Nada
report-compared = Entre paréntesis: visto solo en comparaciones
report-right-of = {$right} de {$count} bien
report-wrong-of = {$wrong} de {$count} mal
report-pace = suele tardar {$seconds} s
report-more = y {$count} más
report-progress = Primera sesión: {$first}. Última sesión: {$latest}.
tournament-title = Torneos
tournament-none = Todavía no hay torneos. Pueden jugar de 3 a 32 personas.
tournament-new = Nuevo torneo
tournament-name = Nombre del torneo
tournament-format = Tipo de torneo
tournament-knockout = Eliminatoria
tournament-knockout-told = Quien gana sigue. Los primeros elegidos pasan sin jugar, si hace falta.
tournament-round-robin = Liga
tournament-round-robin-told = Todos juegan una vez contra todos.
tournament-chosen = Toca de 3 a 32 caras. Elegidas: {$count}.
tournament-newcomers = Más nombres, separados por comas
tournament-add = Añadir
tournament-make = Crear el cuadro
tournament-progress = Cruces jugados: {$settled} de {$ties}
tournament-timed = hasta {$time} por partida
tournament-play = Jugar: {$first} contra {$second}
tournament-go-on = Seguir: {$first} contra {$second}
tournament-call-them = Llamar a la mesa
tournament-draw = El cuadro
tournament-standings = Clasificación
tournament-next = Siguiente
tournament-bye = Pasa sin jugar
tournament-walkover = Por abandono
tournament-winner = ganó
tournament-to-come = Por decidir
tournament-has-left = se ha ido
tournament-tap-a-tie = Toca un cruce para anotar o corregir su resultado.
tournament-result-told = ¿Cuál fue el resultado? El cuadro se ajustará.
tournament-replay = Jugarlo otra vez
tournament-change-ask = ¿Cambiar también los cruces posteriores?
tournament-change-them = Sí, cambiarlos
tournament-changes = Alguien se va, o se cancela
tournament-leave-told = Quien se va conserva sus resultados y pierde los cruces que no haya jugado.
tournament-leave = {$name} se va
tournament-rejoin = {$name} vuelve
tournament-delete = Borrar el torneo
tournament-delete-told = Se olvidan su cuadro y sus resultados. Sus partidas siguen entre las anteriores.


## The page

page-close = Cerrar
page-dismiss = Descartar
page-notices = Avisos
page-back = Atrás
page-next = Siguiente
page-done = Listo
page-quit = Salir
page-language = Idioma
page-quoted = «{$text}»
page-animal-fox = Zorro
page-animal-owl = Búho
page-animal-bear = Oso
page-animal-cat = Gato
page-animal-dog = Perro
page-animal-rabbit = Conejo
page-animal-frog = Rana
page-animal-lion = León
page-animal-panda = Panda
page-animal-penguin = Pingüino
page-animal-pig = Cerdito
page-animal-mouse = Ratón

page-lost = No encuentro al árbitro. Comprueba que sigue abierto en el ordenador.
page-lost-by-phone = No encuentro al árbitro. Si se ha reiniciado, pulsa Conectar un móvil en el ordenador y escanea el código nuevo.
page-blind-gone = {note-camera-gone}
page-blind-black = La imagen está negra.
page-blind-frozen = La imagen se ha congelado.
page-unfinished = La última partida está sin terminar: {$score}.
page-score-after = {$score}, tras {$time}
page-go-on-with-it = Continuarla
page-goodbye = Adiós
page-closed = War Companion se ha cerrado, y todas las batallas están guardadas. Puedes cerrar esta página.
page-will-sleep = Este móvil se bloqueará y dejará de ser la cámara.
page-keep-awake = Mantenerlo activo
page-no-phone = Ningún móvil hace de cámara.
page-use-this-phone = Usar este
page-awaits-phone = Esperando la cámara del móvil.
page-show-code = Ver el código
page-phone-is-camera = Este móvil es la cámara.
page-phone-is-scoreboard = Este móvil es un marcador.
page-voice-here = Oír la voz aquí
page-demo = No hay cámara, así que esto es un vídeo de muestra.
page-real-game = Preparar una partida real
page-hard-cards = Me cuesta leer estas cartas. Enséñame algunas y lo haré mejor.
page-camera-refused = El móvil no da acceso a su cámara. Permítelo en los ajustes del navegador para este sitio.
page-get-voice = Descargar la voz natural
page-getting-voice = Descargando la voz natural. Podéis jugar mientras tanto.

page-motto = Vosotros sacáis las cartas. Yo llevo la cuenta.
page-go-on = Seguir con la última partida
page-play-again = Jugar otra vez
page-against = {$first} contra {$last}
page-set-up = Preparar una partida
page-set-up-detail = Cámara, nombres y reglas
page-past-games = Partidas anteriores
page-for-the-blind = Para quien no puede ver
page-for-the-blind-told = Diré cada carta en voz alta. Pulsa L para oír otra vez lo último, y S para el marcador.
page-steps = Pasos
page-step-camera = Cámara
page-step-players = Jugadores
page-step-rules = Reglas
page-step-seats = Sitios
page-start = Empezar la partida
page-camera-where = ¿Dónde pondrás la cámara?
page-camera-without = Jugar sin cámara
page-camera-without-told = Sin cámara, tocas cada carta en la pantalla cuando sale. Yo sigo llevando la cuenta y narrando la partida.
page-camera-use-phone = Usar un móvil como cámara
page-camera-phone = Un móvil
page-camera-none = Sin cámara: tocar las cartas
page-placements = Elige dónde ponerla
page-laptop-lid = Inclina la tapa del portátil
page-laptop-lid-told = Bájala hasta que vea la mesa.
page-phone-on-a-box = Un móvil sobre una caja
page-phone-on-a-box-told = Apóyalo en una caja de cereales, mirando abajo.
page-overhead = Una cámara desde arriba
page-overhead-told = Sujétala a una lámpara o un estante. Es lo mejor.
page-deck-standard = De póquer (J Q K A)
page-deck-french = Francesa (V D R 1)
page-deck-german = Alemana (B D K)
page-deck-dutch = Neerlandesa (B V H)
page-deck-choose = Elegir esa baraja
page-teach = Enséñame tu baraja
page-teach-told = Te pediré unas pocas cartas, y más solo si las leo mal.
page-teach-name = Un nombre para esta baraja
page-teach-my-deck = mi baraja
page-teach-begin = Empezar
page-teach-left = (quedan: {$count})
page-teach-skip = Mi baraja no tiene esa carta
page-mat = Imprimir un tapete
page-area-told = Arrastra sobre la imagen para marcar la zona que debo mirar.
page-area-whole = Usar toda la imagen
page-edge-left = Borde izquierdo
page-edge-top = Borde superior
page-edge-right = Borde derecho
page-edge-bottom = Borde inferior
page-view = La imagen de la cámara
page-view-waiting = Esperando la imagen…
page-view-sees = La cámara ve: {$cards}
page-view-sees-nothing = La cámara no ve cartas
page-view-too-dark = muy oscura
page-view-too-small = muy pequeña
page-view-too-large = muy grande
page-view-too-slanted = muy inclinada
page-view-edge = en el borde
page-view-glare = reflejo
page-seats-title = Poned una carta, por turnos
page-seat-found = {place} en la imagen
page-seat-saved = la última vez, {page-seat-found}
page-seat-seen = carta vista
page-seat-waiting = esperando una carta
page-seats-then = Luego recoged las cartas y empezad.
page-seats-skip-saved = Si os saltáis esto, cada cual se sienta como la última vez.
page-seats-skip = Si os saltáis esto, la primera jugada decide los sitios.
page-seats-again = Repetirlo

page-rules-title = Elige las reglas
page-house-rules = Reglas de la casa
page-voice-and-mood = Voz y tono
page-hear-voice = Oír la voz
page-usual = Lo habitual
page-own-limit = U otro límite, en minutos
page-also-changed = Para que encaje, también he cambiado: {$labels}.
page-length-limit = Con estas reglas, la partida suele durar hasta el límite: {$time}.
page-length-endless = Con estas reglas, la partida puede no acabar nunca. Pon un límite de tiempo.
page-length = Con estas reglas, la partida suele durar cerca de {count-minutes}.
page-label-preset = Empezar con
page-label-names = ¿Quién juega?
page-label-players = {page-label-names}
page-label-say = Se pronuncia (si lo digo mal)
page-label-seats = {page-step-seats}
page-label-deck = Baraja
page-label-area = Zona de juego
page-label-variant = Qué gana
page-label-x = x vale
page-label-y = y vale
page-label-cards = Cartas en la baraja
page-label-face-down = Boca abajo en una guerra
page-label-jokers = Comodines
page-label-war-between = Quién va a la guerra
page-label-running-out = ¿Faltan cartas en una guerra?
page-label-time-limit = Límite de tiempo
page-label-at-limit = Al acabarse el tiempo
page-label-tie-break = Si entonces hay empate
page-label-on-loop = Si la partida se repite
page-label-late = Una carta tardía
page-label-piles = Ventaja: cartas de cada cual
page-label-best-of = Partidas por encuentro
page-label-ante = Fichas por partida
page-label-stakes = Quien pierde…
page-label-forfeit = Quien pierde una batalla…
page-label-single-pass = Una sola vuelta a la baraja
page-label-faces-ten = Las figuras valen diez
page-label-teams = Equipos: 1 y 3 contra 2 y 4
page-label-fouls = Faltas
page-label-mood = Tono
page-label-theme = Tema
page-label-think = Dejar que respondan primero
page-label-voice = Voz
page-label-device = Altavoz
page-label-rate = Velocidad
page-label-volume = Volumen
page-label-countdown = Contar «un, dos, tres, ya»
page-label-sounds = Tambores y fanfarrias
page-example-stakes = friega los platos
page-example-forfeit = salta a la pata coja
page-preset-classic = Clásica
page-preset-classic-told = Toda la baraja, tres boca abajo.
page-preset-quick = Rápida
page-preset-quick-told = Media baraja, diez minutos.
page-preset-little-kids = Peques
page-preset-little-kids-told = Una vuelta, y yo lo explico.
page-preset-classroom = En clase
page-preset-classroom-told = Multiplicad dos cartas y responded antes.
page-running-out-last-card = Saca tu última carta
page-running-out-last-card-told = Pon las que puedas y guarda una para sacar.
page-running-out-lose = Pierdes la guerra
page-running-out-lose-told = Tus cartas van al bote.
page-running-out-reshuffle = Baraja lo ganado
page-running-out-reshuffle-told = Las cartas ganadas esperan en otro montón.
page-minutes = {$count} min
page-time-limit-hour = 1 hora
page-time-limit-off = Sin límite
page-variant-classic = La carta alta
page-variant-peace = La carta baja (Paz)
page-variant-two-beats-ace = La carta alta, pero el dos gana al as
page-variant-double = Dos cartas: el total más alto
page-variant-add = Dos cartas sumadas, el as vale uno
page-variant-multiply = Dos cartas multiplicadas
page-variant-fraction = Dos cartas como fracción
page-variant-decimal = La carta entre 13, en decimal
page-variant-algebra = Álgebra: J es x, Q es y, K es x + y
page-variant-race-multiply = Carrera: multiplicar las dos cartas
page-variant-race-add = Carrera: sumar las dos cartas
page-variant-race-subtract = Carrera: hallar la diferencia
page-jokers-off = Fuera
page-jokers-high = Los más altos
page-jokers-low = Los más bajos
page-war-between-tied = Solo quienes empatan
page-war-between-everyone = Todo el mundo
page-at-limit-count = Gana el montón mayor
page-at-limit-draw = {page-draw}
page-at-limit-reshuffle = Barajar y seguir
page-tie-break-sudden-death = Muerte súbita
page-tie-break-draw = {page-draw}
page-on-loop-reshuffle = Todo el mundo baraja
page-on-loop-draw = {page-draw}
page-late-off = Cuenta
page-late-1s = Repetir si pasa de 1 segundo
page-late-2s = Repetir si pasa de 2 segundos
page-fouls-on = Avisar con cariño
page-fouls-off = No decir nada
page-best-of = {$count ->
    [one] Solo una
   *[other] Al mejor de {$count}
}
page-mood-normal = Normal
page-mood-speed = Rápido: solo los grandes momentos
page-mood-calm = Tranquilo: suave y sin marcador
page-mood-teach = Didáctico: explica cada batalla
page-mood-dramatic = Dramático
page-mood-describe = Descriptivo: para quien no puede ver
page-theme-plain = Sencillo
page-theme-knights = Caballeros
page-theme-pirates = Piratas
page-theme-space = Espacio
page-think-off = No
page-think-5s = Durante 5 segundos
page-think-10s = Durante 10 segundos
page-think-sweep = Hasta que se recojan las cartas

page-connect = Conectar un móvil
page-connect-point = Apunta a este código con la cámara del móvil.
page-connect-accept = Acepta el aviso del navegador, una vez.
page-connect-allow = Permite el uso de la cámara.
page-connect-code = Código QR de la dirección de abajo
page-connect-waiting = Esperando un móvil…
page-connected = ✓ Se ha conectado un móvil.
page-connect-help = El móvil no se conecta
page-connect-new-code = Crear otro código
page-try-again = Reintentar
page-sign-warning = El móvil avisa de que la conexión no es privada.
page-cure-warning = Es normal, porque este ordenador ha creado su propio certificado. En iPhone, toca Mostrar detalles y visita el sitio web. En Android, toca Configuración avanzada y Acceder.
page-sign-firewall = La página no carga.
page-cure-firewall = Puede ser el cortafuegos del ordenador. Permite que Python acepte conexiones en redes privadas.
page-sign-guest = Estás en una wifi de invitados, de hotel o de colegio.
page-cure-guest = Esas redes aíslan los aparatos. Conecta los dos a la misma wifi de casa.
page-sign-hotspot = Nada de eso funciona.
page-cure-hotspot = Activa el punto de acceso del móvil, conecta a él este ordenador y crea otro código. No gasta datos.
page-refused-address = Esa no es la dirección de este árbitro. Usa la que ha mostrado.
page-refused-site = Otros sitios no pueden usar el árbitro. Abre su propia página.
page-refused-link = Este enlace ha caducado. Escanea otra vez el código QR del ordenador.
page-refused-flood = Demasiadas peticiones. Espera un momento.

page-repeat = Repetir
page-repeat-hint = Repetir lo último que he dicho (L)
page-score = Marcador
page-score-hint = Decir el marcador (S)
page-pause = Pausa
page-play-on = Seguir
page-undo = Deshacer
page-redo = Rehacer
page-redo-hint = Recuperar lo deshecho
page-undo-flip = Anular la última jugada
page-undo-unread-flip = Anular la batalla no leída
page-undo-fix = Anular la carta corregida
page-undo-recount = Anular el recuento
page-undo-dispute = Anular la repetición
page-undo-time = Anular el final del tiempo
page-undo-end = Anular el final
page-undo-claim = Anular quién respondió antes
page-fix = Corregir
page-mute = Silenciar
page-unmute = Con voz
page-more = Más
page-clock-paused = en pausa
page-clock-played = de juego
page-clock-left = para el final
page-about = unas
page-cards = {$count ->
    [one] carta
   *[other] cartas
}
page-team = Equipo {$number}
page-games-won = Partidas ganadas
page-wins = Ganadas: {$count}
page-tokens = Fichas: {$count}
page-takes-it = Gana
page-at-war = En guerra
page-pot = {$count} {page-cards} en el bote
page-war-calm = guerra
page-tug-level = Tira y afloja: empate
page-tug-lead = Tira y afloja: {$count} de ventaja para {$name}
page-captions = Lo que dice el árbitro
page-keypad = Valores de las cartas
page-tap = Toca la carta de {$name}
page-took-it = Se la llevó {$name}
page-nothing-played = No se jugó nada
page-tell-card = Dime la carta de {$name}
page-reveal = Ver la respuesta
page-next-paused = En pausa
page-next-missed = ¿Me he perdido una batalla?
page-next-count = Contad los montones y anotad el recuento.
page-next-game = Barajad y repartid para la partida {$number}, y sacad carta.
page-next-flip = ¡Sacad carta!
page-next-deal = Repartid las cartas y sacad una.
page-lead = Cómo va la partida
page-chart = Cartas en mano: {$told}
page-chart-line = {$name}, de {$first} a {$last}

page-result = El resultado
page-won = ¡{$people ->
    [one] Gana
   *[other] Ganan
} {$name}!
page-match-won = ¡{$name} {$people ->
    [one] gana
   *[other] ganan
} el encuentro!
page-match-level = El encuentro acaba en empate
page-draw = Empate
page-abandoned = No se ha jugado ninguna carta
page-story-length = {$played} en {$time}.
page-story-leads = La ventaja cambió de manos {$count ->
    [one] una vez
   *[other] {$count} veces
}.
page-story-pot = El mayor bote fue de {$count} cartas.
page-story-chain = Una batalla necesitó {$count} guerras seguidas.
page-story-comeback = La victoria llegó tras remontar {$count} cartas.
page-rematch = Revancha
page-play-off = Desempate
page-watch-again = Ver otra vez
page-new-game = Preparar otra partida

page-crop = Lo que vio la cámara
page-card-was = La carta de {$name} era en realidad…
page-card-is = La carta de {$name} es…
page-card-first = Primera carta de {$name}
page-card-second = Segunda carta de {$name}
page-card-change = {$card} de {$name}: cambiar
page-fix-told = Toca la carta que he leído mal. La última batalla va primero.
page-earlier = Ver batallas anteriores
page-no-battles = Aún no hay batallas.
page-no-longer-fits = Ya no encaja
page-flip-war = Guerra
page-flip-won = Ganó {$name}
page-no-flip-due = Ahora no toca sacar carta.
page-counts = Anotar el recuento
page-counts-told = Contad las cartas que tiene cada cual.
page-counts-told-pot = Contad las cartas que tiene cada cual, sin las de la mesa.
page-counts-moved-on = La partida ha avanzado, así que he vuelto a poner mis cuentas. Revísalas.
page-counts-query = Eso suma {$sum} cartas, pero yo cuento {$total}. ¿Seguro?
page-counts-save = Guardar el recuento
page-counts-insist = Sí, guardar este recuento
page-rules = Las reglas de esta partida
page-missed = Anotar una batalla perdida
page-reflip = Repetir esa jugada
page-voice-on = Oír la voz en este aparato
page-voice-off = Quitar la voz de este aparato
page-report = Informar de un problema
page-report-saved = El informe está guardado
page-report-video = Contiene los últimos 20 segundos de vídeo y el registro de la partida.
page-report-log = Contiene el registro de la partida. No había imagen que guardar.
page-report-stays = Se queda en el ordenador hasta que lo envíes a alguien.
page-end-game = Terminar la partida
page-end-game-ask = ¿Terminar ya la partida?
page-end-game-told = Gana el montón mayor. Se puede deshacer.
page-end-game-of-match-told = El montón mayor gana esta partida, y cuenta para el encuentro. Se puede deshacer.
page-end-match = Terminar el encuentro
page-end-match-ask = ¿Terminar ya el encuentro?
page-end-match-told = Se lleva el encuentro quien haya ganado más partidas. La partida en curso no cuenta. Se puede deshacer.
page-end-it = Terminar
page-leave = Volver a la preparación
page-in-english = Algo ha fallado, y solo sé decirlo en inglés: {$text}


trouble-moved-on = La partida avanzó justo antes, así que no lo he hecho. Mira la mesa y prueba otra vez.
trouble-no-game = No hay ninguna partida en marcha. Empieza una.
trouble-stopped = War Companion se ha detenido. Ábrelo otra vez en el ordenador.
trouble-game-over = La partida ha terminado. Deshaz o anota el recuento primero.
trouble-settled = Esa duda ya está resuelta. Si las cuentas están mal, corrígelas.
trouble-card-gone = Esa carta ya no está. Anota la batalla entera.
trouble-flip-gone = Esa jugada ya no es de esta partida. Elige otra.
trouble-old-game = Esa jugada es de una partida terminada. Solo se puede corregir la última.
trouble-no-draw = No hay empate que resolver. El desempate sigue a una partida de Peques empatada.
trouble-cannot-be = --{$option} no puede ser {$value}.
trouble-range = Pon un número de {$least} a {$most}.
trouble-whole-number = Pon un número entero.
trouble-too-long = Usa como mucho {$most} caracteres.
trouble-character = Tiene un carácter que no se puede mostrar. Escríbelo otra vez.
trouble-piles = Pon un número entero por persona, como 30,22.
trouble-counts = Pon un número entero de cartas por persona.
trouble-piles-differ = El número de jugadores no coincide: {$first} indica {$one} y {$last} indica {$other}. Iguálalos.
trouble-piles-empty = --piles debe dar cartas al menos a dos bandos.
trouble-piles-total = Los números deben ser de 0 en adelante y sumar entre 1 y {$most} cartas.
trouble-few-cards = {$cards} cartas son pocas para {$players} personas. Da al menos una a cada cual.
trouble-time-limit = --time-limit debe ir de 1 segundo a 24 horas.
trouble-deck-name = El nombre de la baraja necesita de 1 a {$most} letras. Elige otro.
trouble-deck-built-in = La baraja {$name} viene de serie y no se puede cambiar. Elige otro nombre.
trouble-no-such-camera = Esa cámara no existe. Elige una de la lista.
trouble-camera-busy = La cámara {$number} no da imagen: está ocupada, o este programa no tiene permiso.
trouble-camera-allow = Cierra otros programas que la usen y permite el acceso en los ajustes del sistema.
trouble-no-network = Este ordenador no está en ninguna red. Conéctalo a la wifi o al punto de acceso del móvil y prueba otra vez.
trouble-report = No puedo guardar el informe en {$folder} ({$reason}). Libera espacio.
trouble-unsaved = Mientras tanto, la partida sigue sin guardarse.
trouble-set-aside = {$file} estaba dañado y se ha apartado como {$name}. Configúralo otra vez.
trouble-voice-offline = No puedo descargar la voz natural: no hay conexión, o se ha cortado.
trouble-voice-forbidden = No puedo descargar la voz natural mientras HF_HUB_OFFLINE esté activado.
trouble-voice-site = No puedo descargar la voz natural: su sitio responde {$status}.
trouble-voice-wrong = No puedo descargar la voz natural: la red ha enviado otra cosa.
trouble-voice-instead = Uso la voz del sistema.
trouble-no-speaker = No hay altavoz, así que la partida sigue por escrito. Para oírla, conecta uno.
trouble-no-portaudio = Falta PortAudio, así que la partida sigue por escrito.
trouble-no-engine = Ningún motor de voz responde, así que la partida sigue por escrito.
trouble-install-package = Para oírla, ejecuta: sudo apt install {$package}
trouble-install-voice = Para oírla, instala una voz en los ajustes del sistema.
trouble-no-device = No existe el altavoz {$name}, así que uso el habitual. Hay estos: {$names}.
trouble-no-voice = Ninguna voz de este ordenador habla {$name}. Descarga la voz natural desde el menú.
trouble-journal = No puedo usar las partidas guardadas en {$file} ({$reason}).
trouble-journal-folder = Pon en WAR_COMPANION_HOME una carpeta con permiso de escritura y con espacio.
trouble-journal-damaged = {$file} estaba dañado. He conservado lo que se podía leer, y hay una copia en {$name}.
