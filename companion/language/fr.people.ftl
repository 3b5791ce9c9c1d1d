### French, written by a language model.

## Players and tournaments

rivalry-leads = {$name} mène par {$high ->
    [one] une partie
   *[other] {$high} parties
} à {$low ->
    [0] zéro
    [1] une
   *[other] {$low}
}.
rivalry-level = {$name} et {$other} sont à égalité, {$high ->
    [0] avec seulement des matchs nuls
    [one] une partie partout
   *[other] {$high} parties partout
}.
rivalry-takes-lead = {$name} prend la tête, {$high ->
    [one] une partie
   *[other] {$high} parties
} à {$low ->
    [0] zéro
    [1] une
   *[other] {$low}
}.
rivalry-extends = {$name} creuse l'écart, {$high ->
    [one] une partie
   *[other] {$high} parties
} à {$low ->
    [0] zéro
    [1] une
   *[other] {$low}
}.
rivalry-closes-in = {$other} se rapproche, mais {$name} mène encore, {$high} à {$low}.
rivalry-draws-level = {$name} rattrape {$other}, {$high ->
    [one] une partie
   *[other] {$high} parties
} partout.
rivalry-most-wins = À cette table, c'est {$name} qui a gagné le plus : {count-games}.
rivalry-total = {$name} a maintenant gagné {count-games}.
best-new = Nouveau record personnel pour {$name} ! {$feat} : {$value}.
best-wars-survived = Le plus de batailles surmontées
best-wars-won = Le plus de batailles gagnées
best-biggest-pot = Plus gros pli
best-longest-streak = Plus longue série
best-longest-game = Partie la plus longue
best-biggest-comeback = Plus belle remontée
aim-race-multiply = Retournez une carte par personne. Qui donne leur produit en premier prend les deux. L'as vaut un.
aim-race-add = Retournez une carte par personne. Qui donne leur somme en premier prend les deux. L'as vaut un.
aim-race-subtract = Retournez une carte par personne. Qui donne leur différence en premier prend les deux. L'as vaut un.
sum-minus = {$first} moins {$second}
race-question = {$sum} ?
race-who-was-first = Je n'ai pas vu qui a répondu en premier. Demandez à un adulte de toucher le nom sur l'écran.
undone-claim = J'ai annulé qui a répondu en premier.
redone-claim = Cette réponse compte de nouveau.
answer-right =
    {$name}, c'est juste !
    {$name}, oui !
    {$name}, bravo !
