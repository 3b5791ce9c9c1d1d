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


## With no grown-up

unsure-recount = I need to check my count.
recount-lay = {$name}, put all your cards down with the picture up, one on top of another. Go slowly, and count with me.
recount-lay-if-any = {$name}, if you have any cards left, put them down with the picture up, one on top of another. If not, just wait.
recount-any-more = If you have more, put them on top.
recount-done = Thank you, {$name}. That makes {$count}.
recount-with-missed = Thank you, {$name}. With {$missed ->
    [one] one
   *[other] {$missed}
} that slipped past me, that makes {$count}.
recount-turn-over = Turn those cards over, and play on.
recount-on-screen = Ask a grown-up to count the piles, and put the numbers on the screen.
flip-if-any = {$name}, flip a card. If you have none left, just wait.
no-cards-left = {$name} {$people ->
    [one] has
   *[other] have
} no cards left to flip.
call-back = {$name}, come back to the table, and flip a card!
last-call = {$name}, flip a card to keep playing. In one minute, the biggest pile wins.
nobody-came = Nobody is flipping, so the game ends here.
welcome-back = Welcome back! The game goes on.
deal-again = To play again, mix all the cards, and share them out.
deal-first = That game is over. First mix all the cards, and share them out.
play-off = That calls for a play-off, with {$cards} each.
play-off-how = Make a little pile of {$cards} each, with the picture down. Then flip.
deal-head-start = Then, for a head start, {$givers} {$people ->
    [one] gives
   *[other] each give
} {$name} {$cards}.
rule-play-for = We'll play for {$time}, one game after another.
sitting-over = That was our last game.
sitting-won = {$name} {$people ->
    [one] wins
   *[other] win
} today!
kind-games = And well played, {$side}: you won {$games}.
foul-waved-off = Sorry, {$name}. That was my mistake.
mended-no-foul = That foul doesn't count.
page-wave-off = That's not what happened
page-do-wrong-taker = {$name}, give those cards to {$owner}.
page-do-face-down = {$name}, in a war lay {$due} face down.
page-do-replayed = {$name}, put won cards under your pile.
page-next-lay-out = {$name}, lay your cards face up, one on another.
page-deal-again = Or just deal again, and flip.
page-or-flip = Or just flip.
page-play-for = Play for ten minutes, one game after another
page-label-play-for = Play for a set time
page-label-head-start = A head start for
error-no-foul = There is no foul to wave off. If the counts are wrong, set them.
error-play-for = --play-for must be from 1 second to 24 hours. Give a time like 10m.
error-play-for-and-best-of = --play-for and --best-of both say how many games are played. Keep one.
error-head-start-who = --head-start can't be {$name}, who is not playing. Choose one of: {$names}.
error-head-start-and-piles = --head-start and --piles both say how the cards are dealt. Keep one.
page-fouls-strict = Name them, and flip again after a replayed card
error-not-in-a-tournament = A tournament's ties can't have --head-start or --play-for. Leave those out.
