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

play-on = Continuez à jouer.
unsure-glare = {$name}, ta carte brille trop à cet endroit. Déplace-la un peu.
unsure-too-small = {$name}, ta carte est trop petite pour que je la lise. Demande à un adulte de rapprocher la caméra.
unsure-too-dark = {$name}, il fait trop sombre pour lire ta carte. Demande à un adulte d'allumer une lampe.
unsure-covered = {$name}, ta carte est cachée. Dégage-la et enlève tes mains.
unsure-unclear = {$name}, je n'arrive pas à lire ta carte. Déplace-la un peu, ou montre-la à la caméra.
unsure-joker = {$name} a un joker. Retire-le et retourne une autre carte.
unsure-whose-card = À qui est chaque carte ? Rapproche la tienne de toi.
unsure-pot-not-taken = Ramassez les cartes gagnées, puis continuez.
unsure-no-card = {$name}, retourne une carte. Si tu n'en as plus, attends un peu.
unsure-missed-flip = J'ai peut-être raté un coup. {play-on}
unsure-unread-flip = Je n'ai pas pu lire ces cartes, mais j'ai vu {$name} les prendre.
unsure-guessed-flip = C'est allé vite, alors je devine à qui était chaque carte.
unsure-missed-battle = Je crois que j'ai raté un pli. {play-on}
unsure-wrong-pile = {$name} a sans doute pris des cartes gagnées par quelqu'un d'autre. {play-on}
unsure-wrong-taker = {$name} a gardé des cartes gagnées par quelqu'un d'autre. {play-on}
unsure-miscount = {$name} n'a peut-être pas le nombre de cartes que je pensais. {play-on}
unsure-not-out = Pour moi, {$name} n'avait plus de cartes. {play-on}
unsure-picture-gap = Je n'ai rien vu pendant un instant. {play-on}
foul-wrong-taker = Oups ! Celles-là sont à {$owner}.
foul-face-down = {$name}, j'en ai compté {$laid} face cachée. La prochaine fois, il en faut {$due}.
foul-replayed = Petit rappel, {$name} : les cartes gagnées vont dessous.
corrected = C'est corrigé.
mended = J'ai rectifié le compte.
mended-battle = Finalement, ce pli était pour {$name}.
mended-war = Finalement, cette bataille était pour {$name}.
mended-hidden-battle = {$name} a gagné un pli que je n'ai pas vu.
mended-hidden-war = {$name} a gagné une bataille que je n'ai pas vue.
mended-no-flip = J'ai compté un coup qui n'a pas eu lieu, alors je le retire.
mended-face-down = Cette bataille n'avait pas le nombre de cartes que je pensais, alors je change le score.
mended-deal = {$name} a commencé avec plus de cartes que je ne pensais.
mended-lost-card = Il manque une carte à {$name} : regardez sous la table !
mended-miscount = {$name} a plus de cartes que je ne pensais.
mended-guess = Pour l'instant, je suppose que {$name} a pris ces cartes.
reflip = Ce coup ne compte pas. Mettez la carte sous votre tas et recommencez.
undone-flip = J'ai annulé le dernier coup.
undone-unread-flip = J'ai annulé le pli que je n'avais pas lu.
undone-fix = J'ai annulé la correction de la carte.
undone-mend = J'ai annulé ma correction.
undone-answer = J'ai annulé votre réponse.
undone-recount = J'ai annulé le nouveau compte.
undone-dispute = J'ai annulé la contestation.
undone-time = J'ai annulé la fin du temps.
undone-end = J'ai annulé la fin de la partie.
redone-flip = Ce coup compte de nouveau.
redone-unread-flip = Le pli que je n'avais pas lu compte de nouveau.
redone-fix = La carte est de nouveau corrigée.
redone-mend = Ma correction compte de nouveau.
redone-answer = Votre réponse compte de nouveau.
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
note-no-recount = Ce n'est pas grave, je garde mon propre compte.
note-counts-proved-right = Finalement, le compte était bon.
note-nothing-was-played = Je n'ai rien raté. On continue.
note-camera-gone = La caméra ne répond plus, alors j'arrête le chrono. Demandez de l'aide à un adulte.
note-picture-black = L'image est noire, alors j'arrête le chrono. Demandez à un adulte de dégager la caméra, ou d'allumer une lampe.
note-picture-frozen = L'image est figée, alors j'arrête le chrono. Demandez à un adulte de vérifier la caméra.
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
