page-refused-phone = Con el móvil se puede seguir la partida y jugar. Haz esto en el ordenador.

list-add = Añadir una lista
list-names = Escribe o pega los nombres, uno por línea o separados por comas
list-count = {$count ->
    [one] Un nombre:
   *[other] {$count} nombres:
}
list-skipped = Se omite: {$lines}
list-known = ya juega
list-twice = está dos veces; añade una inicial
list-bad = usa hasta {$count} caracteres, sin comas
list-none = No hay ningún nombre en ese texto. Escribe uno por línea.
list-too-long = Esa lista es demasiado larga. Pon hasta {$count} nombres cada vez.
list-layout = Cada línea contiene
list-layout-players = varias personas
list-layout-given-first = nombre y luego apellidos
list-layout-family-first = apellidos y luego nombre
list-layout-first-part = un nombre y luego otros datos