answer-wrong = {$name}, pas tout à fait.
answer-again = {$name}, pas tout à fait. Essaie encore.
tournament-round = {$left ->
    [0] La finale
    [1] Demi-finale
   *[other] Tour {$round}
}
tournament-opening = {$title}. {tournament-round} : {$first} contre {$second}.
tournament-call = {$first} et {$second}, venez à la table ! {tournament-round}.
tournament-again = Après un match nul, on rejoue. {$first} et {$second}, mélangez et distribuez !
tournament-does-not-count = Cette partie ne compte plus pour le tournoi : sa rencontre est décidée, ou le tableau a changé.
tournament-set-aside = Cela change la suite. {$first} contre {$second} ne compte plus, sauf si ces deux-là se rencontrent quand même.
replay-not-counted = C'est l'enregistrement d'une partie déjà jouée : elle n'est pas comptée une seconde fois.
tournament-champion = {$people ->
    [one] {$name} remporte le tournoi {$title} !
   *[other] {$name} se partagent le titre de {$title} !
}
players-unknown = Personne du nom de {$name} n'a joué ici. Choisissez un nom dans la liste.
players-bad-name = Ce nom ne convient pas. Donnez-en un de {$count} caractères au plus, sans virgule ni point-virgule.
players-bad-picture = Cette image n'existe pas. Choisissez parmi : {$pictures}.
players-taken = Quelqu'un s'appelle déjà {$name}. Choisissez un autre nom, ou fusionnez les deux.
players-listed-twice = {$name} est deux fois dans la liste. Distinguez-les, comme Grand Sam et Petit Sam.
players-same = Ces deux noms sont déjà ceux de {$name}. Choisissez deux personnes différentes.
players-have-met = {$name} et {$other} ont pris part à la même partie : ce sont deux personnes. Changez plutôt un nom.
players-both-played = {$name} et {$other} ont déjà joué dans {$title}. Faites rejouer les rencontres d'un des noms, ou supprimez ce tournoi, puis fusionnez-les.
players-file-stays = Impossible de supprimer {$file}, qui contient peut-être ce nom : {$reason}. Supprimez-le vous-même, puis réessayez.
replay-cannot-count = Ce film est l'enregistrement d'une partie déjà jouée, qui ne peut pas compter deux fois. Retirez --resume et --tournament.
tournament-in-play = Ces personnes sont à une autre table, dans un autre War Companion. Terminez d'abord cette rencontre, ou fermez-la là-bas.
tournament-too-few = Un tournoi demande {$fewest} personnes : impossible de retirer {$name}. Indiquez plutôt son départ.
tournament-too-late = Le jeu a commencé : impossible de retirer {$name} du tableau. Indiquez plutôt son départ.
players-in-a-game = Une partie est en cours. Terminez-la ou quittez-la d'abord.
tournament-unknown = Aucun tournoi ne s'appelle {$title}. Choisissez-en un dans la liste.
tournament-taken = Un tournoi s'appelle déjà {$title}. Choisissez un autre nom.
tournament-bad-name = Donnez au tournoi un nom de {$count} caractères au plus.
tournament-bad-size = Un tournoi compte de {$fewest} à {$most} personnes, et il y en a {$count}. Modifiez la liste.
tournament-no-such-tie = Cette rencontre n'existe pas. Utilisez un numéro de 1 à {$count}.
tournament-not-in-it = {$name} ne participe pas à {$title}. Choisissez quelqu'un du tournoi.
tournament-not-in-tie = Cette rencontre oppose {$first} et {$second}. Choisissez l'une de ces deux personnes.
tournament-too-early = Il manque encore quelqu'un à cette rencontre. Réglez d'abord les précédentes.
tournament-over = {$title} est terminé : il ne reste aucune rencontre. Corrigez un résultat, ou créez un autre tournoi.
tournament-would-undo = Cela change qui dispute {$count ->
    [one] une rencontre suivante, déjà commencée ou jouée
   *[other] {$count} rencontres suivantes, déjà commencées ou jouées
} : {$ties}. Il faudra rejouer.
players-title = Joueurs
players-who = Qui joue ?
players-tap-faces = Touchez un visage par personne, ou tapez les noms.
players-seat-name = Nom à la place {$number}
players-say-example = Maï-keul
players-hear = Écouter
players-hear-seat = Écouter : place {$number}
players-remove = Retirer
players-remove-seat = Retirer la place {$number}
players-add-seat = Ajouter une place
players-table-full = On joue à quatre au plus. Touchez un visage choisi pour faire de la place.
players-same-twice = Deux personnes ont le même nom. Distinguez-les, comme Sam A et Sam B.
players-unseen-name = Donnez à chaque personne son propre nom, avec des lettres visibles.
players-find = Chercher un nom
players-none = Personne n'a encore joué.
players-add = Quelqu'un de nouveau
players-name = Nom
players-picture = Image
players-save = Enregistrer
players-edit = Nom et image
players-merge = Fusionner
players-merge-with = {$name} figure ici sous deux noms ? Touchez celui à garder.
players-merge-ask = {$name} et {$other} sont la même personne ?
players-merge-told = Toutes les parties et réponses de {$name} iront à {$other}. C'est définitif.
players-merge-them = Oui, fusionner
players-delete = Supprimer
players-delete-ask = Supprimer {$name} ?
players-delete-told = {$name} disparaîtra de l'ordinateur : son nom, son image, ses réponses, ses records et les copies de fichiers abîmés. Les autres gardent leurs parties et leurs places, contre « — ». C'est définitif.
players-delete-texts = Ces textes contiennent le nom. Cochez ceux qui désignent {$name}, pour l'en retirer.
players-some-hidden = Affichés : {$shown} sur {$count}.
players-show-all = Afficher tout le monde
players-delete-them = Oui, supprimer
players-keep = Non, ne rien changer
players-wins = Victoires
players-losses = Défaites
players-draws = Nuls
players-won-of = Gagnées : {$wins} sur {$games}
players-tally = Gagnées {$wins}, perdues {$losses}, nulles {$draws}
players-head-to-head = Face à face
players-bests = Records personnels
players-older-games = Parties plus anciennes
history-none = Pas encore de partie.
history-unfinished = Inachevée
history-won = {$name} {$people ->
    [one] a
   *[other] ont
} gagné
history-draw = Match nul
history-facts = Plis {$battles} · batailles {$wars} · durée {$time}
history-demo = la démonstration
history-go-on = Reprendre cette partie
history-battles = Pli par pli
history-taken-by = Pris par
history-cards = Cartes
history-unread = non lu
history-reflip = Coup rejoué
history-recount = Nouveau compte
history-end = Fin
race-who-is-first = Qui a répondu en premier ?
race-was-first = {$name} d'abord
race-both = En même temps
race-keyed = Taper les réponses
answer-of = Réponse de {$name}
answer-for = {$name}, combien font {$sum} ?
answer-rub-out = Effacer
answer-done = C'est ma réponse
answer-only-mine = Que la mienne
answer-marked-right = Juste !
answer-marked-wrong = Pas tout à fait
answer-marked-again = Essaie encore
report-title = Bilan de calcul
report-for-teachers = Bilan de calcul de tout le monde
report-none = Pas encore de réponse. Jouez avec les règles pour la classe, ou une course, et elles apparaîtront ici.
report-whose = Bilan de qui
report-everyone = Tout le monde
report-print = Imprimer
report-missed = Erreurs
report-slow = Lent
report-improved = En progrès
report-known = Acquis
report-nothing = Rien
report-compared = Entre parenthèses : vu seulement dans des comparaisons
report-no-sums = Aucun calcul donné
report-takings = Les cartes sont allées au bon joueur {$right} fois sur {$count}.
report-right-of = {$right} sur {$count} de juste
report-wrong-of = {$wrong} sur {$count} de faux
report-pace = en général {$seconds} s
report-more = et {$count} de plus
report-progress = Première séance : {$first}. Dernière séance : {$latest}.
tournament-title = Tournois
tournament-none = Pas encore de tournoi. Il faut de 3 à 32 personnes.
tournament-new = Nouveau tournoi
tournament-name = Nom du tournoi
tournament-format = Type de tournoi
tournament-knockout = Élimination directe
tournament-knockout-told = Qui gagne continue. Les premiers choisis sont exemptés, au besoin.
tournament-round-robin = Championnat
tournament-round-robin-told = Tout le monde se rencontre une fois.
tournament-chosen = Touchez de 3 à 32 visages. Choisis : {$count}.
tournament-newcomers = D'autres noms, un par ligne ou séparés par des virgules
tournament-add = Ajouter
tournament-make = Créer le tableau
tournament-progress = Rencontres jouées : {$settled} sur {$ties}
tournament-timed = {$time} au plus par partie
tournament-play = Jouer : {$first} contre {$second}
tournament-go-on = Reprendre : {$first} contre {$second}
tournament-call-them = Appeler à la table
tournament-draw = Le tableau
tournament-standings = Classement
tournament-next = À suivre
tournament-bye = Passe sans jouer
tournament-walkover = Par forfait
tournament-winner = a gagné
tournament-to-come = À déterminer
tournament-has-left = a quitté le tournoi
tournament-tap-a-tie = Touchez une rencontre pour saisir ou corriger son résultat.
tournament-result-told = Quel est le résultat ? Le tableau suivra.
tournament-replay = La rejouer
tournament-replay-ask = Rejouer {$first} contre {$second} ?
tournament-replay-told = Le tournoi oublie ce résultat, ou la partie en cours. Celle-ci reste parmi les parties passées.
tournament-replay-it = Oui, la rejouer
tournament-take-out = Retirer {$name}
tournament-take-out-told = Le tableau est refait sans {$name}. C'est définitif.
tournament-level-cards = Les cartes entre parenthèses viennent des rencontres entre ex æquo. Elles seules décident d'une place.
tournament-change-ask = Changer aussi les rencontres suivantes ?
tournament-change-them = Oui, les changer
tournament-changes = Un départ, ou une annulation
tournament-leave-told = Qui s'en va garde ses résultats et perd les rencontres non jouées.
tournament-leave = {$name} s'en va
tournament-rejoin = {$name} revient
tournament-delete = Supprimer le tournoi
tournament-delete-told = Son tableau et ses résultats seront oubliés. Ses parties restent dans l'historique.
