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
error-blocked = Windows bloquea una biblioteca que War Companion necesita. En Seguridad de Windows, en Control de aplicaciones y navegador, desactiva el Control inteligente de aplicaciones. En un ordenador del colegio, pregunta a quien lo administre.
error-no-runtime = Para leer las cartas, a Windows le falta una versión actual de Visual C++. Instálala desde {$address} y vuelve a empezar.
error-theme = El tema {$name} no está o tiene un error. Elige otro o revisa su archivo.
error-journal = No puedo usar las partidas guardadas en {$file}. Pon en WAR_COMPANION_HOME una carpeta con permiso de escritura y con espacio.
error-journal-full = No queda espacio para las partidas guardadas en {$file}. Libera espacio en el disco.
error-journal-busy = Otro programa bloquea las partidas guardadas en {$file}. Ciérralo.
error-journal-damaged = {$file} está dañado. Muévelo a otro sitio o pon otra carpeta en WAR_COMPANION_HOME.
error-traces-stay = Otro programa está leyendo {$file}, así que quedarán rastros hasta que se cierre.
error-newer-format = {$file} viene de un War Companion más nuevo. Actualiza este para abrirlo.
error-file-unsaved = No puedo guardar {$file} ({$cause}). Libera espacio o pon otra carpeta en WAR_COMPANION_HOME.
error-file-unread = No puedo leer {$file} ({$cause}). Sigo sin ese archivo.
error-set-aside = {$file} estaba dañado y se ha apartado como {$name}. Configúralo otra vez.
error-journal-rebuilt = {$file} estaba dañado. He conservado lo que se podía leer, y hay una copia en {$name}.
error-no-such-game = La partida {$game} no existe. Elige una de las anteriores.
error-battles-damaged = Las batallas de la partida {$game} están dañadas. Su resultado sigue en el historial.
error-nothing-to-resume = No hay ninguna partida sin terminar. Empieza una nueva.
error-not-unfinished = No hay una partida {$game} sin terminar. Elige una que no haya acabado.
error-record-damaged = El registro de la partida {$game} está dañado. Empieza una nueva y anota las cartas en --piles.
error-tie-for-two = Cada encuentro es para dos personas. Quita --teams y pon --piles para dos.
error-video-too-large = {$name} es mayor que 8K. Guárdalo más pequeño.
error-not-a-video = {$name} no es un vídeo legible, o está cortado. Usa un archivo completo, como un MP4.
error-one-picture = {$name} es una sola imagen. Usa un vídeo.
error-video-breaks-off = {$name} se corta a los {$played} de {$length} segundos. Cópialo otra vez para ver el resto.
error-model-damaged = El modelo {$file} está dañado. Instala War Companion otra vez.
error-file-missing = Falta {$file} en esta instalación. Instala War Companion otra vez.
error-camera-asking = macOS pregunta si se puede usar la cámara. Permítelo y elígela otra vez.
error-camera-denied = macOS no deja que este programa use la cámara. En Ajustes del Sistema, en Privacidad y seguridad, activa Terminal en Cámara. Luego vuelve a empezar.
error-not-a-picture = No puedo leer la imagen. Guárdala como JPEG, PNG o HEIC.
error-picture-too-large = La imagen tiene más de {$most} megapíxeles. Guárdala más pequeña.
error-photo-too-large = {$file} ocupa más de {$most} MB. Guarda la foto más pequeña.
error-file-unopened = No puedo abrir {$file} ({$cause}). Revisa el nombre.
error-cameras-present = Elige entre: {$cameras}.
error-cameras-absent = Conecta una cámara o usa un móvil.
error-no-camera = La cámara {$number} no existe. {$cure}
error-no-source = No hay ningún vídeo ni cámara con el nombre {$name}. {$cure}
error-dead-stream = No llega imagen de {$address}. Revisa la dirección, y que la aplicación de la cámara esté abierta.
error-camera-busy = La cámara {$number} no da imagen: está ocupada, o este programa no tiene permiso. Cierra otros programas que la usen y permite el acceso en los ajustes del sistema.
error-deck-name = El nombre de la baraja necesita de 1 a {$most} letras. Elige otro.
error-deck-built-in = La baraja {$name} viene de serie y no se puede cambiar. Elige otro nombre.
error-no-deck = La baraja {$name} no existe. Elige otra o enséñamela.
error-deck-card-damaged = {$file} estaba dañado y se ha apartado como {$name}. Enséñame esa carta otra vez.
error-deck-card-unread = No puedo usar {$file} ({$cause}). Enséñame esa carta otra vez.
error-deck-stays = No puedo borrar {$folder} ({$cause}). Revisa sus permisos.
error-settled = Esa duda ya está resuelta. Si las cuentas están mal, corrígelas.
error-not-in-battle = Esa persona no tenía carta en esta batalla. Elige una de las respuestas.
error-moved-on = La partida avanzó justo antes, así que no lo he hecho. Mira la mesa y prueba otra vez.
error-no-game = No hay ninguna partida en marcha. Empieza una.
error-stopped = War Companion se ha detenido. Ábrelo otra vez en el ordenador.
error-game-over = La partida ha terminado. Deshaz o anota el recuento primero.
error-card-gone = Esa carta ya no está. Anota la batalla entera.
error-card-is-in = Esa carta ya está anotada. Espera a la siguiente jugada o deshazla.
error-old-game = Esa jugada es de una partida terminada. Solo se puede corregir la última.
error-no-draw = No hay empate que resolver. El desempate sigue a una partida de Peques empatada.
error-counts = Pon un número entero de cartas por persona.
error-no-such-camera = Esa cámara no existe. Elige una de la lista.
error-no-network = Este ordenador no está en ninguna red. Conéctalo a la wifi o al punto de acceso del móvil y prueba otra vez.
error-voice-offline = No puedo descargar la voz natural: no hay conexión, o se ha cortado.
error-voice-forbidden = No puedo descargar la voz natural mientras HF_HUB_OFFLINE esté activado.
error-voice-site = No puedo descargar la voz natural: su sitio responde {$status}.
error-voice-wrong = No puedo descargar la voz natural: la red ha enviado otra cosa.
error-no-speaker = No hay altavoz, así que la partida sigue por escrito. Para oírla, conecta uno.
error-no-device = No existe el altavoz {$name}, así que uso el habitual. Hay estos: {$names}.
error-device-busy = No se puede abrir el dispositivo de salida {$name}, así que se usa el habitual. Cierra lo que lo esté usando.
error-report = No puedo guardar el informe en {$folder} ({$cause}). Libera espacio.
error-unsaved = {$error} Mientras tanto, la partida sigue sin guardarse.
error-voice-instead = {$error} Uso la voz del sistema.
error-no-voice = Ninguna voz de este ordenador habla {$name}. Descarga la voz natural desde el menú.
error-no-portaudio = Falta PortAudio, así que la partida sigue por escrito. {$system ->
    [linux] Para oírla, ejecuta: sudo apt install libportaudio2
   *[other] Para oírla, instala War Companion otra vez.
}
error-no-engine = Ningún motor de voz responde, así que la partida sigue por escrito. {$system ->
    [linux] Para oírla, ejecuta: sudo apt install espeak-ng
   *[other] Para oírla, instala una voz en los ajustes del sistema.
}
error-no-answer-due = Esa persona no tiene nada que responder. Espera a la siguiente jugada.
error-no-sum = No hay ninguna operación que resolver. Elige quién gana.
error-not-saved = No se pudo guardar una partida, así que falta en el historial o está incompleta.
error-not-at-this-table = Eso no se puede hacer en esta mesa. Usa la página de `war-companion play`.
error-without-theme = {$error} La partida sigue sin su tema.
error-tie-rules-fixed = Las reglas y los jugadores de {$name} se eligieron al crearlo. Quita esas opciones.
error-tie-not-begun = El siguiente cruce de {$name} no ha empezado. Quita --resume para empezarlo.
error-tie-starts-again = {$one} contra {$other} quedó sin terminar y empieza de nuevo. Para continuarlo, añade --resume.
error-follower-failed = Ha fallado algo que acompaña a la partida ({$kind}). La partida sigue.
error-address = --address no puede ser {$value}. Pon una de este ordenador, como 192.168.1.5.
error-certificate = No puedo crear el certificado para el móvil ({$cause}). Libera espacio.
error-recording-stops = No puedo escribir {$file}, así que la grabación se detiene. Libera espacio o graba en otro sitio.
error-recording-folder = No puedo grabar en {$folder} ({$cause}). Dale otra carpeta a --record.
error-listening = No puedo recibir conexiones en {$address} ({$cause}). Revisa --address.
error-port-taken = El puerto {$port} está ocupado, quizá por otra copia del programa. Ciérrala o pon otro --port.
error-message-too-large = Ese mensaje pasa de {$most} bytes. Envía menos.
error-bad-message = La página ha enviado algo que no entiendo. Recárgala.
error-phones-frame = La imagen del móvil
error-files-by-flag = Un archivo de tema o de voz solo se puede elegir en la línea de órdenes, al abrir el programa.
error-not-one-card = Eso no es una sola carta. Elige una.
error-demo-is-no-camera = La demostración no es una cámara. Elige una de la lista.
error-many-reports = Un informe admite hasta {$most} niños. Elige menos.
error-no-piper = Una voz natural necesita Piper, que no funciona en este ordenador.
error-voice-damaged = No puedo cargar la voz natural, así que uso la del sistema. Ejecuta: war-companion voice install
error-voice-unsaved = No puedo guardar la voz natural en {$folder} ({$cause}).
error-bad-voice = La voz {$name} no está o no responde. Elige otra. Mientras tanto uso la habitual.
error-audio-out-name = --audio-out no puede ser {$file}. Pon un nombre que acabe en .wav.
error-audio-out-place = No puedo escribir {$file} ({$cause}). Dale otro sitio a --audio-out.
error-audio-out-stops = El archivo de --audio-out se corta aquí ({$cause}). Libera espacio.
error-speaker-gone = El altavoz se ha desconectado, así que la partida sigue por escrito. Conéctalo otra vez para oírla.
error-theme-sound = No puedo reproducir {$file}, así que uso el sonido habitual. Dale al tema un archivo WAV, OGG o MP3.
error-no-room-for-speech = No queda sitio para la voz, así que la partida sigue por escrito. Libera espacio.
error-unprinted = Ya no puedo escribir las jugadas en la ventana de texto ({$cause}). La partida sigue.
