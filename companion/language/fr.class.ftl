class-open = Toute une classe
class-title = Bataille de calcul
class-opening = Ouverture du tableau de la classe…

## The board

class-list = La classe
class-list-told = La liste reste sur cet ordinateur pour la prochaine fois.
class-what = À quoi jouer
class-tournament = Tournoi : {$title}
class-tables = Tables, comme 6-9
class-own-tables = Tables pour un élève
class-own-tables-told = Écrivez une plage comme 2-5 ou une liste comme 2,5,10. Une case vide garde les tables de la classe.
class-length = La cloche sonne après
class-until-the-bell = Quand je la sonne
class-speak = Les tablettes parlent
class-start = Commencer
class-start-another = Nouvelle séance
class-bell = Sonner la cloche
class-bell-ask = Terminer la séance ?
class-bell-told = Toutes les parties s'arrêtent, et celui qui mène gagne.
class-is-over = La cloche a sonné.
class-scan = À scanner avec chaque tablette
class-no-tables = Chaque tablette qui scanne le code devient une table. Acceptez l'avertissement du navigateur et autorisez la caméra.
class-wont-join = Une tablette n'entre pas
class-cure-warning = L'avertissement sur la connexion non privée est normal, car cet ordinateur a créé son propre certificat. Sur iPad, touchez Afficher les détails, puis visitez le site. Sur Android, touchez Paramètres avancés, puis Continuer.
class-cure-guest = Le Wi-Fi d'une école isole souvent les appareils. Mettez cet ordinateur et les tablettes sur un routeur ou un partage de connexion à part, puis créez un nouveau code. Internet n'est pas nécessaire.
class-table = Table {$number}
class-is-empty = Encore personne
class-is-ready = Prêts
class-progress = Plis : {$battles} · Calculs : {$answers}
class-game-over = Partie finie
class-unseated = Sans table :
class-trouble-gone = Tablette perdue
class-trouble-help = Besoin d'aide
class-trouble-picture = Pas d'image
class-trouble-question = Question posée
class-trouble-misses = Erreurs
class-trouble-idle = Ne joue pas
class-helped = Je les ai aidés
class-clear = Libérer la table
class-remove = Retirer cette tablette
class-clear-told = Les élèves qui quittent une table gardent leurs réponses. S'ils s'installent ensemble à une autre, leur partie y continue.
class-slow = Cet ordinateur ne suit plus : chaque table n'a que {$rate} images par seconde et peut manquer un pli. Fermez d'autres programmes, ou faites saisir leurs cartes à quelques tables.
class-full = La classe est pleine : un ordinateur peut suivre {$count} tables au plus. Rejoignez une autre table, ou demandez à l'enseignant de retirer une tablette inutilisée.
class-ring-first = Une séance est en cours. Sonnez d'abord la cloche.
class-one-set = Donnez une seule série de tables, comme 6-9. Le tableau permet d'en donner d'autres à un élève.
class-no-game-here = En classe, on joue sur les tablettes.

## A tablet

class-who = Qui est à cette table ? Touchez deux ou trois visages.
class-no-faces = Personne n'attend de table.
class-aim = Posez la tablette pour qu'elle voie les cartes. Le premier choisi se place à gauche de cette image, et les autres suivent dans le sens des aiguilles d'une montre.
class-ready = On est prêts
class-change = Changer de joueurs
class-await-start = Distribuez les cartes et attendez le signal.
class-await-tie = Les noms des prochains joueurs s'afficheront ici.
class-thanks = Bien joué !
class-tablet-paused = Posez les cartes et écoutez.
class-tablet-over = La cloche a sonné. Rangez les cartes.
class-help = Aide
class-help-asked = L'aide arrive
class-use-camera = Utiliser la caméra
class-use-taps = Saisir les cartes
class-no-camera = Cette tablette ne donne pas de caméra : saisissez les cartes.
class-lost = L'ordinateur de l'enseignant ne répond pas. Votre partie est enregistrée et reviendra toute seule.
class-not-a-table = Cette tablette n'est plus une table. Rechargez la page pour entrer.
class-two-or-three = Touchez deux ou trois visages, à une table sans partie.
class-sits-elsewhere = {$name} est à la table {$number}.
class-finish-first = Finissez d'abord cette partie, ou demandez à l'enseignant.
class-ask-the-teacher = Une table ne peut pas faire cela maintenant. Demandez à l'enseignant.

## The report

class-report = Bilan de la classe
class-worksheets = Fiches d'exercices
class-which-lessons = Quelles séances
class-of-lesson = Cette séance
class-of-all = Toutes les séances
class-most-missed = Les plus ratés
class-missed-by = raté par {$missed} sur {$count}.
class-given = Réponses : {$given}
class-needs-help = Qui a besoin d'aide
class-only-took = Cartes prises sans donner de calcul : {$names}
class-sums-right = Calculs justes
class-cards-right = Cartes prises
class-cards-told = Cartes prises : combien de fois le bon joueur les a prises. Cela ne valide aucun calcul.
class-pupils-who-missed = Élèves qui l'ont raté
class-more-facts = Calculs présents seulement dans le CSV : {$count}
class-no-answers = Personne n'a encore répondu.
class-no-misses = Personne n'a raté de calcul.
