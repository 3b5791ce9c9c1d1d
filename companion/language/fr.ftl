### French, written by a language model. en.ftl explains the sections and the blanks.
### The game is "la bataille", so a war is "une bataille" and an ordinary battle is "un pli".


## The language

language-name = Français
language-voice = fr_FR-siwis-medium
language-deck = french


## Words

list = {$first} et {$last}
unnamed-player = Numéro {$number}
someone = quelqu'un
# A voice reads 21 as "vingt et un", whatever follows it.
number-feminine = {$count ->
    [21] vingt et une
    [31] trente et une
    [41] quarante et une
    [51] cinquante et une
    [61] soixante et une
    [81] quatre-vingt-une
    [101] cent une
    [1] une
   *[other] {$count}
}
count-cards = {number-feminine} {$count ->
    [one] carte
   *[other] cartes
}
count-battles = {$count ->
    [1] un pli
    [one] {$count} pli
   *[other] {$count} plis
}
count-wars = {number-feminine} {$count ->
    [one] bataille
   *[other] batailles
}
count-games = {number-feminine} {$count ->
    [one] partie
   *[other] parties
}
count-tokens = {$count ->
    [1] un jeton
    [one] {$count} jeton
   *[other] {$count} jetons
}
count-hours = {number-feminine} {$count ->
    [one] heure
   *[other] heures
}
count-minutes = {number-feminine} {$count ->
    [one] minute
   *[other] minutes
}
count-seconds = {number-feminine} {$count ->
    [one] seconde
   *[other] secondes
}


## Cards

card-2 = deux
card-3 = trois
card-4 = quatre
card-5 = cinq
card-6 = six
card-7 = sept
card-8 = huit
card-9 = neuf
card-10 = dix
card-J = valet
card-Q = dame
card-K = roi
card-A = as
card-JOKER = joker
card-in-full = {$card} de {$suit ->
    [C] trèfle
    [D] carreau
    [H] cœur
   *[S] pique
}
card-the = {$rank ->
    [Q] la {$card}
    [A] l'{$card}
    [renamed] {$card}
   *[other] le {$card}
}
card-with = avec {card-the}
card-none = pas de carte


## Before play

welcome = Jouons à la bataille.
resumed = On reprend la partie.
deal = Distribuez {$cards} par personne.
deal-half-deck = Les cartes rouges font un bon demi-jeu.
deal-take-out = Retirez ces cartes de chaque couleur : {$ranks}.
deal-take-out-some = Retirez {count-cards} de cette valeur : {$card}.
deal-jokers = Ajoutez deux jokers : ce sont les cartes les plus {$jokers ->
    [high] fortes
   *[low] faibles
}.
deal-set-aside = Mettez de côté {$count ->
    [one] un deux
   *[other] {$count} des deux
}.
deal-set-aside-any = Mettez de côté {$cards} parmi les plus faibles.
rule-teams = {$first} contre {$second}. Chaque équipe additionne ses cartes.
aim-classic = La carte la plus forte gagne.
aim-peace = La carte la plus faible gagne.
aim-two-beats-ace = La carte la plus forte gagne, mais le deux bat l'as.
aim-double = Retournez deux cartes par personne. Le plus grand total gagne.
aim-add = Retournez deux cartes par personne et additionnez-les. L'as vaut un.
aim-multiply = Retournez deux cartes par personne et multipliez-les. L'as vaut un.
aim-fraction = Retournez deux cartes par personne : la première sur la seconde. La plus grande fraction gagne. L'as vaut un.
aim-decimal = Divise ta carte par treize. Le plus grand nombre gagne. L'as vaut un.
aim-algebra = Le valet vaut x, la dame vaut i grec, et le roi vaut leur somme. L'as vaut un.
rule-war = En cas d'égalité, c'est la bataille : {$count ->
    [0] aucune carte
   *[other] {count-cards}
} face cachée.
rule-everyone-fights = Tout le monde participe aux batailles.
rule-unknowns = Aujourd'hui, x vaut {$x} et i grec vaut {$y}.
rule-faces-ten = Les valets, les dames et les rois valent dix.
rule-short-last-card = Pas assez de cartes pour une bataille ? Retourne ta dernière.
rule-short-lose = Pas assez de cartes pour une bataille ? Tu la perds.
rule-short-reshuffle = Garde les cartes gagnées à part. Mélange-les quand il t'en manque.
rule-single-pass = Un seul tour : gardez les cartes gagnées à part. Le plus gros tas gagne.
rule-limit = Après {$time}, {$then ->
    [draw] c'est match nul
    [reshuffle] tout le monde mélange
   *[count] le plus gros tas gagne
}.
rule-late = Retournez vos cartes avec au maximum {$time} d'écart, sinon ça ne compte pas.
rule-best-of = On joue au meilleur des {count-games}.
rule-ante = Chaque personne mise {$tokens} par partie.
stakes = La personne qui perd {$stakes}.
rule-forfeit = Qui perd un pli {$forfeit}.
deck-suggested = {$deck ->
    [french] Si vos cartes portent V, D et R, choisissez le jeu français.
    [german] Si vos cartes portent B, D et K, choisissez le jeu allemand.
   *[other] Si vos cartes ne portent pas J, Q et K, choisissez un autre jeu.
}
place = {$place ->
    [left] à gauche
    [right] à droite
    [top] en haut
    [bottom] en bas
    [top-left] en haut à gauche
    [top-right] en haut à droite
    [bottom-left] en bas à gauche
   *[bottom-right] en bas à droite
}
seated = {$name} est {place}, {card-with}.


## A battle

win =
    {$name} gagne.
    {$name} l'emporte.
    {$name}, c'est à toi.
    {$name} les prend.
    {$name} marque.
    {$name}, bien joué.
    {$name} gagne celui-là.
    {$name}, joli coup.
    {$name} prend le pli.
    {$name}, tout pour toi.
    {$name} s'impose.
    {$name}, belle carte.
    {$name} ramasse.
    {$name} cette fois.
    {$name}, emporte-les.
    {$name} réussit.
    {$name}, tu gagnes.
    {$name} les attrape.
    {$name}, ramasse-les.
    {$name} empoche.
    {$name}, super.
    {$name} gagne le pli.
    {$name}, sers-toi.
    {$name}, c'est gagné.
    {$name}, pour toi.
    {$name} fait le pli.
    {$name}, très bien.
    {$name} les garde.
    {$name}, et voilà.
    {$name} rafle la mise.
    {$name}, bravo.
    {$name} a le dessus.
    {$name}, dans ton tas.
    {$name}, chapeau.
    {$name}, et hop !
    {$name}, oui !
