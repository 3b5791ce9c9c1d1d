## Errors and warnings

error-system = {$code ->
    [ENOSPC] plus de place
    [EACCES] accès refusé
    [EROFS] en lecture seule
    [ENOENT] introuvable
   *[other] erreur {$code}
}
error-counts-given-by = {$given_by ->
    [recount] Le décompte
   *[flag] {$given_by}
}
error-cannot-be = {$flag} ne peut pas valoir {$value}. {$hint}
error-no-option = L'option {$name} n'existe pas. Rechargez la page.
error-hint-time-limit = Mettez une durée comme 30m, 90s ou 1h30m.
error-hint-seconds = Mettez une durée comme 2s.
error-hint-think = Mettez une durée comme 5s.
error-hint-choices = Choisissez parmi : {$choices}.
error-hint-switch = Activez-le ou désactivez-le.
error-hint-whole-number = Mettez un nombre entier.
error-hint-too-long = Mettez au plus {$most} caractères.
error-hint-character = Un caractère ne peut pas s'afficher. Tapez-le à nouveau.
error-hint-file-name = Donnez un nom de 1 000 caractères au plus.
error-hint-name-lines = Mettez un nom par ligne, sans virgule ni tabulation, ou tous sur une ligne.
error-hint-names = Donnez un nom à chacun, avec des virgules, comme Ana,Ben.
error-hint-same-name = Un nom y figure deux fois. Distinguez-les, par exemple avec une initiale.
error-hint-seats = Donnez à chacun un côté différent de l'image.
error-hint-counts = Donnez un nombre entier par personne, comme 30,22.
error-hint-area = Choisissez une zone d'au moins un dixième de l'image, en largeur et en hauteur.
error-out-of-range = {$flag} ne peut pas valoir {$value}. Mettez un nombre de {$least} à {$most}.
error-not-a-choice = {$flag} ne peut pas valoir {$value}. {error-hint-choices}
error-time-limit = --time-limit doit aller de 1 seconde à 24 heures.
error-late = --late doit aller de 0,1 à 60 secondes.
error-best-of = --best-of ne peut pas valoir {$value}. Mettez un nombre impair, comme 3 ou 5.
error-not-with-variant = {$flag} ne va pas avec le choix fait pour --variant. Changez l'un des deux.
error-teams-of-four = --teams demande quatre personnes, pas {$players}. Changez l'un des deux.
error-race-for-two = Une course se joue à deux, pas à {$players}. Changez --variant.
error-few-cards = {$cards} cartes, c'est trop peu pour {$players} personnes. Il en faut au moins une chacune.
error-single-pass-reshuffle = Avec --single-pass, les cartes gagnées ne reviennent pas, et --running-out ne peut pas les mélanger. Changez l'un des deux.
error-piles-for-one-team = --piles doit donner des cartes aux deux équipes.
error-piles-for-one = --piles doit donner des cartes à au moins deux personnes, comme 30,22.
error-counts-for-each = {error-counts-given-by} demande un nombre pour chacune des {$players} personnes, mais en a {$given}.
error-counts-total = {error-counts-given-by} demande des nombres à partir de 0, qui fassent entre 1 et {$most} cartes en tout.
error-not-a-number = Ce n'est pas un nombre. Mettez-en un comme 56 ou 0,54.
error-first-unknown = Dites d'abord qui a répondu en premier, puis retournez.
error-flip-gone = Ce coup ne fait plus partie du jeu. Choisissez-en un autre.
error-correction-size = Une correction change les cartes d'un coup, mais pas leur nombre. Pour cela, annulez-le.
error-joker-chosen = Les jokers ne sont pas en jeu. Choisissez une autre carte.
error-joker-flipped = Les jokers ne sont pas en jeu. Retirez le joker, ou changez --jokers.
error-battle-gone = Ce pli ne fait plus partie du jeu. Saisissez plutôt les comptes.
error-flip-size = Ce coup demande, dans l'ordre, ce nombre de cartes : {$counts}.
error-nothing-to-answer = Aucune carte n'attend de réponse. Retournez d'abord.
error-no-such-seat = Cette personne ne joue pas. Choisissez quelqu'un à la table.
error-face-down = Il faut un nombre de cartes cachées, à partir de 0, par personne.
error-who-was-first = Qui a répondu en premier ? Dites {$names} ou les deux, pas {$typed}.
error-card-missing = Il manque une carte après le « + ». Joignez deux cartes, comme 3S+4H.
error-not-a-card = {$typed} n'est pas une carte. Les cartes s'écrivent comme KH, 10S ou 7.
error-card-count = Le nombre de cartes est faux. J'attends {$wanted}, comme {$example}.
error-cards-from = {$count} de {$name}
error-flag-means = {$flag} en donne {$count}
error-players-differ = Le nombre de joueurs diffère : {$said}. Accordez-les.
error-two-to-four = On joue de 2 à 4, mais {$said}. Changez cela.
error-resume-differs = La partie a commencé avec un autre choix pour {$flag}. Laissez-le tel quel, ou lancez-en une nouvelle.
error-rate = --rate ne peut pas valoir {$value}. Mettez de 80 à 400 mots par minute.
error-think = --think doit aller de 1 à 120 secondes.
error-think-with-speed = --think fait attendre, et ne va donc pas avec le choix rapide pour --mood. Changez l'un des deux.
error-blocked = Windows bloque une bibliothèque dont War Companion a besoin. Dans Sécurité Windows, sous Contrôle des applications et du navigateur, désactivez le Contrôle intelligent des applications. À l'école, demandez à la personne qui gère l'ordinateur.
error-no-runtime = Pour lire les cartes, il manque à Windows une version récente de Visual C++. Installez-la depuis {$address}, et relancez.
error-theme = Le thème {$name} manque ou contient une erreur. Choisissez-en un autre, ou vérifiez son fichier.
error-journal = Impossible d'utiliser les parties enregistrées dans {$file}. Indiquez dans WAR_COMPANION_HOME un dossier accessible en écriture, avec de la place.
error-journal-full = Il n'y a plus de place pour les parties enregistrées dans {$file}. Libérez de la place sur le disque.
error-journal-busy = Un autre programme bloque les parties enregistrées dans {$file}. Fermez-le.
error-journal-damaged = {$file} est abîmé. Déplacez-le, ou indiquez un autre dossier dans WAR_COMPANION_HOME.
error-traces-stay = Un autre programme lit {$file}, et des traces y restent donc jusqu'à sa fermeture.
error-newer-format = {$file} vient d'un War Companion plus récent. Mettez celui-ci à jour pour l'ouvrir.
error-file-unsaved = Impossible d'enregistrer {$file} ({$cause}). Libérez de la place, ou indiquez un autre dossier dans WAR_COMPANION_HOME.
error-file-unread = Impossible de lire {$file} ({$cause}). Je continue sans ce fichier.
error-set-aside = {$file} était abîmé, et a été mis de côté sous le nom {$name}. Refaites les réglages.
error-journal-rebuilt = {$file} était abîmé. Tout ce qui était lisible est gardé, et une copie s'appelle {$name}.
error-no-such-game = La partie {$game} n'existe pas. Choisissez parmi les parties passées.
error-battles-damaged = Les plis de la partie {$game} sont abîmés. Son résultat reste dans l'historique.
error-nothing-to-resume = Il n'y a pas de partie à reprendre. Lancez-en une nouvelle.
error-not-unfinished = Il n'y a pas de partie {$game} à reprendre. Choisissez-en une qui n'est pas finie.
error-record-damaged = L'enregistrement de la partie {$game} est abîmé. Lancez-en une nouvelle, en saisissant les cartes dans --piles.
error-tie-for-two = Chaque rencontre se joue à deux. Retirez --teams, et donnez --piles pour deux.
error-video-too-large = {$name} dépasse la 8K. Enregistrez-le en plus petit.
error-not-a-video = {$name} n'est pas une vidéo lisible, ou est tronqué. Donnez un fichier entier, comme un MP4.
error-one-picture = {$name} est une seule image. Donnez une vidéo.
error-video-breaks-off = {$name} s'arrête après {$played} secondes sur {$length}. Copiez-le à nouveau pour voir la suite.
error-model-damaged = Le modèle {$file} est abîmé. Réinstallez War Companion.
error-file-missing = {$file} manque dans cette installation. Réinstallez War Companion.
error-camera-asking = macOS demande si la caméra peut être utilisée. Autorisez-la, puis choisissez-la à nouveau.
error-camera-denied = macOS refuse la caméra à ce programme. Dans Réglages Système, sous Confidentialité et sécurité, puis Caméra, activez Terminal. Relancez ensuite.
error-not-a-picture = L'image est illisible. Enregistrez-la en JPEG, PNG ou HEIC.
error-picture-too-large = L'image dépasse {$most} mégapixels. Enregistrez-la en plus petit.
error-photo-too-large = {$file} dépasse {$most} Mo. Enregistrez la photo en plus petit.
error-file-unopened = Impossible d'ouvrir {$file} ({$cause}). Vérifiez le nom.
error-cameras-present = Choisissez parmi : {$cameras}.
error-cameras-absent = Branchez une caméra, ou prenez un téléphone.
error-no-camera = La caméra {$number} n'existe pas. {$cure}
error-no-source = Aucune vidéo ni caméra ne s'appelle {$name}. {$cure}
error-dead-stream = Aucune image ne vient de {$address}. Vérifiez l'adresse, et que l'application de la caméra est ouverte.
error-camera-busy = La caméra {$number} ne donne pas d'image : elle est occupée, ou interdite à ce programme. Fermez les autres programmes qui l'utilisent, et autorisez-la dans les réglages du système.
error-deck-name = Le nom d'un jeu doit avoir de 1 à {$most} lettres. Choisissez-en un autre.
error-deck-built-in = Le jeu {$name} est intégré et ne peut pas changer. Choisissez un autre nom.
error-no-deck = Le jeu {$name} n'existe pas. Choisissez-en un autre, ou apprenez-le-moi.
error-deck-card-damaged = {$file} était abîmé, et a été mis de côté sous le nom {$name}. Montrez-moi à nouveau cette carte.
error-deck-card-unread = Impossible d'utiliser {$file} ({$cause}). Montrez-moi à nouveau cette carte.
error-deck-stays = Impossible de supprimer {$folder} ({$cause}). Vérifiez ses droits d'accès.
error-settled = Cette question est réglée. Si les comptes sont faux, saisissez-les.
error-not-in-battle = Cette personne n'avait pas de carte dans ce pli. Choisissez l'une des réponses.
error-moved-on = La partie a avancé juste avant, alors je n'ai rien fait. Regardez la table, et réessayez.
error-no-game = Aucune partie n'est en cours. Lancez-en une.
error-stopped = War Companion s'est arrêté. Relancez-le sur l'ordinateur.
error-game-over = La partie est finie. Annulez ou saisissez d'abord les comptes.
error-card-gone = Cette carte n'est plus là. Saisissez le pli entier.
error-card-is-in = Cette carte est déjà saisie. Attends le prochain coup, ou annule-la.
error-old-game = Ce coup vient d'une partie finie. Seule la dernière peut être corrigée.
error-no-draw = Il n'y a pas d'égalité. On se départage après une partie Tout-petits nulle.
error-counts = Donnez un nombre entier de cartes par personne.
error-no-such-camera = Cette caméra n'existe pas. Choisissez dans la liste.
error-no-network = Cet ordinateur n'est sur aucun réseau. Rejoignez le Wi-Fi ou le partage du téléphone, et réessayez.
error-voice-offline = Impossible de télécharger la voix naturelle : pas de connexion, ou elle a été coupée.
error-voice-forbidden = Impossible de télécharger la voix naturelle tant que HF_HUB_OFFLINE est défini.
error-voice-site = Impossible de télécharger la voix naturelle : son site répond {$status}.
error-voice-wrong = Impossible de télécharger la voix naturelle : le réseau a envoyé autre chose.
error-no-speaker = Aucun haut-parleur ne marche, alors la partie continue par écrit. Branchez-en un pour l'entendre.
error-no-device = La sortie {$name} n'existe pas, alors j'utilise celle par défaut. Il y a : {$names}.
error-device-busy = La sortie {$name} ne peut pas être ouverte, la sortie habituelle est donc utilisée. Fermez ce qui l'utilise.
error-report = Impossible d'enregistrer le rapport dans {$folder} ({$cause}). Libérez de la place.
error-unsaved = {$error} D'ici là, la partie continue sans être enregistrée.
error-voice-instead = {$error} J'utilise la voix du système.
error-no-voice = Aucune voix de cet ordinateur ne parle {$name}. Téléchargez la voix naturelle depuis le menu.
error-no-portaudio = PortAudio manque, alors la partie continue par écrit. {$system ->
    [linux] Pour l'entendre, lancez : sudo apt install libportaudio2
   *[other] Pour l'entendre, réinstallez War Companion.
}
error-no-engine = Aucune synthèse vocale ne répond, alors la partie continue par écrit. {$system ->
    [linux] Pour l'entendre, lancez : sudo apt install espeak-ng
   *[other] Pour l'entendre, installez une voix dans les réglages du système.
}
error-no-answer-due = Cette personne n'a pas de réponse à donner. Attendez le prochain coup.
error-no-sum = Il n'y a pas de calcul à faire. Choisissez qui gagne.
error-not-saved = Une partie n'a pas pu être enregistrée : elle manque dans l'historique, ou y est incomplète.
error-not-at-this-table = Ce n'est pas possible à cette table. Utilisez la page de `war-companion play`.
error-without-theme = {$error} La partie continue sans son thème.
error-tie-rules-fixed = Les règles et les joueurs de {$name} ont été choisis à sa création. Retirez ces options.
error-tie-not-begun = La prochaine rencontre de {$name} n'a pas commencé. Retirez --resume pour la lancer.
error-tie-starts-again = {$one} contre {$other} était inachevé, et recommence. Pour le reprendre, ajoutez --resume.
error-follower-failed = Un élément qui suit la partie est tombé en panne ({$kind}). La partie continue.
error-address = --address ne peut pas valoir {$value}. Donnez-en une de cet ordinateur, comme 192.168.1.5.
error-certificate = Impossible de créer le certificat du téléphone ({$cause}). Libérez de la place.
error-recording-stops = Impossible d'écrire {$file}, alors l'enregistrement s'arrête. Libérez de la place, ou enregistrez ailleurs.
error-recording-folder = Impossible d'enregistrer dans {$folder} ({$cause}). Donnez un autre dossier à --record.
error-listening = Impossible de recevoir des connexions sur {$address} ({$cause}). Vérifiez --address.
error-port-taken = Le port {$port} est pris, peut-être par une autre copie du programme. Fermez-la, ou donnez un autre --port.
error-message-too-large = Ce message dépasse {$most} octets. Envoyez-en moins.
error-bad-message = La page a envoyé quelque chose que je ne comprends pas. Rechargez-la.
error-phones-frame = L'image du téléphone
error-files-by-flag = Un fichier de thème ou de voix ne se choisit qu'en ligne de commande, au lancement.
error-not-one-card = Ce n'est pas une seule carte. Choisissez-en une.
error-demo-is-no-camera = La démonstration n'est pas une caméra. Choisissez dans la liste.
error-many-reports = Un bilan compte au plus {$most} enfants. Choisissez-en moins.
error-no-piper = Une voix naturelle demande Piper, qui ne marche pas sur cet ordinateur.
error-voice-damaged = Impossible de charger la voix naturelle, alors j'utilise celle du système. Lancez : war-companion voice install
error-voice-unsaved = Impossible d'enregistrer la voix naturelle dans {$folder} ({$cause}).
error-bad-voice = La voix {$name} manque ou ne répond pas. Choisissez-en une autre. D'ici là, j'utilise la voix habituelle.
error-audio-out-name = --audio-out ne peut pas valoir {$file}. Donnez un nom qui finit par .wav.
error-audio-out-place = Impossible d'écrire {$file} ({$cause}). Donnez un autre emplacement à --audio-out.
error-audio-out-stops = Le fichier de --audio-out s'arrête ici ({$cause}). Libérez de la place.
error-speaker-gone = Le haut-parleur a disparu, alors la partie continue par écrit. Rebranchez-le pour entendre les annonces.
error-theme-sound = Impossible de jouer {$file}, alors j'utilise le son habituel. Donnez au thème un fichier WAV, OGG ou MP3.
error-no-room-for-speech = Il n'y a plus de place pour la voix, alors la partie continue par écrit. Libérez-en.
error-unprinted = Les annonces ne peuvent plus s'écrire dans la fenêtre de texte ({$cause}). La partie continue.
