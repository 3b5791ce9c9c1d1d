## Their own deck, and more sums

deal-keep-only = Ne gardez que ces cartes : {$ranks}.
rule-ace-low = L'as vaut un.
card-low-ace = un
unsure-not-in-play = {$name}, cette carte n'est pas dans ce jeu. Mets-la de côté et retournes-en une autre.
aim-subtract = Retournez deux cartes par personne et enlevez la petite de la grande. Le plus grand résultat gagne. L'as vaut un.
aim-place-value = Retournez deux cartes par personne. La plus grande donne les dizaines, l'autre les unités. Le plus grand nombre gagne. L'as vaut un.
page-variant-subtract = Deux cartes : la grande moins la petite
page-variant-place-value = Deux cartes : dizaines et unités
page-number-cards = Seulement les cartes à chiffre, et l'as vaut un
page-label-ranks = Cartes en jeu, comme A-10 ou 2-6,K
page-label-ace = L'as
page-ace-high = Est la carte la plus forte
page-ace-low = Vaut un
error-ranks = --ranks ne peut pas être « {$text} ». Donnez au moins deux valeurs, de la plus faible à la plus forte, comme A-10 ou 2-6,K.
error-ranks-and-variant = --variant {$variant} demande des cartes à un chiffre, donc --ranks doit rester dans {$ranks}. Changez l'un des deux.
error-ranks-and-cards = Les valeurs {$ranks} font {$count} cartes, ce qui ne va pas avec --cards {$given}. Retirez cette option.
error-ranks-and-piles = Les valeurs {$ranks} font {$count} cartes, et --piles en a davantage. Donnez des tas plus petits.
error-not-in-play = La valeur {$rank} n'est pas dans ce jeu, qui contient {$ranks}. Retirez cette carte, ou choisissez-en une autre.
error-tables = --tables ne peut pas être « {$text} ». Donnez des tables de 1 à {$most}, comme 6-9 ou 2,5,10.
error-tables-and-players = --tables demande des tables pour tous, ou pour chacune des {$count} personnes, séparées par une barre, comme 6-9/2-5.
aim-times-table = Je vous donne un nombre. Retournez une carte et multipliez-la par ce nombre. Le plus grand résultat gagne. L'as vaut un.
factor = {$name}, fois {$factor}.
factor-for-all = Tout le monde, fois {$factor}.
page-variant-times-table = Tables : une carte fois un nombre que je donne
page-label-tables = Tables, comme 6-9, ou 6-9/2-5 pour en donner une série par personne


## With no grown-up

unsure-recount = Je dois vérifier mon compte.
recount-lay = {$name}, pose toutes tes cartes à l'endroit, l'une sur l'autre. Va doucement, et compte avec moi.
recount-lay-if-any = {$name}, s'il te reste des cartes, pose-les à l'endroit, l'une sur l'autre. Sinon, attends un peu.
recount-any-more = Si tu en as d'autres, pose-les dessus.
recount-done = Merci, {$name}. Ça fait {$count}.
recount-with-missed = Merci, {$name}. Avec {$missed ->
    [one] une carte qui m'a échappé
   *[other] {$missed} cartes qui m'ont échappé
}, ça fait {$count}.
recount-turn-over = Retournez ce tas, et continuez à jouer.
recount-on-screen = Demandez à une grande personne de compter les tas et d'écrire les nombres sur l'écran.
flip-if-any = {$name}, {$people ->
    [one] retourne une carte. Si tu n'en as plus, attends un peu.
   *[other] retournez une carte. Si vous n'en avez plus, attendez un peu.
}
no-cards-left = {$name} {$people ->
    [one] n'a
   *[other] n'ont
} plus de cartes à retourner.
call-back = {$name}, {$people ->
    [one] reviens à la table et retourne une carte !
   *[other] revenez à la table et retournez une carte !
}
last-call = {$name}, {$people ->
    [one] retourne
   *[other] retournez
} une carte pour continuer. Dans une minute, le plus gros tas gagne.
nobody-came = Plus personne ne joue, alors la partie s'arrête ici.
welcome-back = Vous revoilà ! La partie continue.
deal-again = Pour rejouer, mélangez toutes les cartes et distribuez-les.
deal-first = Cette partie est finie. Mélangez d'abord toutes les cartes et distribuez-les.
play-off = Il faut un départage, avec {$cards} par personne.
play-off-how = Faites un petit tas de {$cards} par personne, face cachée. Puis retournez.
deal-head-start = Puis, pour un peu d'avance, {$givers} {$people ->
    [one] donne
   *[other] donnent par personne
} {$cards} à {$name}.
rule-play-for = On joue pendant {$time}, une partie après l'autre.
sitting-over = C'était notre dernière partie.
sitting-won = Aujourd'hui, {$name} {$people ->
    [one] gagne
   *[other] gagnent
} !
kind-games = Et bien joué, {$side} : {$people ->
    [one] tu as
   *[other] vous avez
} gagné {$games}.
foul-waved-off = Pardon, {$name}. C'est mon erreur.
mended-no-foul = Cette faute ne compte pas.
page-wave-off = Ça ne s'est pas passé comme ça
page-do-wrong-taker = {$name}, donne ces cartes à {$owner}.
page-do-face-down = {$name}, dans une bataille, poses-en {$due} face cachée.
page-do-replayed = {$name}, mets les cartes gagnées sous ton tas.
page-next-lay-out = {$name}, pose tes cartes à l'endroit, l'une sur l'autre.
page-deal-again = Ou redistribuez, et retournez une carte.
page-or-flip = Ou retournez simplement une carte.
page-play-for = Jouer dix minutes, une partie après l'autre
page-label-play-for = Jouer un temps donné
page-label-head-start = De l'avance pour
error-no-foul = Il n'y a pas de faute à annuler. Si les comptes sont faux, corrigez-les.
error-play-for = --play-for doit aller de 1 seconde à 24 heures. Donnez une durée comme 10m.
error-play-for-and-best-of = --play-for et --best-of fixent tous deux le nombre de parties. Gardez-en un.
error-head-start-who = --head-start ne peut pas être {$name}, qui ne joue pas. Choisissez parmi : {$names}.
error-head-start-and-piles = --head-start et --piles fixent tous deux la donne. Gardez-en un.
page-fouls-strict = Le dire, et recommencer après une carte rejouée
error-not-in-a-tournament = Un tournoi n'admet ni --head-start ni --play-for. Retirez ces options.