win-again =
    {$name} encore.
    {$name} gagne encore.
    {$name}, un de plus.
    {$name} continue.
    {$name} recommence.
win-back =
    {$name} riposte.
    {$name}, enfin !
    {$name} arrête la série.
    {$name} se défend.
win-calm =
    {$name}, tout doucement.
    {$name}, elles sont pour toi.
    {$name}, prends ton temps.
    {$name}, tranquillement.
    {$name} les rassemble.
win-dramatic =
    {$name} frappe !
    {$name} bondit !
    {$name} passe à l'attaque !
    {$name}, quel coup !
    {$name} saisit sa chance !
win-teach =
    {$name} a gagné.
    {$name}, elles sont à toi.
    {$name} gagne ces cartes.
win-name = {$name} !
detail =
    {card-with}.
    {$card} contre {$other}.
    Merci, {card-the} !
    {$card} face à {$other}.
detail-close =
    À un point près !
    C'était serré.
    De très peu.
    D'un cheveu !
    De justesse !
detail-ace =
    Un as !
    L'as fait la loi.
    Un bel as.
    Quel as !
detail-small =
    Avec un simple {$card} !
    Un petit {$card} suffit !
detail-upset =
    L'as est tombé !
    Pas de chance pour l'as !
detail-total =
    Avec {$total}.
    {$total} contre {$other}.
    {$total} bat {$other}.
forfeit = {$name} {$forfeit}.
out = {$name} n'a plus de cartes à retourner.
shuffle = {$name}, mélange {$cards}.
shuffle-pile = ton tas
shuffle-won = {$count ->
    [one] ta carte gagnée et mets-la
   *[other] tes {count-cards} gagnées et mets-les
} sous ton tas
countdown = Un, deux, trois, hop !
loop = Les mêmes plis reviennent sans arrêt !
time-left = Il reste {$time}.
stray = Une carte traîne {$place} : {$card}.
stray-place = devant {$name}


## Teaching

sum-plus = {$first} et {$second}
sum-times = {$first} fois {$second}
sum-divided = {$first} divisé par {$second}
sum-fraction = {$first} sur {$second}
sum-is = {$sum} font {$answer}.
decimal = {$whole},{$fraction}
compare-more = {$first}, c'est plus grand que {$second}.
compare-less = {$first}, c'est plus petit que {$second}.
compare-beats = {$first} bat {$second}.
compare-same = {$first} égale {$second}.
think-choice = {$first}, ou {$last} ?
think =
    Qui gagne ?
    C'est pour qui ?
    Qui les prend ?
    À votre avis ?
right =
    C'est ça !
    Oui !
    Bien joué !
    Exactement !
    Bien vu !
not-quite = Pas tout à fait. Donne ces cartes à {$name}.


## A war

war = BATAILLE !
chain = {$number ->
    [2] Double bataille !
    [3] Triple bataille ! Vous y croyez ?
   *[other] {$number} batailles de suite ! Incroyable !
}
war-stake =
    {$cards} en jeu !
    On joue pour {$cards} !
    {$cards} à gagner !
war-cheer =
    C'est parti !
    Bonne chance !
    Retenez votre souffle !
    Qui va gagner ?
    Roulement de tambour !
    On ne regarde pas !
    On croise les doigts !
    Quel suspense !
chant = Je, dé, clare, bataille !
war-order = {$down ->
    [0] Retournez-en juste
    [1] Une face cachée, puis retournez-en
   *[other] {$down} face cachée, puis retournez-en
} {$up ->
    [one] une
   *[other] deux
}.
war-order-for = {$name} : {$order}
war-order-short = {$name} a {$cards} : {$down ->
    [0] retourne
    [1] une face cachée, et retourne
   *[other] {$down} face cachée, et retourne
} {$up ->
    [one] la dernière
   *[other] les deux dernières
}.
too-few = {$name} a seulement {$cards} : c'est trop peu. Tout au milieu !
no-cards = {$name} n'a plus de cartes pour se battre.
big-win =
    {$name} gagne la bataille ! {$cards} !
    {$name} rafle tout ! {$cards} !
    {$name}, la bataille est à toi ! {$cards} !
    {$name} prend tout le paquet ! Ça fait {$cards} !
    {$name}, quelle victoire ! {$cards} !
big-win-double = {$name} gagne la double bataille ! {$cards} !
big-win-chain = {$name} l'emporte enfin ! {$cards} !
big-pot =
    Quel butin !
    Quelle montagne de cartes !
    Un tas énorme !
ace-lost =
    Aïe, {$name}. Un as qui s'en va.
    Oh non, {$name}, ton as !
    Ça coûte un as à {$name}.


## The story and the score

lead =
    {$name} en tête !
    {$name} devant !
    {$name} à la première place !
streak =
    Ça fait {$number} de suite !
    {$number} d'affilée pour {$name} !
    Qui peut arrêter {$name} ?
    Et de {$number} !
comeback =
    {$name}, quelle remontée ! Après {$cards} de retard !
    {$name} en tête, après {$cards} de retard !
few-cards =
    {$name} n'a plus que {$cards}.
    Plus que {$cards}, {$name}.
    Tiens bon, {$name} ! Encore {$cards}.
final-card =
    Dernière carte, {$name} !
    {$name}, tout se joue sur cette carte !
    Plus qu'une carte, {$name}. Bonne chance !
survived =
    Toujours en jeu !
    Il était moins une !
    Avec sa dernière carte !
