page-refused-phone = A phone can follow and play the game. Do this on the computer.

list-add = Add a list
list-names = Type or paste the names, one to a line or with commas between
list-count = {$count ->
    [one] One name:
   *[other] {$count} names:
}
list-skipped = Left out: {$lines}
list-known = already a player
list-twice = twice in the list; add an initial
list-bad = use up to {$count} characters, with no comma
list-none = There is no name in that text. Give one to a line.
list-too-long = That list is too long. Give up to {$count} names at a time.
list-layout = Each line holds
list-layout-players = several players
list-layout-given-first = first name, then surname
list-layout-family-first = surname, then first name
list-layout-first-part = a name, then other things
