## Errors and warnings

error-system = {$code ->
    [ENOSPC] kein Platz mehr frei
    [EACCES] kein Zugriff erlaubt
    [EROFS] nur zum Lesen freigegeben
    [ENOENT] nicht gefunden
   *[other] Fehler {$code}
}
error-counts-given-by = {$given_by ->
    [recount] Das Nachzählen
   *[flag] {$given_by}
}
error-cannot-be = {$flag} kann nicht {$value} sein. {$hint}
error-no-option = Die Einstellung {$name} gibt es nicht. Lade die Seite neu.
error-hint-time-limit = Gib eine Dauer an, etwa 30m, 90s oder 1h30m.
error-hint-seconds = Gib eine Dauer an, etwa 2s.
error-hint-think = Gib eine Dauer an, etwa 5s.
error-hint-choices = Möglich sind: {$choices}.
error-hint-switch = Schalte es ein oder aus.
error-hint-whole-number = Nimm eine ganze Zahl.
error-hint-too-long = Nimm höchstens {$most} Zeichen.
error-hint-character = Ein Zeichen lässt sich nicht anzeigen. Tipp es noch einmal.
error-hint-file-name = Gib einen Namen mit höchstens 1.000 Zeichen an.
error-hint-name-lines = Schreib einen Namen pro Zeile, ohne Komma oder Tabulator, oder alle in eine Zeile.
error-hint-names = Gib allen einen Namen, mit Kommas dazwischen, etwa Ana,Ben.
error-hint-same-name = Ein Name kommt zweimal vor. Unterscheide sie, etwa mit einer Initiale.
error-hint-seats = Gib jeder Person eine andere Seite des Bildes.
error-hint-counts = Gib pro Person eine ganze Zahl an, etwa 30,22.
error-hint-area = Wähl einen Bereich, der mindestens ein Zehntel des Bildes breit und hoch ist.
error-out-of-range = {$flag} kann nicht {$value} sein. Nimm eine Zahl von {$least} bis {$most}.
error-not-a-choice = {$flag} kann nicht {$value} sein. {error-hint-choices}
error-time-limit = --time-limit muss zwischen 1 Sekunde und 24 Stunden liegen.
error-late = --late muss zwischen 0,1 und 60 Sekunden liegen.
error-best-of = --best-of kann nicht {$value} sein. Nimm eine ungerade Zahl, etwa 3 oder 5.
error-not-with-variant = {$flag} passt nicht zur Wahl bei --variant. Ändere eins von beiden.
error-teams-of-four = --teams braucht vier Personen, nicht {$players}. Ändere eins von beiden.
error-race-for-two = Ein Wettrennen ist für zwei Personen, nicht für {$players}. Ändere --variant.
error-few-cards = {$cards} Karten sind zu wenige für {$players} Personen. Alle brauchen mindestens eine.
error-single-pass-reshuffle = Bei --single-pass bleiben gewonnene Karten liegen, also lassen sie sich bei --running-out nicht mischen. Ändere eins von beiden.
error-piles-for-one-team = --piles muss beiden Teams Karten geben.
error-piles-for-one = --piles muss mindestens zwei Personen Karten geben, etwa 30,22.
error-counts-for-each = {error-counts-given-by} braucht eine Zahl für jede der {$players} Personen, hat aber {$given}.
error-counts-total = {error-counts-given-by} braucht Zahlen ab 0, die zusammen 1 bis {$most} Karten ergeben.
error-not-a-number = Das ist keine Zahl. Gib eine an, etwa 56 oder 0,54.
error-first-unknown = Sag erst, wer zuerst geantwortet hat, und deck dann auf.
error-flip-gone = Dieser Zug gehört nicht mehr zum Spiel. Wähl einen anderen.
error-correction-size = Eine Korrektur ändert die Karten eines Zuges, aber nicht ihre Anzahl. Nimm ihn dafür zurück.
error-joker-chosen = Joker sind nicht im Spiel. Wähl eine andere Karte.
error-joker-flipped = Joker sind nicht im Spiel. Nimm den Joker heraus oder ändere --jokers.
error-battle-gone = Dieser Stich gehört nicht mehr zum Spiel. Trag stattdessen die Kartenzahlen ein.
error-flip-size = Dieser Zug braucht der Reihe nach so viele Karten: {$counts}.
error-nothing-to-answer = Keine Karten warten auf eine Antwort. Deck zuerst auf.
error-no-such-seat = Diese Person spielt nicht mit. Wähl jemanden am Tisch.
error-face-down = Die verdeckten Karten brauchen pro Person eine Zahl ab 0.
error-who-was-first = Wer hat zuerst geantwortet? Nenn {$names} oder beide, nicht {$typed}.
error-card-missing = Nach dem „+“ fehlt eine Karte. Verbinde zwei Karten, etwa 3S+4H.
error-not-a-card = {$typed} ist keine Karte. Karten schreibt man wie KH, 10S oder 7.
error-card-count = Die Zahl der Karten stimmt nicht. Erwartet sind {$wanted}, etwa {$example}.
error-cards-from = {$count} von {$name}
error-flag-means = {$flag} ergibt {$count}
error-players-differ = Die Zahl der Personen passt nicht: {$said}. Gleich das an.
error-two-to-four = Es können 2 bis 4 Personen spielen, aber {$said}. Ändere das.
error-resume-differs = Das Spiel wurde mit einer anderen Wahl bei {$flag} begonnen. Lass sie, wie sie war, oder starte ein neues.
error-rate = --rate kann nicht {$value} sein. Nimm 80 bis 400 Wörter pro Minute.
error-think = --think muss zwischen 1 und 120 Sekunden liegen.
error-think-with-speed = --think lässt das Spiel warten und passt darum nicht zur schnellen Wahl bei --mood. Ändere eins von beiden.
error-blocked = Windows sperrt eine Bibliothek, die War Companion braucht. Schalte in der Windows-Sicherheit, unter App- und Browsersteuerung, die intelligente App-Steuerung aus. Frag bei einem Schulcomputer, wer ihn betreut.
error-no-runtime = Zum Lesen der Karten fehlt Windows eine aktuelle Laufzeitumgebung für Visual C++. Installiere sie von {$address} und starte neu.
error-theme = Das Thema {$name} fehlt oder hat einen Fehler. Wähl ein anderes oder prüf seine Datei.
error-journal = Die gespeicherten Spiele in {$file} sind nicht nutzbar. Setz WAR_COMPANION_HOME auf einen beschreibbaren Ordner mit genug Platz.
error-journal-full = Für die gespeicherten Spiele in {$file} ist kein Platz mehr. Schaff Platz auf dem Laufwerk.
error-journal-busy = Ein anderes Programm sperrt die gespeicherten Spiele in {$file}. Schließ es.
error-journal-damaged = {$file} ist beschädigt. Verschieb die Datei oder setz WAR_COMPANION_HOME auf einen anderen Ordner.
error-traces-stay = Ein anderes Programm liest {$file}, darum bleiben Spuren darin, bis es geschlossen ist.
error-newer-format = {$file} stammt von einem neueren War Companion. Aktualisiere das Programm, um die Datei zu öffnen.
error-file-unsaved = {$file} lässt sich nicht speichern ({$cause}). Schaff Platz oder setz WAR_COMPANION_HOME auf einen anderen Ordner.
error-file-unread = {$file} lässt sich nicht lesen ({$cause}). Es geht ohne die Datei weiter.
error-set-aside = {$file} war beschädigt und heißt jetzt {$name}. Richte es neu ein.
error-journal-rebuilt = {$file} war beschädigt. Alles Lesbare ist erhalten, und eine Kopie heißt {$name}.
error-no-such-game = Es gibt kein Spiel {$game}. Wähl eins aus den früheren Spielen.
error-battles-damaged = Die Stiche von Spiel {$game} sind beschädigt. Das Ergebnis steht noch bei den früheren Spielen.
error-nothing-to-resume = Es gibt kein angefangenes Spiel. Starte ein neues.
error-not-unfinished = Es gibt kein angefangenes Spiel {$game}. Wähl eins, das noch nicht beendet ist.
error-record-damaged = Die Aufzeichnung von Spiel {$game} ist beschädigt. Starte ein neues und trag die Karten bei --piles ein.
error-tie-for-two = Jede Begegnung ist für zwei Personen. Lass --teams weg und gib --piles für zwei an.
error-video-too-large = {$name} ist größer als 8K. Speichere es kleiner.
error-not-a-video = {$name} ist kein lesbares Video oder bricht ab. Nimm eine vollständige Datei, etwa eine MP4.
error-one-picture = {$name} ist ein einzelnes Bild. Nimm ein Video.
error-video-breaks-off = {$name} bricht nach {$played} von {$length} Sekunden ab. Kopiere es noch einmal, um den Rest zu sehen.
error-model-damaged = Das Modell {$file} ist beschädigt. Installiere War Companion neu.
error-file-missing = {$file} fehlt in dieser Installation. Installiere War Companion neu.
error-camera-asking = macOS fragt, ob die Kamera benutzt werden darf. Erlaube es und wähl sie dann noch einmal.
error-camera-denied = macOS sperrt die Kamera für dieses Programm. Schalte in den Systemeinstellungen, unter Datenschutz & Sicherheit, bei Kamera das Terminal ein. Starte dann neu.
error-not-a-picture = Das Bild lässt sich nicht lesen. Speichere es als JPEG, PNG oder HEIC.
error-picture-too-large = Das Bild hat mehr als {$most} Megapixel. Speichere es kleiner.
error-photo-too-large = {$file} ist größer als {$most} MB. Speichere das Foto kleiner.
error-file-unopened = {$file} lässt sich nicht öffnen ({$cause}). Prüf den Namen.
error-cameras-present = Zur Wahl stehen: {$cameras}.
error-cameras-absent = Schließ eine Kamera an oder nimm ein Handy.
error-no-camera = Kamera {$number} gibt es nicht. {$cure}
error-no-source = Es gibt kein Video und keine Kamera namens {$name}. {$cure}
error-dead-stream = Von {$address} kommt kein Bild. Prüf die Adresse und ob die Kamera-App läuft.
error-camera-busy = Kamera {$number} liefert kein Bild: Sie ist belegt oder für dieses Programm gesperrt. Schließ andere Programme, die sie nutzen, und erlaube sie in den Systemeinstellungen.
error-deck-name = Der Name eines Blatts braucht 1 bis {$most} Buchstaben. Wähl einen anderen.
error-deck-built-in = Das Blatt {$name} ist fest eingebaut. Wähl einen anderen Namen.
error-no-deck = Das Blatt {$name} gibt es nicht. Wähl ein anderes oder bring es mir bei.
error-deck-card-damaged = {$file} war beschädigt und heißt jetzt {$name}. Zeig mir diese Karte noch einmal.
error-deck-card-unread = {$file} ist nicht nutzbar ({$cause}). Zeig mir diese Karte noch einmal.
error-deck-stays = {$folder} lässt sich nicht löschen ({$cause}). Prüf die Zugriffsrechte.
error-settled = Diese Frage ist geklärt. Wenn die Zahlen falsch sind, trag sie ein.
error-not-in-battle = Diese Person hatte in diesem Stich keine Karte. Wähl eine der Antworten.
error-moved-on = Das Spiel ging kurz vorher weiter, darum habe ich nichts geändert. Schau auf den Tisch und versuch es noch mal.
error-no-game = Es läuft kein Spiel. Starte zuerst eins.
error-stopped = War Companion wurde beendet. Starte es am Computer neu.
error-game-over = Das Spiel ist vorbei. Nimm erst etwas zurück oder trag die Kartenzahlen ein.
error-card-gone = Diese Karte ist weg. Gib den ganzen Stich ein.
error-card-is-in = Diese Karte ist schon eingegeben. Warte auf den nächsten Zug oder nimm sie zurück.
error-old-game = Dieser Zug stammt aus einem beendeten Spiel. Nur das letzte lässt sich ändern.
error-no-draw = Es gibt kein Unentschieden. Ein Stechen folgt nur auf ein Spiel für die Kleinen.
error-counts = Gib pro Person eine ganze Zahl von Karten an.
error-no-such-camera = Diese Kamera gibt es nicht. Wähl eine aus der Liste.
error-no-network = Dieser Computer ist in keinem Netz. Verbinde ihn mit dem WLAN oder Hotspot des Handys und versuch es noch mal.
error-voice-offline = Die natürliche Stimme lässt sich nicht laden: Die Verbindung fehlt oder ist abgebrochen.
error-voice-forbidden = Die natürliche Stimme lässt sich nicht laden, solange HF_HUB_OFFLINE gesetzt ist.
error-voice-site = Die natürliche Stimme lässt sich nicht laden: Ihre Website antwortet mit {$status}.
error-voice-wrong = Die natürliche Stimme lässt sich nicht laden: Das Netz hat etwas anderes geschickt.
error-no-speaker = Kein Lautsprecher ist nutzbar, darum geht das Spiel schriftlich weiter. Schließ einen an, um es zu hören.
error-no-device = Den Lautsprecher {$name} gibt es nicht, darum nehme ich den üblichen. Es gibt: {$names}.
error-device-busy = Das Ausgabegerät {$name} lässt sich nicht öffnen, daher wird das übliche benutzt. Schließe, was es gerade benutzt.
error-report = Der Bericht lässt sich nicht in {$folder} speichern ({$cause}). Schaff Platz.
error-unsaved = {$error} Bis dahin läuft das Spiel ungespeichert weiter.
error-voice-instead = {$error} Ich nehme die Stimme des Systems.
error-no-voice = Keine Stimme hier spricht {$name}. Lade im Menü die natürliche Stimme.
error-no-portaudio = PortAudio fehlt, darum geht das Spiel schriftlich weiter. {$system ->
    [linux] Um es zu hören, führ aus: sudo apt install libportaudio2
   *[other] Um es zu hören, installiere War Companion neu.
}
error-no-engine = Keine Sprachausgabe antwortet, darum geht das Spiel schriftlich weiter. {$system ->
    [linux] Um es zu hören, führ aus: sudo apt install espeak-ng
   *[other] Um es zu hören, installiere eine Stimme in den Systemeinstellungen.
}
error-no-answer-due = Diese Person muss gerade nichts antworten. Warte auf den nächsten Zug.
error-no-sum = Hier gibt es nichts zu rechnen. Wähl, wer gewinnt.
error-not-saved = Ein Spiel ließ sich nicht speichern. Es fehlt bei den früheren Spielen oder bricht dort ab.
error-not-at-this-table = Das geht an diesem Tisch nicht. Nimm die Seite von `war-companion play`.
error-without-theme = {$error} Das Spiel geht ohne Thema weiter.
error-tie-rules-fixed = Regeln und Mitspielende von {$name} stehen seit dem Anlegen fest. Lass diese Optionen weg.
error-tie-not-begun = Die nächste Begegnung von {$name} hat noch nicht begonnen. Lass --resume weg, um sie zu starten.
error-tie-starts-again = {$one} gegen {$other} blieb unbeendet und beginnt von vorn. Zum Weiterspielen ergänze --resume.
error-follower-failed = Ein Teil, der das Spiel begleitet, ist ausgefallen ({$kind}). Das Spiel geht weiter.
error-address = --address kann nicht {$value} sein. Gib eine Adresse dieses Computers an, etwa 192.168.1.5.
error-certificate = Das Zertifikat fürs Handy lässt sich nicht anlegen ({$cause}). Schaff Platz.
error-recording-stops = {$file} lässt sich nicht schreiben, darum endet die Aufnahme. Schaff Platz oder nimm woanders auf.
error-recording-folder = In {$folder} lässt sich nicht aufnehmen ({$cause}). Gib --record einen anderen Ordner.
error-listening = Unter {$address} lassen sich keine Verbindungen annehmen ({$cause}). Prüf --address.
error-port-taken = Port {$port} ist belegt, vielleicht durch ein zweites Fenster des Programms. Schließ es oder gib einen anderen --port an.
error-message-too-large = Diese Eingabe ist größer als {$most} Bytes. Schick weniger.
error-bad-message = Die Seite hat etwas geschickt, womit ich nichts anfangen kann. Lade sie neu.
error-phones-frame = Das Bild des Handys
error-files-by-flag = Eine Datei für Thema oder Stimme lässt sich nur beim Start in der Kommandozeile wählen.
error-not-one-card = Das ist keine einzelne Karte. Wähl eine.
error-demo-is-no-camera = Die Vorführung ist keine Kamera. Wähl eine aus der Liste.
error-many-reports = Ein Bericht umfasst höchstens {$most} Kinder. Wähl weniger.
error-no-piper = Eine natürliche Stimme braucht Piper, und das läuft auf diesem Computer nicht.
error-voice-damaged = Die natürliche Stimme lässt sich nicht öffnen, darum nehme ich die des Systems. Führ aus: war-companion voice install
error-voice-unsaved = Die natürliche Stimme lässt sich nicht in {$folder} speichern ({$cause}).
error-bad-voice = Die Stimme {$name} fehlt oder antwortet nicht. Wähl eine andere. Bis dahin nehme ich die übliche.
error-audio-out-name = --audio-out kann nicht {$file} sein. Gib einen Namen an, der auf .wav endet.
error-audio-out-place = {$file} lässt sich nicht schreiben ({$cause}). Gib --audio-out einen anderen Ort.
error-audio-out-stops = Die Datei von --audio-out endet hier ({$cause}). Schaff Platz.
error-speaker-gone = Der Lautsprecher ist weg, darum geht das Spiel schriftlich weiter. Schließ ihn wieder an, um die Ansagen zu hören.
error-theme-sound = {$file} lässt sich nicht abspielen, darum nehme ich den üblichen Klang. Gib dem Thema eine WAV-, OGG- oder MP3-Datei.
error-no-room-for-speech = Für die Sprachausgabe fehlt Speicherplatz, darum geht das Spiel schriftlich weiter. Schaff Platz.
error-unprinted = Die Ansagen lassen sich nicht mehr ins Textfenster schreiben ({$cause}). Das Spiel geht weiter.