pass-ending = Plus que {$cards} !
pass-final = Dernier pli !
holds = {$name} en a {number-feminine}
holds-about = {$name} en a environ {number-feminine}
score-lead =
    {$side}, {$margin} d'avance.
    {$high} à {$low} pour {$side}.
    {$side} {verb-leads} de {$margin}.
    {$side} {verb-leads}, {$high} à {$low}.
score-leader =
    {$side} {verb-leads} avec {$high}.
    {$side} en tête, avec {$high}.
score-level =
    Égalité.
    C'est au coude à coude.
    {$high} partout.
verb-leads = {$people ->
    [one] mène
   *[other] mènent
}
score-hidden = Le score reste secret jusqu'à la fin.
nothing-to-repeat = Je n'ai encore rien annoncé.


## The end

time-up = Le temps est écoulé !
last-card = C'était la dernière carte.
game-won = {$name} gagne la partie, avec {$cards} !
team-won = {$name} gagnent la partie, avec {$cards} !
cheer =
    Hip hip hip, hourra pour {$side} !
    On applaudit {$side} !
    Félicitations, {$side} !
verb-you-won = {$people ->
    [one] tu as gagné
   *[other] vous avez gagné
}
kind-close = C'était tout près, {$side} : seulement {$cards} d'écart !
kind-most-wars = Et bravo, {$side} : {verb-you-won} le plus de batailles, {$count} en tout.
kind-biggest-pot = Et bien joué, {$side} : {verb-you-won} le plus gros pli de la partie, {$cards}.
kind-streak = Et bien joué, {$side} : {verb-you-won} {$count} plis de suite.
kind-wars = Et bravo, {$side} : {verb-you-won} {$wars}.
kind-battles = Et bien joué, {$side} : {verb-you-won} {$battles}.
kind-luck = Merci d'avoir joué, {$side}. Ce n'était que le hasard des cartes.
draw = Match nul.
abandoned = La partie s'arrête là, et ne compte pour personne.
play-off = On se départage, avec {$cards} par personne ?
token-up = {$name} gagne {$tokens}
token-down = {$name} perd {$tokens}
tokens-even = Personne ne gagne ni ne perd de jetons.
games-won = Parties gagnées : {$wins}.
next-game = Mélangez et distribuez pour la partie {$number}.
match-won = Le match est pour {$name} !
stakes-due = {$name} {$stakes} !
record = Nouveau record ! {$record} : {$value}.
record-fastest-game = Partie la plus rapide
record-longest-game = Partie la plus longue
record-most-wars = Le plus de batailles dans une partie
record-longest-chain = Le plus de batailles de suite
record-biggest-comeback = Plus belle remontée


## Questions, fouls and corrections

please-count = Quand vous pourrez, comptez vos tas et dites-le-moi.
unsure-glare = {$name}, il y a un reflet sur ta carte. Déplace-la un peu.
unsure-too-small = {$name}, ta carte est trop petite pour que je la lise. Rapproche la caméra.
unsure-too-dark = {$name}, il fait trop sombre pour lire ta carte. Allume une lampe.
unsure-covered = {$name}, ta carte est cachée. Laisse-moi la voir en entier.
unsure-unclear = {$name}, je n'arrive pas à lire ta carte. Déplace-la un peu, ou montre-la à la caméra.
unsure-joker = {$name} a un joker. Retire-le et retourne une autre carte.
unsure-whose-card = À qui est chaque carte ? Rapproche la tienne de toi.
unsure-pot-not-taken = Ramassez les cartes gagnées, puis continuez.
unsure-no-card = {$name}, je ne vois pas ta carte. Retournes-en une, ou corrige le compte si ton tas est vide.
unsure-missed-flip = J'ai peut-être raté un coup. Saisissez-le, ou continuez et je le retrouverai.
unsure-unread-flip = Je n'ai pas pu lire ces cartes, mais j'ai vu {$name} les prendre.
unsure-guessed-flip = C'est allé vite, alors je devine à qui était chaque carte.
unsure-missed-battle = Je crois que j'ai raté un pli. {please-count}
unsure-wrong-pile = {$name} a sans doute pris des cartes gagnées par quelqu'un d'autre. {please-count}
unsure-wrong-taker = {$name} a gardé des cartes gagnées par quelqu'un d'autre. {please-count}
unsure-miscount = {$name} n'a pas le nombre de cartes que je pensais. Une erreur dans une bataille ou dans la donne ? {please-count}
unsure-not-out = Pour moi, {$name} n'avait plus de cartes. {please-count}
unsure-recount = C'est trop serré pour mon compte. Comptez vos tas et dites-le-moi.
unsure-picture-gap = Je n'ai rien vu pendant un instant. Quelqu'un a pris un pli ? Dites-le-moi sur l'écran.
foul-wrong-taker = Oups ! Celles-là sont à {$owner}.
foul-face-down = {$name}, j'en ai compté {$laid} face cachée. La prochaine fois, il en faut {$due}.
foul-replayed = Petit rappel, {$name} : les cartes gagnées vont dessous.
corrected = C'est corrigé.
mended = J'ai rectifié le compte.
mended-wrong-pile = {$name} a des cartes gagnées par quelqu'un d'autre.
mended-miscount = D'après les cartes qui reviennent, j'ai raté un pli, ou bien une bataille ou la donne a été mal comptée.
reflip = Ce coup ne compte pas. Mettez la carte sous votre tas et recommencez.
undone-flip = J'ai annulé le dernier coup.
undone-unread-flip = J'ai annulé le pli que je n'avais pas lu.
undone-fix = J'ai annulé la correction de la carte.
undone-recount = J'ai annulé le nouveau compte.
undone-dispute = J'ai annulé la contestation.
undone-time = J'ai annulé la fin du temps.
undone-end = J'ai annulé la fin de la partie.
redone-flip = Ce coup compte de nouveau.
redone-unread-flip = Le pli que je n'avais pas lu compte de nouveau.
redone-fix = La carte est de nouveau corrigée.
redone-recount = Le nouveau compte est rétabli.
redone-dispute = La contestation est rétablie.
redone-time = Le temps est de nouveau écoulé.
redone-end = La fin de la partie est rétablie.


## Notes

