## Their own deck, and more sums

deal-keep-only = Play with only these cards: {$ranks}.
rule-ace-low = An ace counts as one.
card-low-ace = one
unsure-not-in-play = {$name}, that card isn't in this game. Put it away, and flip another.
aim-subtract = Flip two cards each, and take the smaller from the bigger. The bigger answer wins. Aces are one.
aim-place-value = Flip two cards each. The bigger card is the tens, and the other is the ones. The bigger number wins. Aces are one.
page-variant-subtract = Two cards: the smaller from the larger
page-variant-place-value = Two cards as tens and ones
page-number-cards = Number cards only, with the ace as one
page-label-ranks = Cards in play, like A-10 or 2-6,K
page-label-ace = The ace
page-ace-high = Is the highest card
page-ace-low = Counts as one
error-ranks = --ranks can't be '{$text}'. Give two ranks or more, from low to high, like A-10 or 2-6,K.
error-ranks-and-variant = --variant {$variant} needs cards that are single digits, so --ranks must be within {$ranks}. Change one.
error-ranks-and-cards = The ranks {$ranks} make {$count} cards, so they can't go with --cards {$given}. Leave that out.
error-ranks-and-piles = The ranks {$ranks} make {$count} cards, and --piles has more. Give smaller piles.
error-not-in-play = The {$rank} is not in this game, which has the ranks {$ranks}. Take it out, or choose another card.
error-tables = --tables can't be '{$text}'. Give tables from 1 to {$most}, like 6-9 or 2,5,10.
error-tables-and-players = --tables needs one set for everybody, or one for each of the {$count} players with a slash between, like 6-9/2-5.
aim-times-table = I give you a number. Flip one card, and multiply the two. The bigger answer wins. Aces are one.
factor = {$name}, times {$factor}.
factor-for-all = Everyone, times {$factor}.
page-variant-times-table = Times tables: one card, times a number that I give
page-label-tables = Tables, like 6-9, or 6-9/2-5 for each their own
