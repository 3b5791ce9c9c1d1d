## Errors and warnings

error-system = {$code ->
    [ENOSPC] no queda espacio
    [EACCES] acceso denegado
    [EROFS] es de solo lectura
    [ENOENT] no se encuentra
   *[other] error {$code}
}
error-counts-given-by = {$given_by ->
    [recount] El recuento
   *[flag] {$given_by}
}
error-cannot-be = {$flag} no puede ser {$value}. {$hint}
error-no-option = La opción {$name} no existe. Recarga la página.
error-hint-time-limit = Pon una duración como 30m, 90s o 1h30m.
error-hint-seconds = Pon una duración como 2s.
error-hint-think = Pon una duración como 5s.
error-hint-choices = Elige entre: {$choices}.
error-hint-switch = Actívalo o desactívalo.
error-hint-whole-number = Pon un número entero.
error-hint-too-long = Usa como mucho {$most} caracteres.
error-hint-character = Tiene un carácter que no se puede mostrar. Escríbelo otra vez.
error-hint-file-name = Pon un nombre de hasta 1000 caracteres.
error-hint-name-lines = Pon un nombre por línea, sin comas ni tabuladores, o todos en una línea.
error-hint-names = Pon un nombre a cada persona, con comas, como Ana,Ben.
error-hint-same-name = Hay un nombre repetido. Distínguelos, por ejemplo con una inicial.
error-hint-seats = Da a cada persona un lado distinto de la imagen.
error-hint-counts = Pon un número entero por persona, como 30,22.
error-hint-area = Elige una zona de al menos una décima parte de la imagen, de ancho y de alto.
error-out-of-range = {$flag} no puede ser {$value}. Pon un número de {$least} a {$most}.
error-not-a-choice = {$flag} no puede ser {$value}. {error-hint-choices}
error-time-limit = --time-limit debe ir de 1 segundo a 24 horas.
error-late = --late debe ir de 0,1 a 60 segundos.
error-best-of = --best-of no puede ser {$value}. Pon un número impar, como 3 o 5.
error-not-with-variant = {$flag} no va con lo elegido en --variant. Cambia una de las dos cosas.
error-teams-of-four = --teams necesita cuatro personas, no {$players}. Cambia una de las dos cosas.
error-race-for-two = Una carrera es para dos personas, no para {$players}. Cambia --variant.
error-few-cards = {$cards} cartas son pocas para {$players} personas. Da al menos una a cada cual.
error-single-pass-reshuffle = Con --single-pass las cartas ganadas no vuelven, así que no se pueden barajar en --running-out. Cambia una de las dos cosas.
error-piles-for-one-team = --piles debe dar cartas a los dos equipos.
error-piles-for-one = --piles debe dar cartas al menos a dos personas, como 30,22.
error-counts-for-each = {error-counts-given-by} necesita un número para cada una de las {$players} personas, pero tiene {$given}.
error-counts-total = {error-counts-given-by} necesita números de 0 en adelante que sumen entre 1 y {$most} cartas.
error-not-a-number = Eso no es un número. Pon uno como 56 o 0,54.
error-first-unknown = Di primero quién respondió antes, y luego voltea.
error-flip-gone = Esa jugada ya no es de esta partida. Elige otra.
error-correction-size = Una corrección cambia las cartas de una jugada, pero no cuántas son. Para eso, deshazla.
error-joker-chosen = No se juega con comodines. Elige otra carta.
error-joker-flipped = No se juega con comodines. Quita el comodín o cambia --jokers.
error-battle-gone = Esa batalla ya no es de esta partida. Anota el recuento.
error-flip-size = Esta jugada necesita, por orden, este número de cartas: {$counts}.
error-nothing-to-answer = No hay cartas esperando respuesta. Voltea primero.
error-no-such-seat = Esa persona no juega. Elige a alguien de la mesa.
error-face-down = Las cartas boca abajo necesitan un número de 0 en adelante por persona.
error-who-was-first = ¿Quién respondió antes? Di {$names} o ambos, no {$typed}.
error-card-missing = Falta una carta después del «+». Une dos cartas, como 3S+4H.
error-not-a-card = {$typed} no es una carta. Las cartas se escriben como KH, 10S o 7.
error-card-count = El número de cartas no es correcto. Espero {$wanted}, como {$example}.
error-cards-from = {$count} de {$name}
error-flag-means = {$flag} indica {$count}
error-players-differ = El número de jugadores no coincide: {$said}. Iguálalos.
error-two-to-four = Pueden jugar de 2 a 4 personas, pero {$said}. Cámbialo.
error-resume-differs = La partida empezó con otro valor en {$flag}. Déjalo como estaba o empieza una nueva.
error-rate = --rate no puede ser {$value}. Pon de 80 a 400 palabras por minuto.
error-think = --think debe ir de 1 a 120 segundos.
error-think-with-speed = --think hace esperar, así que no va con la opción rápida de --mood. Cambia una de las dos cosas.