note-already-over = La partie est finie, donc cela ne change rien.
note-flip-after-the-end = La partie est finie, donc ce coup ne change rien.
note-paused = En pause.
note-clock-stopped = Le chrono est arrêté jusqu'au prochain coup.
note-play-on = On continue.
note-nothing-to-undo = Il n'y a rien à annuler.
note-nothing-to-redo = Il n'y a rien à rétablir.
note-nothing-to-dispute = Il n'y a aucun coup à contester.
note-flips-no-longer-fit = {$count ->
    [one] Un coup joué ensuite ne colle plus
   *[other] {$count} coups joués ensuite ne collent plus
}. Rien n'est perdu : vérifiez les coups, ou corrigez le compte.
note-finish-the-war = Le temps est écoulé. Terminez cette bataille.
note-sudden-death = Le temps est écoulé, et il y a égalité. Continuez jusqu'à ce que quelqu'un mène.
note-clock-restarts = Le temps est écoulé. Le chrono repart.
note-pot-stays = Personne ne peut jouer cette bataille. Laissez les cartes pour le prochain pli.
note-no-recount = Personne n'a recompté, alors je garde mon propre compte.
note-counts-proved-right = Finalement, le compte était bon.
note-nothing-was-played = Je n'ai rien raté. On continue.
note-camera-gone = La caméra ne répond plus. Le chrono est arrêté jusqu'à son retour.
note-picture-black = L'image est noire, alors j'arrête le chrono. Dégagez la caméra, ou allumez une lampe.
note-picture-frozen = L'image est figée, alors j'arrête le chrono. Vérifiez la caméra.
note-picture-back = Je revois la table. On continue.
note-match-abandoned = Le match s'arrête là, à égalité.


## Setting up, aloud

speaker-works = Le haut-parleur fonctionne.
advice-no-cards = Pose une carte face visible au milieu de la table.
advice-too-dark = Il fait trop sombre. Allume une lampe.
advice-too-small = Rapproche la caméra.
advice-too-large = Éloigne la caméra.
advice-too-slanted = Monte la caméra, pour qu'elle regarde davantage vers le bas.
advice-edge = Cette carte est au bord de l'image. Tourne la caméra vers elle.
advice-glare = Il y a un reflet ici. Déplace un peu la lampe ou les cartes.
advice-unclear = Je n'arrive pas à lire cette carte. Vérifie la netteté, ou apprends-moi ce jeu.
advice-good = C'est très bien comme ça.
advice-seated = Tout le monde a sa place.
advice-lay = {$name}, pose une carte face visible, là où tu vas jouer.
table-seat = {$name} est {place}.
table-saved = La table est enregistrée.
quiz-lay = Pose cette carte toute seule : {$card}.
quiz-done = J'ai tout ce qu'il me faut.


## Themes

knights-cards = deux pages, trois écuyers, quatre archers, cinq piquiers, six cavaliers, sept lanciers, huit gardes, neuf bannières, dix tours, chevalier, reine, roi, dragon, bouffon
knights-welcome = Oyez, oyez ! Le tournoi commence.
knights-win =
    {$name} tient le terrain.
    {$name}, bien frappé.
    {$name}, hourra !
    {$name} gagne la joute.
    {$name} file au galop.
    {$name} hisse le drapeau.
    {$name}, noble victoire.
    {$name} prend le pont.
knights-big-win =
    {$name} prend le château ! {$cards} !
    {$name} gagne le siège ! {$cards} !
knights-war = BATAILLE ! Aux armes !
knights-out = {$name} n'a plus de troupes.
knights-shuffle = {$name}, rassemble tes troupes : mélange {$cards}.
knights-time-left = Les torches faiblissent. Il reste {$time}.
knights-game-won = {$name} gagne la partie et la couronne, avec {$cards} !
knights-draw = C'est la trêve ! Match nul.
knights-lead = {$name}, bannière au vent, en tête !

pirates-cards = deux crabes, trois perroquets, quatre tonneaux, cinq crochets, six requins, sept mers, huit doublons, neuf canons, dix navires, matelot, sirène, capitaine, pieuvre géante, singe
pirates-welcome = Ohé ! Tout le monde sur le pont.
pirates-win =
    {$name} prend le butin.
    {$name}, hisse et ho !
    {$name}, ohé !
    {$name} trouve de l'or.
    {$name} garde le cap.
    {$name} tire au canon.
    {$name}, par ma barbe !
    {$name} remplit le coffre.
pirates-big-win =
    {$name} déterre le trésor ! {$cards} !
    {$name} capture le navire ! {$cards} !
pirates-war = BATAILLE ! À l'abordage !
pirates-out = {$name} passe par-dessus bord.
pirates-shuffle = {$name}, brique le pont : mélange {$cards}.
pirates-time-left = La marée tourne dans {$time}.
pirates-countdown = Oh, hisse, et hop !
pirates-game-won = {$name} gagne la partie et tout l'or, avec {$cards} !
pirates-draw = On partage le butin ! Match nul.
pirates-lead = {$name} en tête, toutes voiles dehors !

space-cards = deux sondes, trois satellites, quatre robots, cinq comètes, six lunes, sept fusées, huit planètes, neuf étoiles, dix soleils, pilote, commandante, amiral, trou noir, extraterrestre
space-welcome = Ici la tour de contrôle. Préparez-vous au décollage.
space-win =
    {$name}, en plein dans le mille.
    {$name}, téléporte-les.
    {$name} vise juste.
    {$name} décolle.
    {$name} atterrit.
    {$name} est en orbite.
    {$name}, mission accomplie.
    {$name} passe en flèche.
space-big-win =
    {$name} les ramène à la base ! {$cards} !
    {$name}, cargaison à bord ! {$cards} !
space-war = BATAILLE ! Levez les boucliers !
space-out = {$name} n'a plus de carburant.
space-shuffle = {$name}, fais le plein : mélange {$cards}.
space-time-left = Il reste {$time} d'oxygène.
space-countdown = Trois, deux, un, hop !
space-game-won = {$name} gagne la partie et la galaxie, avec {$cards} !
space-lead = {$name} en tête, à la vitesse de la lumière !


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
race-who-was-first = Qui a répondu en premier ? Dites-le-moi sur l'écran.
undone-claim = J'ai annulé qui a répondu en premier.
redone-claim = Cette réponse compte de nouveau.
answer-right =
    {$name}, c'est juste !
    {$name}, oui !
    {$name}, bravo !
