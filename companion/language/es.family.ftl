## Their own deck, and more sums

deal-keep-only = Jugad solo con estas cartas: {$ranks}.
rule-ace-low = El as vale uno.
card-low-ace = uno
unsure-not-in-play = {$name}, esa carta no es de este juego. Apártala y saca otra.
aim-subtract = Sacad dos cartas por persona y restad la menor de la mayor. Gana el resultado más alto. El as vale uno.
aim-place-value = Sacad dos cartas por persona. La mayor son las decenas, y la otra las unidades. Gana el número más alto. El as vale uno.
page-variant-subtract = Dos cartas: la mayor menos la menor
page-variant-place-value = Dos cartas como decenas y unidades
page-number-cards = Solo cartas con número, y el as vale uno
page-label-ranks = Cartas en juego, como A-10 o 2-6,K
page-label-ace = El as
page-ace-high = Es la carta más alta
page-ace-low = Vale uno
error-ranks = --ranks no puede ser «{$text}». Indica dos valores o más, de menor a mayor, como A-10 o 2-6,K.
error-ranks-and-variant = --variant {$variant} necesita cartas de una cifra, así que --ranks debe estar dentro de {$ranks}. Cambia una de las dos.
error-ranks-and-cards = Los valores {$ranks} suman {$count} cartas, así que no valen con --cards {$given}. Quita esa opción.
error-ranks-and-piles = Los valores {$ranks} suman {$count} cartas, y --piles tiene más. Indica montones más pequeños.
error-not-in-play = El valor {$rank} no está en este juego, que tiene {$ranks}. Quita esa carta o elige otra.
error-tables = --tables no puede ser «{$text}». Indica tablas del 1 al {$most}, como 6-9 o 2,5,10.
error-tables-and-players = --tables necesita unas tablas para todos, o unas para cada una de las {$count} personas, separadas por barras, como 6-9/2-5.
aim-times-table = Yo os digo un número. Sacad una carta y multiplicadla por él. Gana el resultado más alto. El as vale uno.
factor = {$name}, por {$factor}.
factor-for-all = Todo el mundo, por {$factor}.
page-variant-times-table = Tablas: una carta por un número que digo yo
page-label-tables = Tablas, como 6-9, o 6-9/2-5 para cada persona las suyas
