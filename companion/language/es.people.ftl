### Spanish, written by a language model.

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
race-who-was-first = No he visto quién lo ha dicho antes. Pedid a una persona mayor que toque el nombre en la pantalla.
undone-claim = He anulado quién respondió antes.
redone-claim = Esa respuesta vuelve a contar.
answer-right =
    ¡{$name}, correcto!
    ¡{$name}, eso es!
    ¡{$name}, muy bien!
answer-wrong = {$name}, casi.
answer-again = {$name}, casi. Prueba otra vez.
tournament-round = {$left ->
    [0] La final
    [1] Semifinal
   *[other] Ronda {$round}
}
tournament-opening = {$title}. {tournament-round}: {$first} contra {$second}.
tournament-call = ¡{$first} y {$second}, a la mesa! {tournament-round}.
tournament-again = Tras un empate se juega otra vez. ¡{$first} y {$second}, barajad y repartid!
tournament-does-not-count = Esta partida ya no cuenta para el torneo: su cruce está decidido o el cuadro ha cambiado.
tournament-set-aside = Eso cambia quién juega después. {$first} contra {$second} queda sin efecto, salvo que al final se enfrenten.
replay-not-counted = Es la grabación de una partida ya jugada, así que no se cuenta otra vez.
tournament-champion = {$people ->
    [one] ¡{$name} gana el torneo {$title}!
   *[other] ¡{$name} comparten el título de {$title}!
}
players-unknown = Aquí no ha jugado nadie que se llame {$name}. Elige un nombre de la lista.
players-bad-name = Eso no sirve como nombre. Escribe uno de hasta {$count} caracteres, sin coma ni punto y coma.
players-bad-picture = Ese dibujo no existe. Usa uno de estos: {$pictures}.
players-taken = Ya hay alguien que se llama {$name}. Elige otro nombre, o une a las dos personas.
players-listed-twice = {$name} está dos veces en la lista. Distínguelos, como Sam Grande y Sam Pequeño.
players-same = Los dos nombres ya son de {$name}. Elige a dos personas distintas.
players-have-met = {$name} y {$other} coincidieron en una partida, así que no son la misma persona. Cambia un nombre.
players-both-played = Tanto {$name} como {$other} han jugado en {$title}. Manda repetir los cruces de un nombre, o borra ese torneo, y luego únelos.
players-file-stays = No se puede borrar {$file}, que quizá contenga el nombre: {$reason}. Bórralo tú y vuelve a intentarlo.
replay-cannot-count = Ese vídeo es la grabación de una partida ya jugada y no puede contar otra vez. Quita --resume y --tournament.
tournament-in-play = Esas personas están en otra mesa, en otra copia de War Companion. Termina antes ese cruce, o ciérralo allí.
tournament-too-few = Un torneo necesita {$fewest} participantes, así que no se puede quitar a {$name}. Sí puede irse.
tournament-too-late = Ya se ha empezado a jugar, así que no se puede quitar a {$name} del cuadro. Sí puede irse.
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
players-delete-told = Se borrará a {$name} del ordenador: su nombre, su imagen, sus respuestas y sus marcas, y las copias de archivos dañados. Los demás conservan sus partidas y sus puestos, contra «—». No se puede deshacer.
players-delete-texts = Estos textos contienen el nombre. Marca los que se refieren a {$name}, para quitarlo.
players-some-hidden = Se ven {$shown} de {$count}.
players-show-all = Ver a todos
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
answer-marked-again = Otra vez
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
report-no-sums = Ninguna cuenta respondida
report-takings = Las cartas fueron a quien tocaba {$right} de {$count} veces.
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
tournament-newcomers = Más nombres, uno por línea o separados por comas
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
tournament-replay-ask = ¿Jugar otra vez {$first} contra {$second}?
tournament-replay-told = El torneo olvida este resultado, o la partida en curso. Esa partida sigue entre las anteriores.
tournament-replay-it = Sí, jugarlo otra vez
tournament-take-out = Quitar a {$name}
tournament-take-out-told = El cuadro se rehace sin {$name}. No se puede deshacer.
tournament-level-cards = Las cartas entre paréntesis son de los cruces entre quienes empatan a victorias. Solo esas deciden un puesto.
tournament-change-ask = ¿Cambiar también los cruces posteriores?
tournament-change-them = Sí, cambiarlos
tournament-changes = Alguien se va, o se cancela
tournament-leave-told = Quien se va conserva sus resultados y pierde los cruces que no haya jugado.
tournament-leave = {$name} se va
tournament-rejoin = {$name} vuelve
tournament-delete = Borrar el torneo
tournament-delete-told = Se olvidan su cuadro y sus resultados. Sus partidas siguen entre las anteriores.