answer-wrong = {$name}, pas tout à fait.
tournament-round = {$left ->
    [0] La finale
    [1] Demi-finale
   *[other] Tour {$round}
}
tournament-opening = {$title}. {tournament-round} : {$first} contre {$second}.
tournament-call = {$first} et {$second}, venez à la table ! {tournament-round}.
tournament-again = Après un match nul, on rejoue. {$first} et {$second}, mélangez et distribuez !
tournament-champion = {$people ->
    [one] {$name} remporte le tournoi {$title} !
   *[other] {$name} se partagent le titre de {$title} !
}
players-unknown = Personne du nom de {$name} n'a joué ici. Choisissez un nom dans la liste.
players-bad-name = Ce nom ne convient pas. Donnez-en un de {$count} caractères au plus, sans virgule ni point-virgule.
players-bad-picture = Cette image n'existe pas. Choisissez parmi : {$pictures}.
players-taken = Quelqu'un s'appelle déjà {$name}. Choisissez un autre nom, ou fusionnez les deux.
players-same = Ces deux noms sont déjà ceux de {$name}. Choisissez deux personnes différentes.
players-have-met = {$name} et {$other} ont pris part à la même partie ou au même tournoi : ce sont deux personnes. Changez plutôt un nom.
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
players-delete-told = {$name} disparaîtra de l'ordinateur, avec toutes ses parties, ses réponses et les copies de fichiers abîmés. Ces parties ne compteront plus pour les autres non plus. C'est définitif.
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
tournament-newcomers = D'autres noms, séparés par des virgules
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
tournament-change-ask = Changer aussi les rencontres suivantes ?
tournament-change-them = Oui, les changer
tournament-changes = Un départ, ou une annulation
tournament-leave-told = Qui s'en va garde ses résultats et perd les rencontres non jouées.
tournament-leave = {$name} s'en va
tournament-rejoin = {$name} revient
tournament-delete = Supprimer le tournoi
tournament-delete-told = Son tableau et ses résultats seront oubliés. Ses parties restent dans l'historique.


## The page

page-close = Fermer
page-dismiss = Masquer
page-notices = Messages
page-back = Retour
page-next = Suivant
page-done = Terminé
page-quit = Quitter
page-language = Langue
page-quoted = « {$text} »
page-animal-fox = Renard
page-animal-owl = Hibou
page-animal-bear = Ours
page-animal-cat = Chat
page-animal-dog = Chien
page-animal-rabbit = Lapin
page-animal-frog = Grenouille
page-animal-lion = Lion
page-animal-panda = Panda
page-animal-penguin = Pingouin
page-animal-pig = Cochon
page-animal-mouse = Souris

page-lost = L'arbitre ne répond pas. Vérifiez qu'il tourne toujours sur l'ordinateur.
page-lost-by-phone = L'arbitre ne répond pas. S'il a été relancé, appuyez sur Connecter un téléphone sur l'ordinateur et scannez le nouveau code.
page-blind-gone = {note-camera-gone}
page-blind-black = L'image est noire.
page-blind-frozen = L'image est figée.
page-unfinished = La dernière partie n'est pas finie : {$score}.
page-score-after = {$score}, après {$time}
page-go-on-with-it = La reprendre
page-goodbye = Au revoir
page-closed = War Companion est fermé, et tous les plis sont enregistrés. Vous pouvez fermer cette page.
page-will-sleep = Ce téléphone va se mettre en veille, et ne filmera plus.
page-keep-awake = Le garder allumé
page-no-phone = Aucun téléphone ne sert de caméra.
page-use-this-phone = Utiliser celui-ci
page-awaits-phone = J'attends la caméra du téléphone.
page-show-code = Voir le code
page-phone-is-camera = Ce téléphone est la caméra.
page-phone-is-scoreboard = Ce téléphone affiche le score.
page-voice-here = Écouter la voix ici
page-demo = Aucune caméra trouvée : voici un film de démonstration.
page-real-game = Préparer une vraie partie
page-hard-cards = J'ai du mal à lire ces cartes. Montrez-m'en quelques-unes, et je ferai mieux.
page-camera-refused = Le téléphone refuse sa caméra. Autorisez-la pour ce site dans les réglages du navigateur.
page-get-voice = Télécharger la voix naturelle
page-getting-voice = La voix naturelle arrive. Vous pouvez jouer en attendant.

