class-open = Toda una clase
class-title = Guerra de cálculo
class-opening = Abriendo el panel de la clase…

## The board

class-list = La clase
class-list-told = La lista se guarda en este ordenador para la próxima vez.
class-what = A qué se juega
class-tournament = Torneo: {$title}
class-tables = Tablas, como 6-9
class-own-tables = Tablas para un alumno
class-own-tables-told = Escribe un intervalo como 2-5 o una lista como 2,5,10. Con la casilla vacía valen las tablas de la clase.
class-length = El timbre suena tras
class-until-the-bell = Cuando yo lo toque
class-speak = Las mesas hablan
class-start = Empezar
class-start-another = Empezar otra sesión
class-bell = Tocar el timbre
class-bell-ask = ¿Terminar la sesión?
class-bell-told = Todas las partidas acaban ahora, y gana quien va delante.
class-is-over = Ha sonado el timbre.
class-scan = Escanéalo con cada tableta
class-no-tables = Cada tableta que escanea el código es una mesa. Acepta el aviso del navegador y permite la cámara.
class-wont-join = Una tableta no entra
class-cure-warning = El aviso de que la conexión no es privada es normal, porque este ordenador creó su propio certificado. En un iPad, toca Mostrar detalles y visita el sitio. En Android, toca Configuración avanzada y luego Acceder.
class-cure-guest = La wifi de un colegio suele aislar los dispositivos. Conecta este ordenador y las tabletas a un router o punto de acceso propio y crea un código nuevo. No hace falta internet.
class-table = Mesa {$number}
class-is-empty = Aún nadie
class-is-ready = Listos
class-progress = Batallas: {$battles} · Cuentas: {$answers}
class-game-over = Fin de partida
class-unseated = Sin mesa:
class-trouble-gone = Sin tableta
class-trouble-help = Pide ayuda
class-trouble-picture = Sin imagen
class-trouble-question = Hay una duda
class-trouble-misses = Muchos fallos
class-trouble-idle = No juegan
class-helped = Ya les he ayudado
class-clear = Dejar la mesa libre
class-remove = Quitar esta tableta
class-clear-told = Quien deja una mesa conserva sus respuestas. Si se sientan juntos en otra, su partida sigue allí.
class-slow = Este ordenador no da abasto: cada mesa tiene solo {$rate} imágenes por segundo y puede perderse una jugada. Cierra otros programas o deja que algunas mesas marquen sus cartas.
class-full = La clase está llena: un ordenador puede vigilar {$count} mesas como mucho. Id a otra mesa, o pedid al profe que quite una tableta que no se use.
class-ring-first = Hay una sesión en marcha. Toca antes el timbre.
class-one-set = Indica un solo grupo de tablas, como 6-9. En el panel, un alumno puede tener las suyas.
class-no-game-here = En una clase se juega en las tabletas.

## A tablet

class-who = ¿Quién está en esta mesa? Tocad dos o tres caras.
class-no-faces = Nadie espera mesa.
class-aim = Colocad la tableta para que vea las cartas. Quien tocó primero se sienta a la izquierda de esta imagen, y los demás siguen como las agujas del reloj.
class-ready = Estamos listos
class-change = Cambiar de jugadores
class-await-start = Repartid las cartas y esperad al profe.
class-await-tie = Aquí saldrán los nombres de la próxima pareja.
class-thanks = ¡Bien jugado!
class-tablet-paused = Dejad las cartas y escuchad.
class-tablet-over = Ha sonado el timbre. Recoged las cartas.
class-help = Ayuda
class-help-asked = Ya viene ayuda
class-use-camera = Usar la cámara
class-use-taps = Marcar las cartas
class-no-camera = Esta tableta no da cámara, así que marcad las cartas.
class-lost = No se llega al ordenador del profe. La partida está guardada y volverá sola.
class-not-a-table = Esta tableta ya no es una mesa. Vuelve a cargar la página para entrar.
class-two-or-three = Tocad dos o tres caras, en una mesa sin partida.
class-sits-elsewhere = {$name} está en la mesa {$number}.
class-finish-first = Terminad antes esta partida, o preguntad al profe.
class-ask-the-teacher = Una mesa no puede hacer eso ahora. Preguntad al profe.

## The report

class-report = Informe de la clase
class-worksheets = Fichas
class-which-lessons = Qué sesiones
class-of-lesson = Esta sesión
class-of-all = Todas las sesiones
class-most-missed = Lo más fallado
class-missed-by = lo fallan {$missed} de {$count}.
class-given = Dijeron {$given}
class-needs-help = Quién necesita ayuda
class-only-took = Cogieron cartas sin dar ninguna cuenta: {$names}
class-sums-right = Cuentas bien
class-cards-right = Cartas cogidas
class-cards-told = Cartas cogidas: cuántas veces las cogió quien debía. No puntúa ninguna cuenta.
class-pupils-who-missed = Alumnos que la fallan
class-more-facts = Cuentas que solo están en el CSV: {$count}
class-no-answers = Nadie ha respondido todavía.
class-no-misses = Nadie ha fallado ninguna cuenta.
