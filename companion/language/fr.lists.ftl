page-refused-phone = Un téléphone sert à suivre la partie et à jouer. Faites ceci sur l'ordinateur.

list-add = Ajouter une liste
list-names = Tapez ou collez les noms, un par ligne ou séparés par des virgules
list-count = {$count ->
    [one] Un nom :
   *[other] {$count} noms :
}
list-skipped = Laissé de côté : {$lines}
list-known = joue déjà
list-twice = figure deux fois ; ajoutez une initiale
list-bad = {$count} caractères au plus, sans virgule
list-none = Ce texte ne contient aucun nom. Donnez-en un par ligne.
list-too-long = Cette liste est trop longue. Donnez {$count} noms au plus à la fois.
list-layout = Chaque ligne contient
list-layout-players = plusieurs personnes
list-layout-given-first = le prénom, puis le nom
list-layout-family-first = le nom, puis le prénom
list-layout-first-part = un nom, puis autre chose