page-motto = Vous retournez les cartes. Je compte les points.
page-go-on = Reprendre la dernière partie
page-play-again = Rejouer
page-against = {$first} contre {$last}
page-set-up = Préparer une partie
page-set-up-detail = Caméra, prénoms et règles
page-past-games = Parties passées
page-for-the-blind = Pour qui ne voit pas
page-for-the-blind-told = Je dirai chaque carte à voix haute. Appuyez sur L pour réécouter, et sur S pour le score.
page-steps = Étapes
page-step-camera = Caméra
page-step-players = Joueurs
page-step-rules = Règles
page-step-seats = Places
page-start = Lancer la partie
page-camera-where = Où mettre la caméra ?
page-camera-without = Jouer sans caméra
page-camera-without-told = Sans caméra, vous touchez chaque carte à l'écran quand elle sort. Je compte et je commente quand même.
page-camera-use-phone = Filmer avec un téléphone
page-camera-phone = Un téléphone
page-camera-none = Sans caméra : saisir les cartes
page-placements = Choisissez sa place
page-laptop-lid = Inclinez l'écran du portable
page-laptop-lid-told = Penchez-le jusqu'à voir la table.
page-phone-on-a-box = Un téléphone sur une boîte
page-phone-on-a-box-told = Calez-le sur un paquet de céréales, penché.
page-overhead = Une webcam au-dessus
page-overhead-told = Fixez-la à une lampe ou une étagère. C'est l'idéal.
page-deck-standard = Anglais (J Q K A)
page-deck-french = Français (V D R 1)
page-deck-german = Allemand (B D K)
page-deck-dutch = Néerlandais (B V H)
page-deck-choose = Choisir ce jeu
page-teach = Apprends-moi ton jeu
page-teach-told = Je demanderai quelques cartes, et d'autres seulement si je les lis mal.
page-teach-name = Un nom pour ce jeu
page-teach-my-deck = mon jeu
page-teach-begin = Commencer
page-teach-left = (encore {$count})
page-teach-skip = Mon jeu n'a pas cette carte
page-mat = Imprimer un tapis
page-area-told = Faites glisser sur l'image pour marquer la zone à regarder.
page-area-whole = Utiliser toute l'image
page-edge-left = Bord gauche
page-edge-top = Bord du haut
page-edge-right = Bord droit
page-edge-bottom = Bord du bas
page-view = L'image de la caméra
page-view-waiting = J'attends l'image…
page-view-sees = La caméra voit : {$cards}
page-view-sees-nothing = La caméra ne voit aucune carte
page-view-too-dark = trop sombre
page-view-too-small = trop petite
page-view-too-large = trop grande
page-view-too-slanted = trop de biais
page-view-edge = au bord
page-view-glare = reflet
page-seats-title = Posez une carte, à tour de rôle
page-seat-found = {place} sur l'image
page-seat-saved = la dernière fois, {page-seat-found}
page-seat-seen = carte vue
page-seat-waiting = j'attends une carte
page-seats-then = Puis reprenez vos cartes et commencez.
page-seats-skip-saved = Si vous passez cette étape, les places restent celles de la dernière fois.
page-seats-skip = Si vous passez cette étape, le premier coup décide des places.
page-seats-again = Recommencer

page-rules-title = Choisissez les règles
page-house-rules = Règles maison
page-voice-and-mood = Voix et ambiance
page-hear-voice = Écouter la voix
page-usual = Par défaut
page-own-limit = Ou votre limite, en minutes
page-also-changed = Pour que ça aille, j'ai aussi changé : {$labels}.
page-length-limit = Avec ces règles, une partie va souvent jusqu'à la limite : {$time}.
page-length-endless = Avec ces règles, une partie peut ne jamais finir. Fixez une limite de temps.
page-length = Avec ces règles, une partie dure environ {count-minutes}.
page-label-preset = Partir de
page-label-names = Qui joue ?
page-label-players = {page-label-names}
page-label-say = Se prononce (si je me trompe)
page-label-seats = {page-step-seats}
page-label-deck = Jeu de cartes
page-label-area = Zone de jeu
page-label-variant = Ce qui gagne
page-label-x = x vaut
page-label-y = y vaut
page-label-cards = Cartes dans le jeu
page-label-face-down = Cartes cachées par bataille
page-label-jokers = Jokers
page-label-war-between = Qui fait la bataille
page-label-running-out = Pas assez de cartes pour une bataille ?
page-label-time-limit = Limite de temps
page-label-at-limit = À la fin du temps
page-label-tie-break = Si les tas sont alors égaux
page-label-on-loop = Si la partie tourne en rond
page-label-late = Une carte en retard
page-label-piles = Avance : les cartes de chacun
page-label-best-of = Parties par match
page-label-ante = Jetons misés par partie
page-label-stakes = Qui perd…
page-label-forfeit = Qui perd un pli…
page-label-single-pass = Un seul tour du paquet
page-label-faces-ten = Les figures valent dix
page-label-teams = Équipes : 1 et 3 contre 2 et 4
page-label-fouls = Fautes
page-label-mood = Ambiance
page-label-theme = Thème
page-label-think = Laisser l'enfant répondre
page-label-voice = Voix
page-label-device = Haut-parleur
page-label-rate = Vitesse
page-label-volume = Volume
page-label-countdown = Compter « un, deux, trois »
page-label-sounds = Tambours et fanfares
page-example-stakes = fait la vaisselle
page-example-forfeit = saute à cloche-pied
page-preset-classic = Classique
page-preset-classic-told = Tout le jeu, trois cartes cachées.
page-preset-quick = Rapide
page-preset-quick-told = Un demi-jeu, dix minutes.
page-preset-little-kids = Tout-petits
page-preset-little-kids-told = Un seul tour, et j'explique.
page-preset-classroom = En classe
page-preset-classroom-told = Multipliez deux cartes, et répondez d'abord.
page-running-out-last-card = Retourne ta dernière carte
page-running-out-last-card-told = Pose ce que tu peux, et gardes-en une.
page-running-out-lose = Tu perds la bataille
page-running-out-lose-told = Tes cartes vont au pot.
page-running-out-reshuffle = Mélange tes gains
page-running-out-reshuffle-told = Les cartes gagnées attendent à part.
page-minutes = {$count} min
page-time-limit-hour = 1 heure
page-time-limit-off = Sans limite
page-variant-classic = La carte forte
page-variant-peace = La carte faible (Paix)
page-variant-two-beats-ace = La carte forte, mais le deux bat l'as
page-variant-double = Deux cartes : le plus gros total
page-variant-add = Deux cartes additionnées, l'as vaut un
page-variant-multiply = Deux cartes multipliées
page-variant-fraction = Deux cartes en fraction
page-variant-decimal = La carte divisée par 13
page-variant-algebra = Algèbre : V vaut x, D vaut y, R vaut x + y
page-variant-race-multiply = Course : multiplier les deux cartes
page-variant-race-add = Course : additionner les deux cartes
page-variant-race-subtract = Course : trouver la différence
page-jokers-off = Retirés
page-jokers-high = Les plus forts
page-jokers-low = Les plus faibles
page-war-between-tied = Seulement les ex æquo
page-war-between-everyone = Tout le monde
page-at-limit-count = Le plus gros tas gagne
page-at-limit-draw = {page-draw}
page-at-limit-reshuffle = On mélange et on continue
page-tie-break-sudden-death = Mort subite
page-tie-break-draw = {page-draw}
page-on-loop-reshuffle = Tout le monde mélange
page-on-loop-draw = {page-draw}
page-late-off = Compte
page-late-1s = À refaire après 1 seconde
page-late-2s = À refaire après 2 secondes
page-fouls-on = Le dire gentiment
page-fouls-off = Ne rien dire
page-best-of = {$count ->
    [one] Une seule
   *[other] Au meilleur des {$count}
}
page-mood-normal = Normale
page-mood-speed = Rapide : juste les grands moments
page-mood-calm = Calme : douce, sans score
page-mood-teach = Pédagogue : explique chaque pli
page-mood-dramatic = Théâtrale
page-mood-describe = Descriptive : pour qui ne voit pas
page-theme-plain = Simple
page-theme-knights = Chevaliers
page-theme-pirates = Pirates
page-theme-space = Espace
page-think-off = Non
page-think-5s = Pendant 5 secondes
page-think-10s = Pendant 10 secondes
page-think-sweep = Jusqu'au ramassage des cartes

