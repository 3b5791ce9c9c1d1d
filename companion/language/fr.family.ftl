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
