## Their own deck, and more sums

deal-keep-only = Jugad solo con estas cartas: {$ranks}.
rule-ace-low = El as vale uno.
card-low-ace = uno
unsure-not-in-play = {$name}, esa carta no es de este juego. Apártala y saca otra.
aim-subtract = Sacad dos cartas por persona y restad la menor de la mayor. Gana el resultado más alto. El as vale uno.
aim-place-value = Sacad dos cartas por persona. La mayor son las decenas, y la otra las unidades. Gana el número más alto. El as vale uno.
page-variant-subtract = Dos cartas: la mayor menos la menor
page-variant-place-value = Dos cartas como decenas y unidades
page-number-cards = Solo cartas con número, y el as vale uno
page-label-ranks = Cartas en juego, como A-10 o 2-6,K
page-label-ace = El as
page-ace-high = Es la carta más alta
page-ace-low = Vale uno
error-ranks = --ranks no puede ser «{$text}». Indica dos valores o más, de menor a mayor, como A-10 o 2-6,K.
error-ranks-and-variant = --variant {$variant} necesita cartas de una cifra, así que --ranks debe estar dentro de {$ranks}. Cambia una de las dos.
error-ranks-and-cards = Los valores {$ranks} suman {$count} cartas, así que no valen con --cards {$given}. Quita esa opción.
error-ranks-and-piles = Los valores {$ranks} suman {$count} cartas, y --piles tiene más. Indica montones más pequeños.
error-not-in-play = El valor {$rank} no está en este juego, que tiene {$ranks}. Quita esa carta o elige otra.
error-tables = --tables no puede ser «{$text}». Indica tablas del 1 al {$most}, como 6-9 o 2,5,10.
error-tables-and-players = --tables necesita unas tablas para todos, o unas para cada una de las {$count} personas, separadas por barras, como 6-9/2-5.
aim-times-table = Yo os digo un número. Sacad una carta y multiplicadla por él. Gana el resultado más alto. El as vale uno.
factor = {$name}, por {$factor}.
factor-for-all = Todo el mundo, por {$factor}.
page-variant-times-table = Tablas: una carta por un número que digo yo
page-label-tables = Tablas, como 6-9, o 6-9/2-5 para cada persona las suyas


## With no grown-up

unsure-recount = Tengo que comprobar mis cuentas.
recount-lay = {$name}, pon todas tus cartas boca arriba, una encima de otra. Ve despacio y cuenta conmigo.
recount-lay-if-any = {$name}, si te quedan cartas, ponlas boca arriba, una encima de otra. Si no, espera un poco.
recount-any-more = Si tienes más, ponlas encima.
recount-done = Gracias, {$name}. En total, {$count}.
recount-with-missed = Gracias, {$name}. Con {$missed ->
    [one] una que se me escapó
   *[other] {$missed} que se me escaparon
}, en total, {$count}.
recount-turn-over = Dad la vuelta a esas cartas y seguid jugando.
recount-on-screen = Pedid a una persona mayor que cuente los montones y ponga los números en la pantalla.
flip-if-any = {$name}, {$people ->
    [one] saca una carta. Si no te quedan, espera un poco.
   *[other] sacad una carta. Si no os quedan, esperad un poco.
}
no-cards-left = {$name} ya no {$people ->
    [one] tiene
   *[other] tienen
} cartas que sacar.
call-back = {$name}, {$people ->
    [one] ¡vuelve a la mesa y saca una carta!
   *[other] ¡volved a la mesa y sacad una carta!
}
last-call = {$name}, {$people ->
    [one] saca
   *[other] sacad
} una carta para seguir jugando. Dentro de un minuto gana el montón más grande.
nobody-came = Nadie saca cartas, así que la partida termina aquí.
welcome-back = ¡Hola otra vez! La partida sigue.
deal-again = Para jugar otra vez, mezclad todas las cartas y repartidlas.
deal-first = Esa partida ha terminado. Primero mezclad todas las cartas y repartidlas.
play-off = Toca un desempate, con {$cards} por persona.
play-off-how = Haced un montoncito de {$cards} por persona, boca abajo. Luego sacad una.
deal-head-start = Luego, como ventaja, {$givers} {$people ->
    [one] da
   *[other] dan por persona
} {$cards} a {$name}.
rule-play-for = Jugaremos durante {$time}, una partida tras otra.
sitting-over = Esa fue nuestra última partida.
sitting-won = ¡Hoy {$people ->
    [one] gana
   *[other] ganan
} {$name}!
kind-games = Y bien jugado, {$side}: {$people ->
    [one] has
   *[other] habéis
} ganado {$games}.
foul-waved-off = Perdona, {$name}. Me he equivocado yo.
mended-no-foul = Esa falta no cuenta.
page-wave-off = No ha sido así
page-do-wrong-taker = {$name}, dale esas cartas a {$owner}.
page-do-face-down = {$name}, en una guerra pon {$due} boca abajo.
page-do-replayed = {$name}, pon las cartas ganadas debajo de tu montón.
page-next-lay-out = {$name}, pon tus cartas boca arriba, una sobre otra.
page-deal-again = O repartid otra vez y sacad carta.
page-or-flip = O sacad carta sin más.
page-play-for = Jugar diez minutos, una partida tras otra
page-label-play-for = Jugar un tiempo fijo
page-label-head-start = Ventaja para
error-no-foul = No hay ninguna falta que anular. Si las cuentas están mal, corrígelas.
error-play-for = --play-for debe estar entre 1 segundo y 24 horas. Indica un tiempo como 10m.
error-play-for-and-best-of = --play-for y --best-of deciden cuántas partidas se juegan. Deja solo una opción.
error-head-start-who = --head-start no puede ser {$name}, que no juega. Elige entre: {$names}.
error-head-start-and-piles = --head-start y --piles deciden cómo se reparte. Deja solo una opción.
page-fouls-strict = Decirlas, y repetir si se reutiliza una carta
error-not-in-a-tournament = En un torneo no puede haber --head-start ni --play-for. Quita esas opciones.