page-connect = Connecter un téléphone
page-connect-point = Visez ce code avec l'appareil photo du téléphone.
page-connect-accept = Acceptez l'avertissement du navigateur, une fois.
page-connect-allow = Autorisez la caméra.
page-connect-code = Code QR de l'adresse ci-dessous
page-connect-waiting = J'attends un téléphone…
page-connected = ✓ Un téléphone est connecté.
page-connect-help = Le téléphone ne se connecte pas
page-connect-new-code = Créer un nouveau code
page-try-again = Réessayer
page-sign-warning = Le téléphone dit que la connexion n'est pas privée.
page-cure-warning = C'est normal : cet ordinateur a créé son propre certificat. Sur iPhone, touchez Afficher les détails, puis visitez ce site. Sur Android, touchez Paramètres avancés, puis Continuer.
page-sign-firewall = La page ne charge jamais.
page-cure-firewall = Le pare-feu de l'ordinateur gêne peut-être. Autorisez Python sur les réseaux privés.
page-sign-guest = Vous êtes sur un Wi-Fi d'invités, d'hôtel ou d'école.
page-cure-guest = Ces réseaux isolent les appareils. Mettez les deux sur le même Wi-Fi de la maison.
page-sign-hotspot = Rien d'autre ne marche.
page-cure-hotspot = Activez le partage de connexion du téléphone, connectez-y l'ordinateur, et créez un nouveau code. Le forfait n'est pas utilisé.
page-refused-address = Ce n'est pas l'adresse de cet arbitre. Utilisez celle qu'il a affichée.
page-refused-site = Les autres sites ne peuvent pas utiliser l'arbitre. Ouvrez sa propre page.
page-refused-link = Ce lien est périmé. Scannez à nouveau le code QR sur l'ordinateur.
page-refused-flood = Trop de requêtes. Patientez un instant.

page-repeat = Répéter
page-repeat-hint = Répéter la dernière annonce (L)
page-score = Score
page-score-hint = Dire le score (S)
page-pause = Pause
page-play-on = Reprendre
page-undo = Annuler
page-redo = Rétablir
page-redo-hint = Rétablir ce qui a été annulé
page-undo-flip = Annuler le dernier coup
page-undo-unread-flip = Annuler le pli qui n'a pas été lu
page-undo-fix = Annuler la correction
page-undo-recount = Annuler les nouveaux comptes
page-undo-dispute = Annuler la contestation
page-undo-time = Annuler la fin du temps
page-undo-end = Annuler la fin
page-undo-claim = Annuler qui a répondu d'abord
page-fix = Corriger
page-mute = Muet
page-unmute = Son
page-more = Plus
page-clock-paused = en pause
page-clock-played = de jeu
page-clock-left = avant la fin
page-about = environ
page-cards = {$count ->
    [one] carte
   *[other] cartes
}
page-team = Équipe {$number}
page-games-won = Parties gagnées
page-wins = Victoires : {$count}
page-tokens = Jetons : {$count}
page-takes-it = Gagne
page-at-war = Bataille
page-pot = {$count} {page-cards} dans le pot
page-war-calm = bataille
page-tug-level = Tir à la corde : égalité
page-tug-lead = Tir à la corde : {$count} d'avance pour {$name}
page-captions = Ce que dit l'arbitre
page-keypad = Valeurs des cartes
page-tap = {$name} : quelle carte ?
page-took-it = {$name} l'a pris
page-nothing-played = Rien n'a été joué
page-tell-card = {$name}, dis-moi ta carte
page-reveal = Voir la réponse
page-next-paused = En pause
page-next-missed = Ai-je raté un pli ?
page-next-count = Comptez vos tas, puis saisissez les comptes.
page-next-game = Mélangez et distribuez pour la partie {$number}, puis retournez.
page-next-flip = Retournez !
page-next-deal = Distribuez, puis retournez une carte.
page-lead = L'évolution du score
page-chart = Cartes en main : {$told}
page-chart-line = {$name}, de {$first} à {$last}

page-result = Le résultat
page-won = {$name} {$people ->
    [one] gagne
   *[other] gagnent
} !
page-match-won = {$name} {$people ->
    [one] gagne
   *[other] gagnent
} le match !
page-match-level = Le match finit à égalité
page-draw = Égalité
page-abandoned = Aucune carte n'a été jouée
page-story-length = {$played} en {$time}.
page-story-leads = L'avantage a changé de camp {$count} fois.
page-story-pot = Le plus gros pot était de {$count} cartes.
page-story-chain = Un pli a demandé {$count} batailles de suite.
page-story-comeback = La victoire est venue après un retard de {$count} cartes.
page-rematch = Revanche
page-play-off = Se départager
page-watch-again = Revoir
page-new-game = Préparer une autre partie

page-crop = Ce que la caméra a vu
page-card-was = {$name} avait en fait…
page-card-is = {$name} a joué…
page-card-first = {$name} : première carte
page-card-second = {$name} : deuxième carte
page-card-change = {$name}, {$card} : corriger
page-fix-told = Touchez la carte que j'ai mal lue. Le dernier pli est en haut.
page-earlier = Voir les plis précédents
page-no-battles = Pas encore de pli.
page-no-longer-fits = Ne colle plus
page-flip-war = Bataille
page-flip-won = {$name} a gagné
page-no-flip-due = Aucun coup n'est attendu pour l'instant.
page-counts = Saisir les comptes
page-counts-told = Comptez les cartes de chacun.
page-counts-told-pot = Comptez les cartes de chacun, sans celles sur la table.
page-counts-moved-on = La partie a avancé, alors j'ai remis mes comptes. Vérifiez-les.
page-counts-query = Cela fait {$sum} cartes, mais j'en compte {$total}. C'est bien ça ?
page-counts-save = Enregistrer les comptes
page-counts-insist = Oui, enregistrer ces comptes
page-rules = Les règles de cette partie
page-missed = Saisir un pli oublié
page-reflip = Refaire ce coup
page-voice-on = Écouter la voix sur cet appareil
page-voice-off = Couper la voix sur cet appareil
page-report = Signaler un problème
page-report-saved = Le rapport est enregistré
page-report-video = Il contient les 20 dernières secondes de vidéo et le journal de la partie.
page-report-log = Il contient le journal de la partie. Il n'y avait pas d'image à garder.
page-report-stays = Il reste sur l'ordinateur tant que vous ne l'envoyez pas.
page-end-game = Terminer la partie
page-end-game-ask = Terminer la partie maintenant ?
page-end-game-told = Le plus gros tas gagne. Vous pourrez annuler.
page-end-game-of-match-told = Le plus gros tas gagne cette partie, qui compte pour le match. Vous pourrez annuler.
page-end-match = Terminer le match
page-end-match-ask = Terminer le match maintenant ?
page-end-match-told = Le match va à qui a gagné le plus de parties. La partie en cours ne compte pas. Vous pourrez annuler.
page-end-it = Terminer
page-leave = Revenir à la préparation
page-in-english = Il y a un souci, que je ne sais dire qu'en anglais : {$text}


trouble-moved-on = La partie a avancé juste avant, alors je n'ai rien fait. Regardez la table, et réessayez.
trouble-no-game = Aucune partie n'est en cours. Lancez-en une.
trouble-stopped = War Companion s'est arrêté. Relancez-le sur l'ordinateur.
trouble-game-over = La partie est finie. Annulez ou saisissez d'abord les comptes.
trouble-settled = Cette question est réglée. Si les comptes sont faux, saisissez-les.
trouble-card-gone = Cette carte n'est plus là. Saisissez le pli entier.
trouble-flip-gone = Ce coup ne fait plus partie du jeu. Choisissez-en un autre.
trouble-old-game = Ce coup vient d'une partie finie. Seule la dernière peut être corrigée.
trouble-no-draw = Il n'y a pas d'égalité. On se départage après une partie Tout-petits nulle.
trouble-cannot-be = --{$option} ne peut pas valoir {$value}.
trouble-range = Mettez un nombre de {$least} à {$most}.
trouble-whole-number = Mettez un nombre entier.
trouble-too-long = Mettez au plus {$most} caractères.
trouble-character = Un caractère ne peut pas s'afficher. Tapez-le à nouveau.
trouble-piles = Donnez un nombre entier par personne, comme 30,22.
trouble-counts = Donnez un nombre entier de cartes par personne.
trouble-piles-differ = Le nombre de joueurs diffère : {$first} en donne {$one}, et {$last} {$other}. Accordez-les.
trouble-piles-empty = --piles doit donner des cartes à au moins deux camps.
trouble-piles-total = Les nombres doivent partir de 0 et faire entre 1 et {$most} cartes en tout.
trouble-few-cards = {$cards} cartes, c'est trop peu pour {$players} personnes. Il en faut au moins une chacune.
trouble-time-limit = --time-limit doit aller de 1 seconde à 24 heures.
trouble-deck-name = Le nom d'un jeu doit avoir de 1 à {$most} lettres. Choisissez-en un autre.
trouble-deck-built-in = Le jeu {$name} est intégré et ne peut pas changer. Choisissez un autre nom.
trouble-no-such-camera = Cette caméra n'existe pas. Choisissez dans la liste.
trouble-camera-busy = La caméra {$number} ne donne pas d'image : elle est occupée, ou interdite à ce programme.
trouble-camera-allow = Fermez les autres programmes qui l'utilisent, et autorisez-la dans les réglages du système.
trouble-no-network = Cet ordinateur n'est sur aucun réseau. Rejoignez le Wi-Fi ou le partage du téléphone, et réessayez.
trouble-report = Impossible d'enregistrer le rapport dans {$folder} ({$reason}). Libérez de la place.
trouble-unsaved = D'ici là, la partie continue sans être enregistrée.
trouble-set-aside = {$file} était abîmé, et a été mis de côté sous le nom {$name}. Refaites les réglages.
trouble-voice-offline = Impossible de télécharger la voix naturelle : pas de connexion, ou elle a été coupée.
trouble-voice-forbidden = Impossible de télécharger la voix naturelle tant que HF_HUB_OFFLINE est défini.
trouble-voice-site = Impossible de télécharger la voix naturelle : son site répond {$status}.
trouble-voice-wrong = Impossible de télécharger la voix naturelle : le réseau a envoyé autre chose.
trouble-voice-instead = J'utilise la voix du système.
trouble-no-speaker = Aucun haut-parleur ne marche, alors la partie continue par écrit. Branchez-en un pour l'entendre.
trouble-no-portaudio = PortAudio manque, alors la partie continue par écrit.
trouble-no-engine = Aucune synthèse vocale ne répond, alors la partie continue par écrit.
trouble-install-package = Pour l'entendre, lancez : sudo apt install {$package}
trouble-install-voice = Pour l'entendre, installez une voix dans les réglages du système.
trouble-no-device = La sortie {$name} n'existe pas, alors j'utilise celle par défaut. Il y a : {$names}.
trouble-no-voice = Aucune voix de cet ordinateur ne parle {$name}. Téléchargez la voix naturelle depuis le menu.
trouble-journal = Impossible d'utiliser les parties enregistrées dans {$file} ({$reason}).
trouble-journal-folder = Indiquez dans WAR_COMPANION_HOME un dossier accessible en écriture, avec de la place.
trouble-journal-damaged = {$file} était abîmé. Tout ce qui était lisible est gardé, et une copie s'appelle {$name}.
