### English. To add a language, copy this file under its code (it.ftl) and translate it: see docs/voice.md.
###
### Each line of a message is one wording, and a language may have as many as it likes.
### Nobody's gender is known, so no line may depend on it. A $side is one player or two, and $people says which.


## The language

language-name = English
# A voice of rhasspy/piper-voices.
language-voice = en_US-ljspeech-medium
# The --deck that is usual where it is spoken.
language-deck = standard


## Words

# $initial is the first letter of $last.
list = {$first} and {$last}
unnamed-player = Player {$number}
someone = one player
count-cards = {$count ->
    [one] one card
   *[other] {$count} cards
}
count-battles = {$count ->
    [one] one battle
   *[other] {$count} battles
}
count-wars = {$count ->
    [0] no wars
    [one] one war
   *[other] {$count} wars
}
count-games = {$count ->
    [one] one game
   *[other] {$count} games
}
count-tokens = {$count ->
    [one] one token
   *[other] {$count} tokens
}
count-hours = {$count ->
    [one] one hour
   *[other] {$count} hours
}
count-minutes = {$count ->
    [one] one minute
   *[other] {$count} minutes
}
count-seconds = {$count ->
    [one] one second
   *[other] {$count} seconds
}


## Cards. $rank is 2 to 10, J, Q, K, A or JOKER, for articles and genders, and "renamed" under a theme.

card-2 = two
card-3 = three
card-4 = four
card-5 = five
card-6 = six
card-7 = seven
card-8 = eight
card-9 = nine
card-10 = ten
card-J = jack
card-Q = queen
card-K = king
card-A = ace
card-JOKER = joker
card-in-full = {$card} of {$suit ->
    [C] clubs
    [D] diamonds
    [H] hearts
   *[S] spades
}
card-with = with the {$card}
card-none = no card


## Before play

welcome = Let's play War.
resumed = On with the game.
deal = Deal {$cards} each.
deal-half-deck = The red cards make a good half deck.
deal-take-out = Take out every {$ranks}.
deal-take-out-some = Take out {count-cards} of this kind: {$card}.
deal-jokers = Put two jokers in: they are {$jokers ->
    [high] high
   *[low] low
}.
deal-set-aside = Set aside {$count ->
    [one] one two
   *[other] {$count} of the twos
}.
deal-set-aside-any = Set aside {$cards}, from the lowest.
rule-teams = {$first} against {$second}. Partners add their cards.
aim-classic = High card wins.
aim-peace = Low card wins.
aim-two-beats-ace = High card wins, but a two beats an ace.
aim-double = Flip two cards each. The higher total wins.
aim-add = Flip two cards each and add them. Aces are one.
aim-multiply = Flip two cards each and multiply them. Aces are one.
aim-fraction = Flip two cards each: the first over the second. The bigger fraction wins. Aces are one.
aim-decimal = Divide your card by thirteen. The bigger decimal wins. Aces are one.
aim-algebra = Jack is x, queen is y, and king is x plus y. Aces are one.
rule-war = A tie is war: {$count ->
    [0] no cards
   *[other] {$count}
} face down.
rule-everyone-fights = Everyone joins in a war.
rule-unknowns = Today x is {$x} and y is {$y}.
rule-faces-ten = Jacks, queens and kings are ten.
rule-short-last-card = Short of cards in a war? Flip your last one.
rule-short-lose = Short of cards in a war? You lose it.
rule-short-reshuffle = Keep won cards apart. Shuffle them in when you run short.
rule-single-pass = One pass: keep won cards apart. Most cards wins.
rule-limit = After {$time}, {$then ->
    [draw] it's a draw
    [reshuffle] everyone shuffles
   *[count] the biggest pile wins
}.
rule-late = Flip within {$time} of each other, or it doesn't count.
rule-best-of = It's the best of {$count} games.
rule-ante = Everyone stakes {$tokens} a game.
stakes = The loser {$stakes}.
rule-forfeit = Whoever loses a battle {$forfeit}.
deck-suggested = {$deck ->
    [french] If your cards show V, D and R, choose the French deck.
    [german] If your cards show B, D and K, choose the German deck.
   *[other] If your cards don't show J, Q and K, choose another deck.
}
place = at the {$place ->
    [left] left
    [right] right
    [top] top
    [bottom] bottom
    [top-left] top left
    [top-right] top right
    [bottom-left] bottom left
   *[bottom-right] bottom right
}
seated = {$name} is {place}, {card-with}.


## A battle. Every call starts with $name, and its first sentence has no other blank, so that it can be made ready.

win =
    {$name} wins.
    {$name} takes it.
    {$name}, that's yours.
    {$name} gets it.
    {$name} scores.
    {$name}, well done.
    {$name} wins that one.
    {$name}, nice one.
    {$name} takes them.
    {$name}, all yours.
    {$name} has it.
    {$name}, good flip.
    {$name} collects.
    {$name} this time.
    {$name}, take them home.
    {$name} does it.
    {$name}, you win.
    {$name} grabs it.
    {$name}, scoop them up.
    {$name} gets those.
    {$name}, lovely.
    {$name} wins the battle.
    {$name}, help yourself.
    {$name} got it.
    {$name}, for you.
    {$name} picks them up.
    {$name}, very nice.
    {$name} keeps those.
    {$name}, there you go.
    {$name} takes the prize.
    {$name}, bravo.
    {$name} comes out on top.
    {$name}, your cards.
    {$name} sweeps up.
    {$name}, you got it.
    {$name} wins the flip.
    {$name}, yes!
    {$name} takes this one.
# The same player won the battle before.
win-again =
    {$name} again.
    {$name} wins again.
    {$name}, once more.
    {$name} keeps going.
    {$name}, another one.
# It ends somebody's run.
win-back =
    {$name} strikes back.
    {$name} is back!
    {$name} stops the run.
    {$name} fights back.
win-calm =
    {$name}, gently does it.
    {$name}, these are for you.
    {$name}, in your own time.
    {$name}, nice and easy.
    {$name} gathers them in.
win-dramatic =
    {$name} strikes!
    {$name} pounces!
    {$name} lands a blow!
    {$name} charges in!
    {$name}, what a flip!
    {$name} seizes the moment!
win-teach =
    {$name} is the winner.
    {$name}, they're yours.
    {$name} wins these.
# Before a theme's wording that doesn't start with the name.
win-name = {$name}!
# $other is the best card that lost.
detail =
    {card-with}.
    {$card} against {$other}.
    The {$card} did it.
    {$card} over {$other}.
detail-close =
    Just by one!
    That was close.
    By a whisker!
    Only just!
    Just one apart.
detail-ace =
    An ace!
    Aces high.
    Ace power!
    A fine ace.
detail-small =
    With only a {$card}!
    A little {$card} is enough!
detail-upset =
    Down goes the ace!
    Bad luck for the ace!
detail-total =
    With {$total}.
    {$total} against {$other}.
    {$total} beats {$other}.
forfeit = {$name} {$forfeit}.
out = {$name} has no more cards to flip.
shuffle = {$name}, shuffle {$cards}.
shuffle-pile = your pile
shuffle-won = {$count ->
    [one] your won card
   *[other] {$count} won cards
} under your pile
countdown = One, two, three, flip!
loop = The same battles are coming round again and again!
time-left = {$time} left.
stray = A stray card, the {$card}, is lying {$place}.
stray-place = on {$name}'s side


## Teaching

sum-plus = {$first} plus {$second}
sum-times = {$first} times {$second}
sum-divided = {$first} over {$second}
sum-fraction = {$first} over {$second}
sum-is = {$sum} is {$answer}.
decimal = {$whole}.{$fraction}
compare-more = {$first} is more than {$second}.
compare-less = {$first} is less than {$second}.
compare-beats = {$first} beats {$second}.
compare-same = {$first} equals {$second}.
think-choice = {$first}, or {$last}?
think =
    Who wins?
    Whose is it?
    Who takes them?
    What do you think?
right =
    That's right!
    Yes!
    Well done!
    You got it!
    Good thinking!
not-quite = Not quite. Give those cards to {$name}.


## A war

war = WAR!
chain = {$number ->
    [2] A double war!
    [3] A triple war! Can you believe it?
   *[other] That's {$number} wars in a row! Incredible!
}
war-stake =
    {$cards} at stake!
    This is for {$cards}!
    Winner takes {$cards}!
war-cheer =
    Here we go!
    Good luck, everyone!
    Hold your breath!
    Who will it be?
    Drum roll, please!
    No peeking!
    Fingers crossed!
    This is a big one!
chant = I, de, clare, war!
# $down cards are laid face down, and $up are flipped.
war-order = {$down ->
    [0] Just flip
   *[other] {$down} down, then flip
} {$up ->
    [one] one
   *[other] two
}.
war-order-for = {$name}: {$order}
war-order-short = {$name} has {$cards}: {$down ->
    [0] flip
   *[other] {$down} down, and flip
} {$up ->
    [one] the last
   *[other] the last two
}.
too-few = {$name} has only {$cards}: too few. Into the pot!
no-cards = {$name} has no cards left to fight with.
big-win =
    {$name} wins the war! {$cards}!
    {$name} takes the lot! {$cards}!
    {$name}, the war is yours! {$cards}!
    {$name} takes the whole pot! That's {$cards}!
    {$name} takes them all! {$cards}!
    {$name}, what a win! {$cards}!
big-win-double = {$name} wins the double war! {$cards}!
big-win-chain = {$name} wins it at last! {$cards}!
big-pot =
    What a haul!
    What a mountain of cards!
    An enormous pot!
ace-lost =
    Ouch, {$name}. There goes an ace.
    Oh no, {$name}, your ace!
    That cost {$name} an ace.


## The story and the score. In lead, streak and comeback, $name is a side.

lead =
    {$name} in front!
    {$name}, in the lead!
    {$name}, out ahead!
    {$name} on top now!
streak =
    That's {$number} wins in a row!
    {$number} straight for {$name}!
    Who can stop {$name}?
    {$number} in a row!
comeback =
    {$name}, what a comeback! From {$cards} behind!
    {$name}, back from {$cards} down, and in front!
few-cards =
    {$name} is down to {$cards}.
    Only {$cards} left, {$name}.
    Hold on, {$name}! {$cards} to go.
final-card =
    Last card, {$name}!
    {$name}, it all hangs on this card!
    One card left, {$name}. Good luck!
survived =
    Still in the game!
    What an escape!
    Saved by the last card!
pass-ending = {$cards} to go!
pass-final = Last flip, everyone!
holds = {$name} has {$count}
holds-about = {$name} has about {$count}
score-lead =
    {$side} up by {$margin}.
    {$side}, {$margin} ahead.
    It's {$high} to {$low} for {$side}.
    {$side} {verb-leads} by {$margin}.
    {$side} {verb-leads}, {$high} to {$low}.
score-leader =
    {$side} {verb-leads} with {$high}.
    {$side} in front, on {$high}.
score-level =
    All level.
    It's neck and neck.
    Level, at {$high} each.
verb-leads = {$people ->
    [one] leads
   *[other] lead
}
score-hidden = The score is a secret until the end.
nothing-to-repeat = Nothing has been called yet.


## The end. A kind word is for a $side that lost.

time-up = Time is up!
last-card = That was the last card.
game-won = {$name} wins the game, with {$cards}!
team-won = {$name} win the game, with {$cards}!
cheer =
    Three cheers for {$side}!
    A big hand for {$side}!
    Hooray for {$side}!
kind-close = So close, {$side}: only {$cards} in it!
kind-most-wars = And well fought, {$side}: you won the most wars, {$count} in all.
kind-biggest-pot = And well played, {$side}: the biggest pot of the game was yours, {$cards}.
kind-streak = And well played, {$side}: you won {$count} battles in a row.
kind-wars = And well fought, {$side}: you won {$wars}.
kind-battles = And well played, {$side}: you won {$battles}.
kind-luck = Thank you for playing, {$side}. It was only the luck of the cards.
draw = The game is a draw.
abandoned = The game ends here, and counts for no one.
play-off = How about a play-off, with {$cards} each?
token-up = {$name} is up {$tokens}
token-down = {$name} is down {$tokens}
tokens-even = Everyone is even on tokens.
games-won = Games won: {$wins}.
next-game = Shuffle and deal for game {$number}.
match-won = The match goes to {$name}!
stakes-due = {$name} {$stakes}!
record = A new record! {$record}: {$value}.
record-fastest-game = Fastest game
record-longest-game = Longest game
record-most-wars = Most wars in a game
record-longest-chain = Longest chain of wars
record-biggest-comeback = Biggest comeback


## Questions, fouls and corrections

please-count = When you can, count your piles and tell me.
unsure-glare = There is glare on {$name}'s card. Move it a little.
unsure-too-small = {$name}'s card is too small to read. Bring the camera closer.
unsure-too-dark = It's too dark to read {$name}'s card. Turn on a light.
unsure-covered = {$name}'s card is covered. Let me see all of it.
unsure-unclear = I can't read {$name}'s card. Move it a little, or show it to the camera.
unsure-joker = {$name} has a joker. Take it out and flip another card.
unsure-whose-card = Whose card is whose? Move yours towards you.
unsure-pot-not-taken = Take the cards that were won, then flip.
unsure-no-card = I can't see a card from {$name}. Flip one, or set the counts if the pile is empty.
unsure-missed-flip = I may have missed a flip. Enter it, or play on and I'll work it out.
unsure-unread-flip = I couldn't read that flip, but I saw {$name} take it.
unsure-guessed-flip = That was quick, so I'm guessing whose card was whose.
unsure-missed-battle = I think I missed a battle. {please-count}
unsure-wrong-pile = I think {$name} took cards that someone else won. {please-count}
unsure-wrong-taker = {$name} kept cards that someone else won. {please-count}
unsure-miscount = {$name}'s pile is not the size I thought. Was a war or the deal miscounted? {please-count}
unsure-not-out = I thought {$name} had no cards left. {please-count}
unsure-recount = It's too close for my count. Count your piles and tell me.
unsure-picture-gap = I couldn't see for a moment. Did anybody take a battle? Tell me on the screen.
foul-wrong-taker = Oops! Those are {$owner}'s.
foul-face-down = {$name}, I counted {$laid} face down. Next time, lay {$due}.
foul-replayed = A little reminder, {$name}: won cards go underneath.
corrected = Corrected.
mended = I've mended the counts.
mended-wrong-pile = {$name} has cards that someone else won.
mended-miscount = The cards coming round show that a battle was missed, or a war or the deal miscounted.
reflip = That flip doesn't count. Put it under your pile and flip again.
undone-flip = I took back the last flip.
undone-unread-flip = I took back the battle that I didn't read.
undone-fix = I took back the fixed card.
undone-recount = I took back the new counts.
undone-dispute = I took back the re-flip.
undone-time = I took back the end of time.
undone-end = I took back the ending.
redone-flip = That flip counts again.
redone-unread-flip = The battle that I didn't read counts again.
redone-fix = The card is fixed again.
redone-recount = The new counts stand again.
redone-dispute = The re-flip stands again.
redone-time = Time is up again.
redone-end = The ending stands again.


## Notes

note-already-over = The game is over, so that changes nothing.
note-flip-after-the-end = The game is over, so that flip changes nothing.
note-paused = Paused.
note-clock-stopped = The clock is stopped until the next flip.
note-play-on = Play on.
note-nothing-to-undo = There is nothing to undo.
note-nothing-to-redo = There is no undo to take back.
note-nothing-to-dispute = There is no flip to dispute.
note-flips-no-longer-fit = {$count ->
    [one] 1 later flip no longer fits
   *[other] {$count} later flips no longer fit
}. Nothing is lost: check the flips, or set the counts.
note-finish-the-war = Time is up. Finish this war.
note-sudden-death = Time is up, and it's level. Sudden death: play on until someone leads.
note-clock-restarts = Time is up. The clock starts again.
note-pot-stays = Nobody can fight this war. Leave the cards for the next battle.
note-no-recount = No recount, so I'll go by my own count.
note-counts-proved-right = The counts have proved right.
note-nothing-was-played = Nothing was missed. Play on.
note-camera-gone = The camera has gone. The clock is stopped until it is back.
note-picture-black = The picture is black, so the clock is stopped. Uncover the camera, or turn on a light.
note-picture-frozen = The picture has frozen, so the clock is stopped. Check the camera.
note-picture-back = I can see the table again. Play on.
note-match-abandoned = The match ends here, level.


## Setting up, aloud

speaker-works = The speaker works.
advice-no-cards = Lay a card face up in the middle of the table.
advice-too-dark = It's too dark. Turn on a light.
advice-too-small = Move the camera closer.
advice-too-large = Move the camera further away.
advice-too-slanted = Raise the camera, so that it looks down more.
advice-edge = That card is at the edge of the picture. Turn the camera towards it.
advice-glare = There is glare here. Move the lamp or the cards a little.
advice-unclear = I can't read that card. Check the focus, or teach me this deck.
advice-good = That looks good.
advice-seated = Everyone has a seat.
advice-lay = {$name}, lay a card face up, where you will flip.
table-seat = {$name} is {place}.
table-saved = The table is saved.
quiz-lay = Lay the {$card} by itself.
quiz-done = That's all I need.


## Themes. Their cards run from 2 to the ace, then the joker.

knights-cards = two pages, three squires, four archers, five pikemen, six riders, seven lancers, eight guards, nine banners, ten towers, knight, queen, king, dragon, jester
knights-welcome = Hear ye! The tournament begins.
knights-win =
    {$name} holds the field.
    {$name}, well struck.
    {$name}, huzzah!
    {$name} wins the joust.
    {$name} rides on.
    {$name} raises the flag.
    {$name}, a noble win.
    {$name} takes the bridge.
knights-big-win =
    {$name} storms the castle! {$cards}!
    {$name} wins the siege! {$cards}!
knights-war = WAR! To arms!
knights-out = {$name} has no troops left.
knights-shuffle = {$name}, muster your troops: shuffle {$cards}.
knights-time-left = The torches burn low. {$time} left.
knights-game-won = {$name} wins the game and the crown, with {$cards}!
knights-draw = A truce! The game is a draw.
knights-lead = {$name}, your banner flies highest!

pirates-cards = two crabs, three parrots, four barrels, five hooks, six sharks, seven seas, pieces of eight, nine cannons, ten ships, first mate, mermaid, captain, kraken, monkey
pirates-welcome = Ahoy! All hands on deck.
pirates-win =
    {$name} takes the loot.
    {$name}, haul away.
    {$name}, ahoy!
    {$name} strikes gold.
    {$name} sails on.
    {$name} fires the cannon.
    {$name}, yo ho ho!
    {$name} fills the chest.
pirates-big-win =
    {$name} digs up the treasure! {$cards}!
    {$name} takes the ship! {$cards}!
pirates-war = WAR! Prepare to board!
pirates-out = {$name} walks the plank.
pirates-shuffle = {$name}, swab the deck: shuffle {$cards}.
pirates-time-left = {$time} until the tide turns.
pirates-countdown = Yo, ho, ho, flip!
pirates-game-won = {$name} wins the game and all the gold, with {$cards}!
pirates-draw = Share the loot! The game is a draw.
pirates-lead = {$name} sailing ahead!

space-cards = two probes, three rovers, four robots, five comets, six moons, seven rockets, eight planets, nine stars, ten suns, pilot, commander, admiral, black hole, alien
space-welcome = Mission control here. Prepare for launch.
space-win =
    {$name}, direct hit.
    {$name}, beam them up.
    {$name} locks on.
    {$name} blasts off.
    {$name} lands it.
    {$name} is in orbit.
    {$name}, mission complete.
    {$name} zooms past.
space-big-win =
    {$name} tows them home! {$cards}!
    {$name}, cargo secured! {$cards}!
space-war = WAR! Shields up!
space-out = {$name} is out of fuel.
space-shuffle = {$name}, refuel: shuffle {$cards}.
space-time-left = {$time} of oxygen left.
space-countdown = Three, two, one, flip!
space-game-won = {$name} wins the game and the galaxy, with {$cards}!
space-lead = {$name} at warp speed, and in front!


## Players and tournaments

# Spoken. A rivalry's $high and $low are games won.
rivalry-leads = {$name} leads {$high ->
    [one] one game
   *[other] {$high} games
} to {$low ->
    [0] none
    [1] one
   *[other] {$low}
}.
rivalry-level = {$name} and {$other} are level, {$high ->
    [0] with only draws so far
    [one] at one game each
   *[other] at {$high} games each
}.
rivalry-takes-lead = {$name} takes the lead, {$high ->
    [one] one game
   *[other] {$high} games
} to {$low ->
    [0] none
    [1] one
   *[other] {$low}
}.
rivalry-extends = {$name} now leads {$high ->
    [one] one game
   *[other] {$high} games
} to {$low ->
    [0] none
    [1] one
   *[other] {$low}
}.
rivalry-closes-in = {$other} closes in, but {$name} still leads, {$high} to {$low}.
rivalry-draws-level = {$name} draws level with {$other}, at {$high ->
    [one] one game
   *[other] {$high} games
} each.
rivalry-most-wins = At this table, {$name} has won the most: {count-games}.
rivalry-total = {$name} has now won {count-games}.
best-new = A new best for {$name}! {$feat}: {$value}.
best-wars-survived = Most wars survived
best-wars-won = Most wars won
best-biggest-pot = Biggest pot
best-longest-streak = Longest winning run
best-longest-game = Longest game
best-biggest-comeback = Biggest comeback
aim-race-multiply = Flip one card each. The first to multiply them takes both. Aces are one.
aim-race-add = Flip one card each. The first to add them takes both. Aces are one.
aim-race-subtract = Flip one card each. The first to take the smaller from the bigger wins both. Aces are one.
sum-minus = {$first} minus {$second}
race-question = {$sum}?
race-who-was-first = Who was first? Tell me on the screen.
undone-claim = I took back who was first.
redone-claim = That answer counts again.
answer-right =
    {$name}, that's right!
    {$name}, yes!
    {$name}, well done!
answer-wrong = {$name}, not quite.
# $left counts the rounds of a knockout that are still to come, and is "many" in a round robin.
tournament-round = {$left ->
    [0] The final
    [1] Semi-final
   *[other] Round {$round}
}
tournament-opening = {$title}. {tournament-round}: {$first} against {$second}.
tournament-call = {$first} and {$second}, come to the table! {tournament-round}.
tournament-again = A drawn tie is played again. {$first} and {$second}, shuffle and deal!
tournament-champion = {$people ->
    [one] {$name} is the champion of {$title}!
   *[other] {$name} share the title of {$title}!
}
# What can't be done.
players-unknown = Nobody called {$name} has played here. Choose a name from the list of players.
players-bad-name = That can't be a name. Give one of up to {$count} characters, with no comma or semicolon.
players-bad-picture = There is no such picture. Use one of: {$pictures}.
players-taken = There is already a player called {$name}. Choose another name, or merge the two.
players-same = Both of those are {$name} already. Choose two different players.
players-have-met = {$name} and {$other} were in the same game or tournament, so they can't be one person. Rename one instead.
players-in-a-game = A game is being played. Finish it or leave it first.
tournament-unknown = There is no tournament called {$title}. Choose one from the list of tournaments.
tournament-taken = There is already a tournament called {$title}. Choose another name.
tournament-bad-name = Give the tournament a name, of up to {$count} characters.
tournament-bad-size = A tournament takes {$fewest} to {$most} players, and this has {$count}. Change the names to suit.
tournament-no-such-tie = There is no such tie. Use a number from 1 to {$count}.
tournament-not-in-it = {$name} is not in {$title}. Choose one of its players.
tournament-not-in-tie = That tie is between {$first} and {$second}. Choose one of them.
tournament-too-early = That tie does not have both its players. Settle the ties before it first.
tournament-over = {$title} is over, so it has no tie to play. Correct a result, or make a new tournament.
tournament-would-undo = That changes who plays in {$count ->
    [one] a later tie, which has begun or been played
   *[other] {$count} later ties, which have begun or been played
}: {$ties}. {$count ->
    [one] It
   *[other] They
} must then be played again.
# On the page.
players-title = Players
players-who = Who is playing?
players-tap-faces = Tap a face for each player, or type the names.
players-seat-name = Player {$number}'s name
players-say-example = Zo-ee
players-hear = Hear it
players-hear-seat = Hear it: player {$number}
players-remove = Remove
players-remove-seat = Remove player {$number}
players-add-seat = Add a player
players-table-full = Four can play at once. Tap a chosen face to make room.
players-same-twice = Two players have the same name. Tell them apart, like Big Sam and Little Sam.
players-unseen-name = Give each player a name of their own, with letters that can be seen.
players-find = Find a name
players-none = Nobody has played yet.
players-add = Somebody new
players-name = Name
players-picture = Picture
players-save = Save
players-edit = Name and picture
players-merge = Merge
players-merge-with = Is {$name} here under two names? Tap the one to keep.
players-merge-ask = Are {$name} and {$other} the same person?
players-merge-told = Every game and answer of {$name} will belong to {$other}. This can't be undone.
players-merge-them = Yes, merge them
players-delete = Delete
players-delete-ask = Delete {$name}?
players-delete-told = This removes {$name} from the computer, with every game that they played in, their answers, and any copies of damaged files. Those games leave the other players' results too. This can't be undone.
players-delete-them = Yes, delete
players-keep = No, leave it
players-wins = Wins
players-losses = Losses
players-draws = Draws
players-won-of = Won {$wins} of {$games}
players-tally = Won {$wins}, lost {$losses}, drawn {$draws}
players-head-to-head = Head to head
players-bests = Bests
players-older-games = Older games
history-none = No games yet.
history-unfinished = Unfinished
history-won = {$name} won
history-draw = A draw
history-facts = Battles {$battles} · wars {$wars} · time {$time}
history-demo = the demo
history-go-on = Go on with this game
history-battles = Battle by battle
history-taken-by = Taken by
history-cards = Cards
history-unread = not read
history-reflip = Flipped again
history-recount = Counts set
history-end = The end
race-who-is-first = Who was first?
race-was-first = {$name} was first
race-both = Both at once
race-keyed = Key in the answers
answer-of = {$name}'s answer
answer-for = {$name}, what is {$sum}?
answer-rub-out = Rub out
answer-done = That's my answer
answer-only-mine = Only mine
answer-marked-right = Right!
answer-marked-wrong = Not quite
report-title = Maths report
report-for-teachers = Maths report for everyone
report-none = No answers yet. Play with the Classroom rules, or a race, and the children's answers will be here.
report-whose = Whose report
report-everyone = Everyone
report-print = Print
report-missed = Missed
report-slow = Slow
report-improved = Improved
report-known = Known
report-nothing = None
report-compared = In brackets: seen only in comparisons
report-right-of = {$right} of {$count} right
report-wrong-of = {$wrong} of {$count} wrong
report-pace = usually {$seconds} s
report-more = and {$count} more
report-progress = First lesson: {$first}. Latest lesson: {$latest}.
tournament-title = Tournaments
tournament-none = No tournaments yet. One takes 3 to 32 players.
tournament-new = New tournament
tournament-name = The tournament's name
tournament-format = Kind of tournament
tournament-knockout = Knockout
tournament-knockout-told = The winner goes on. Byes go to the first chosen.
tournament-round-robin = Round robin
tournament-round-robin-told = Everyone plays everyone once.
tournament-chosen = Tap 3 to 32 faces. Chosen: {$count}.
tournament-newcomers = More names, with commas between
tournament-add = Add them
tournament-make = Make the draw
tournament-progress = Ties played: {$settled} of {$ties}
tournament-timed = up to {$time} a game
tournament-play = Play: {$first} against {$second}
tournament-go-on = Go on: {$first} against {$second}
tournament-call-them = Call them to the table
tournament-draw = The draw
tournament-standings = Standings
tournament-next = Next
tournament-bye = Bye
tournament-walkover = Walkover
tournament-winner = won
tournament-to-come = To be decided
tournament-has-left = has left
tournament-tap-a-tie = Tap a tie to enter or correct its result.
tournament-result-told = What was the result? The draw will follow it.
tournament-replay = Play it again
tournament-change-ask = Change the later ties too?
tournament-change-them = Yes, change them
tournament-changes = Somebody leaves, or it is called off
tournament-leave-told = Whoever leaves keeps their results, and loses the ties that they have not played.
tournament-leave = {$name} leaves
tournament-rejoin = {$name} comes back
tournament-delete = Delete the tournament
tournament-delete-told = Its draw and results are forgotten. Its games stay among the past games.


## The page

# Buttons and words that several screens use.

page-close = Close
page-dismiss = Dismiss
page-notices = Notices
page-back = Back
page-next = Next
page-done = Done
page-quit = Quit
page-language = Language
page-quoted = “{$text}”
page-animal-fox = Fox
page-animal-owl = Owl
page-animal-bear = Bear
page-animal-cat = Cat
page-animal-dog = Dog
page-animal-rabbit = Rabbit
page-animal-frog = Frog
page-animal-lion = Lion
page-animal-panda = Panda
page-animal-penguin = Penguin
page-animal-pig = Pig
page-animal-mouse = Mouse

# Notices.

page-lost = Can't reach the referee. Check that it is still running on the computer.
page-lost-by-phone = Can't reach the referee. If it has been started again, press Connect a phone on the computer and scan the new code.
page-blind-gone = {note-camera-gone}
page-blind-black = The picture is black.
page-blind-frozen = The picture has frozen.
page-unfinished = The last game is unfinished: {$score}.
page-score-after = {$score}, after {$time}
page-go-on-with-it = Go on with it
page-goodbye = Goodbye
page-closed = War Companion has closed, and every battle is saved. You can close this page.
page-will-sleep = This phone will fall asleep, and stop being the camera.
page-keep-awake = Keep it awake
page-no-phone = No phone is the camera.
page-use-this-phone = Use this one
page-awaits-phone = Waiting for the phone's camera.
page-show-code = Show the code
page-phone-is-camera = This phone is the camera.
page-phone-is-scoreboard = This phone is a scoreboard.
page-voice-here = Play the voice here
page-demo = No camera was found, so this is a demo film.
page-real-game = Set up a real game
page-hard-cards = These cards are hard for me to read. Show me a few, and I'll do better.
page-camera-refused = The phone won't give its camera. Allow it in the browser's settings for this site.
page-get-voice = Get the natural voice
page-getting-voice = Fetching the natural voice. You can play meanwhile.

# The first screen, and set-up.

page-motto = You flip the cards. I'll keep the score.
page-go-on = Go on with the last game
page-play-again = Play again
page-against = {$first} against {$last}
page-set-up = Set up a game
page-set-up-detail = Camera, names and rules
page-past-games = Past games
page-for-the-blind = For players who can't see
page-for-the-blind-told = I will say every card aloud. Press L to hear a call again, and S for the score.
page-steps = Steps
page-step-camera = Camera
page-step-players = Players
page-step-rules = Rules
page-step-seats = Seats
page-start = Start the game
page-camera-where = Where will the camera go?
page-camera-without = Playing without a camera
page-camera-without-told = With no camera, you tap in each card as it is flipped. I still keep the score and call the game.
page-camera-use-phone = Use a phone as the camera
page-camera-phone = A phone
page-camera-none = No camera: tap the cards in
page-placements = Choose a place for it
page-laptop-lid = Tilt the laptop's lid
page-laptop-lid-told = Lean it forward until it sees the table.
page-phone-on-a-box = A phone on a box
page-phone-on-a-box-told = Prop it on a cereal box, tipped down.
page-overhead = A webcam overhead
page-overhead-told = Clip it to a lamp or shelf. Best of all.
page-deck-standard = Standard (J Q K A)
page-deck-french = French (V D R 1)
page-deck-german = German (B D K)
page-deck-dutch = Dutch (B V H)
page-deck-choose = Choose that deck
page-teach = Teach me your deck
page-teach-told = I'll ask for a few cards, and for more only if I read those badly.
page-teach-name = A name for this deck
page-teach-my-deck = my deck
page-teach-begin = Begin
page-teach-left = ({$count} to go)
page-teach-skip = My deck has no such card
page-mat = Print a play mat
page-area-told = Drag on the picture to mark the part to look at.
page-area-whole = Use the whole picture
page-edge-left = Left edge
page-edge-top = Top edge
page-edge-right = Right edge
page-edge-bottom = Bottom edge
page-view = The camera's picture
page-view-waiting = Waiting for the picture…
page-view-sees = The camera sees {$cards}
page-view-sees-nothing = The camera sees no cards
page-view-too-dark = too dark
page-view-too-small = too small
page-view-too-large = too large
page-view-too-slanted = too slanted
page-view-edge = edge
page-view-glare = glare
page-seats-title = Each lay a card, in turn
page-seat-found = {place} of the picture
page-seat-saved = last time {page-seat-found}
page-seat-seen = card seen
page-seat-waiting = waiting for a card
page-seats-then = Then take your cards back and start.
page-seats-skip-saved = If you skip this, everyone sits where they did last time.
page-seats-skip = If you skip this, the first flip decides the seats.
page-seats-again = Do it again

# The rules step. A label is named after its flag, and a choice after its flag and value.

page-rules-title = Choose the rules
page-house-rules = House rules
page-voice-and-mood = Voice and mood
page-hear-voice = Hear the voice
page-usual = The usual one
page-own-limit = Or your own limit, in minutes
page-also-changed = To suit that, I also changed: {$labels}.
page-length-limit = A game with these rules usually lasts until the time limit: {$time}.
page-length-endless = A game with these rules may never end. Set a time limit.
page-length = A game with these rules usually takes about {$count} {$count ->
    [one] minute
   *[other] minutes
}.
page-label-preset = Start from
page-label-names = Who is playing?
page-label-players = {page-label-names}
page-label-say = Say it like (if I get it wrong)
page-label-seats = {page-step-seats}
page-label-deck = Deck
page-label-area = Play area
page-label-variant = What wins
page-label-x = x is
page-label-y = y is
page-label-cards = Cards in the deck
page-label-face-down = Face down in a war
page-label-jokers = Jokers
page-label-war-between = Who goes to war
page-label-running-out = Short of cards in a war?
page-label-time-limit = Time limit
page-label-at-limit = When time is up
page-label-tie-break = If the piles are equal then
page-label-on-loop = If the game goes in circles
page-label-late = A late flip
page-label-piles = Head start: each one's cards
page-label-best-of = Games in a match
page-label-ante = Tokens staked on a game
page-label-stakes = The loser…
page-label-forfeit = Whoever loses a battle…
page-label-single-pass = Once through the deck only
page-label-faces-ten = Jacks, queens and kings are ten
page-label-teams = Teams: 1 and 3 against 2 and 4
page-label-fouls = Fouls
page-label-mood = Mood
page-label-theme = Theme
page-label-think = Let a child answer first
page-label-voice = Voice
page-label-device = Speaker
page-label-rate = Speed
page-label-volume = Volume
page-label-countdown = Count “one, two, three, flip”
page-label-sounds = Drums and fanfares
page-example-stakes = does the dishes
page-example-forfeit = hops on one leg
page-preset-classic = Classic
page-preset-classic-told = The whole deck, three cards down.
page-preset-quick = Quick
page-preset-quick-told = Half the deck, ten minutes.
page-preset-little-kids = Little kids
page-preset-little-kids-told = Once through, and I explain.
page-preset-classroom = Classroom
page-preset-classroom-told = Multiply two cards, and answer first.
page-running-out-last-card = Flip your last card
page-running-out-last-card-told = Lay what you can, and keep one to flip.
page-running-out-lose = You lose the war
page-running-out-lose-told = Your cards join the pot.
page-running-out-reshuffle = Shuffle your winnings
page-running-out-reshuffle-told = Won cards wait in a pile of their own.
page-minutes = {$count} min
page-time-limit-hour = 1 hour
page-time-limit-off = No limit
page-variant-classic = The high card
page-variant-peace = The low card (Peace)
page-variant-two-beats-ace = The high card, but a two beats an ace
page-variant-double = Two cards: the higher total
page-variant-add = Two cards added, ace is one
page-variant-multiply = Two cards multiplied
page-variant-fraction = Two cards as a fraction
page-variant-decimal = The card as a decimal of 13
page-variant-algebra = Algebra: J is x, Q is y, K is x + y
page-variant-race-multiply = Race: first to multiply both cards
page-variant-race-add = Race: first to add both cards
page-variant-race-subtract = Race: first to find the difference
page-jokers-off = Left out
page-jokers-high = Highest of all
page-jokers-low = Lowest of all
page-war-between-tied = Only those who tied
page-war-between-everyone = Everyone
page-at-limit-count = The biggest pile wins
page-at-limit-draw = {page-draw}
page-at-limit-reshuffle = Shuffle and play on
page-tie-break-sudden-death = Sudden death
page-tie-break-draw = {page-draw}
page-on-loop-reshuffle = Everyone shuffles
page-on-loop-draw = {page-draw}
page-late-off = Counts
page-late-1s = Flip again if over 1 second
page-late-2s = Flip again if over 2 seconds
page-fouls-on = Say so, kindly
page-fouls-off = Say nothing
page-best-of = {$count ->
    [one] Just one
   *[other] Best of {$count}
}
page-mood-normal = Normal
page-mood-speed = Speed: only the big moments
page-mood-calm = Calm: soft, with no score
page-mood-teach = Teach: explains each battle
page-mood-dramatic = Dramatic
page-mood-describe = Describe: for players who can't see
page-theme-plain = Plain
page-theme-knights = Knights
page-theme-pirates = Pirates
page-theme-space = Space
page-think-off = No
page-think-5s = For 5 seconds
page-think-10s = For 10 seconds
page-think-sweep = Until the cards are taken

# A phone.

page-connect = Connect a phone
page-connect-point = Point the phone's camera app at this code.
page-connect-accept = Accept the browser's warning, once.
page-connect-allow = Allow the camera.
page-connect-code = QR code for the address below
page-connect-waiting = Waiting for a phone…
page-connected = ✓ A phone has connected.
page-connect-help = The phone won't connect
page-connect-new-code = Make a new code
page-try-again = Try again
page-sign-warning = The phone warns that the connection is not private.
page-cure-warning = That is expected, since this computer made its own certificate. On an iPhone tap Show Details, then visit this website. On Android tap Advanced, then Proceed.
page-sign-firewall = The page never loads.
page-cure-firewall = This computer's firewall may be in the way. Allow Python to accept connections on private networks.
page-sign-guest = You are on guest, hotel or school Wi-Fi.
page-cure-guest = Those keep devices apart. Put both on the same home Wi-Fi.
page-sign-hotspot = Nothing else works.
page-cure-hotspot = Turn on the phone's hotspot, join it from this computer, and make a new code. It uses no mobile data.
page-refused-address = That is not this referee's address. Use the one that it printed.
page-refused-site = Other sites may not use the referee. Open its own page.
page-refused-link = This link is out of date. Scan the QR code on the computer again.
page-refused-flood = Too many requests. Wait a moment.

# The game.

page-repeat = Again
page-repeat-hint = Say the last call again (L)
page-score = Score
page-score-hint = Say the score (S)
page-pause = Pause
page-play-on = Play on
page-undo = Undo
page-redo = Redo
page-redo-hint = Take back the undo
page-undo-flip = Take back the last flip
page-undo-unread-flip = Take back the battle that was not read
page-undo-fix = Take back the fixed card
page-undo-recount = Take back the new counts
page-undo-dispute = Take back the re-flip
page-undo-time = Take back the end of time
page-undo-end = Take back the ending
page-undo-claim = Take back who was first
page-fix = Fix a card
page-mute = Mute
page-unmute = Unmute
page-more = More
page-clock-paused = paused
page-clock-played = played
page-clock-left = left
page-about = about
page-cards = {$count ->
    [one] card
   *[other] cards
}
page-team = Team {$number}
page-games-won = Games won
page-wins = Games won: {$count}
page-tokens = Tokens: {$count}
page-takes-it = Takes it
page-at-war = At war
page-pot = {$count} {page-cards} in the pot
page-war-calm = war
page-tug-level = Tug of war: level
page-tug-lead = Tug of war: {$name} ahead by {$count}
page-captions = What the referee says
page-keypad = Card values
page-tap = Tap {$name}'s card
page-took-it = {$name} took it
page-nothing-played = Nothing was played
page-tell-card = Tell me {$name}'s card
page-reveal = Show the answer
page-next-paused = Paused
page-next-missed = Did I miss a battle?
page-next-count = Count your piles, then set the counts.
page-next-game = Shuffle and deal for game {$number}, then flip.
page-next-flip = Flip!
page-next-deal = Deal the cards, then flip.
page-lead = The lead so far
page-chart = Cards held: {$told}
page-chart-line = {$name} from {$first} to {$last}

# The end. $people is how many won.

page-result = The result
page-won = {$name} {$people ->
    [one] wins
   *[other] win
}!
page-match-won = {$name} {$people ->
    [one] wins
   *[other] win
} the match!
page-match-level = The match ends level
page-draw = It's a draw
page-abandoned = No cards were played
page-story-length = {$played} in {$time}.
page-story-leads = The lead changed hands {$count ->
    [one] once
   *[other] {$count} times
}.
page-story-pot = The biggest pot was {$count} cards.
page-story-chain = One battle took {$count} wars in a row.
page-story-comeback = The winner came back from {$count} cards behind.
page-rematch = Rematch
page-play-off = Play-off
page-watch-again = Watch again
page-new-game = Set up a new game

# Corrections, and the menu.

page-crop = What the camera saw
page-card-was = {$name}'s card was really…
page-card-is = {$name}'s card is…
page-card-first = {$name}'s first card
page-card-second = {$name}'s second card
page-card-change = {$name}'s {$card}: change it
page-fix-told = Tap the card that I got wrong. The newest battle is first.
page-earlier = Show earlier battles
page-no-battles = No battles yet.
page-no-longer-fits = No longer fits
page-flip-war = War
page-flip-won = {$name} won
page-no-flip-due = No flip is due just now.
page-counts = Set the counts
page-counts-told = Count the cards that each player holds.
page-counts-told-pot = Count the cards that each player holds, without those on the table.
page-counts-moved-on = The game has moved on, so I have filled in my counts again. Check them.
page-counts-query = That makes {$sum} cards, but I count {$total}. Are you sure?
page-counts-save = Save the counts
page-counts-insist = Yes, save these counts
page-rules = The rules of this game
page-missed = Enter a missed battle
page-reflip = Flip that one again
page-voice-on = Play the voice on this device
page-voice-off = Stop the voice on this device
page-report = Report a problem
page-report-saved = The report is saved
page-report-video = It holds the last 20 seconds of video and this game's log.
page-report-log = It holds this game's log. There was no picture to save.
page-report-stays = It stays on the computer until you send it to someone.
page-end-game = End the game
page-end-game-ask = End the game now?
page-end-game-told = The biggest pile wins. You can undo this.
page-end-game-of-match-told = The biggest pile wins this game, and it counts towards the match. You can undo this.
page-end-match = End the match
page-end-match-ask = End the match now?
page-end-match-told = Whoever has won most games takes the match. A game under way counts for no one. You can undo this.
page-end-it = End it
page-leave = Leave for set-up
page-in-english = Something went wrong, and I can only say it in English: {$text}

# Errors and warnings. The page finds each by its English, which must be the program's, word for word.


# $any stands for English that a translation leaves out.

trouble-moved-on = The game moved on just before that, so I left it. Check the table, and try again.
trouble-no-game = No game is being played. Start one first.
trouble-stopped = War Companion has stopped. Start it again on the computer.
trouble-game-over = The game is over. Undo or set the counts first.
trouble-settled = That question has been settled. If the counts are wrong, set them.
trouble-card-gone = That card has gone. Enter the whole battle instead.
trouble-flip-gone = That flip is no longer part of this game. Choose another.
trouble-old-game = That flip is from a game that is finished. Only the latest game can be corrected.
trouble-no-draw = There is no draw to settle. A play-off follows a drawn Little kids game.
trouble-cannot-be = --{$option} can't be {$value}.
trouble-range = Use a number from {$least} to {$most}.
trouble-whole-number = Use a whole number.
trouble-too-long = Use at most {$most} characters.
trouble-character = It holds a character that can't be shown. Type it again.
trouble-piles = Give a whole number for each player, like 30,22.
trouble-counts = Give a whole number of cards for each player.
trouble-piles-differ = The number of players differs: {$first} means {$one}, {$last} means {$other}. Make them agree.
trouble-piles-empty = --piles must give cards to {$any}.
trouble-piles-total = {$any} needs numbers from 0 up that come to between 1 and {$most} cards in all.
trouble-few-cards = --cards {$cards} is too few for --players {$players}. Give each at least one.
trouble-time-limit = --time-limit must be from 1s to 24h. Use off for no limit.
trouble-deck-name = A deck's name needs 1 to {$most} plain letters. Choose another.
trouble-deck-built-in = The deck {$name} is built in, and can't be changed. Choose another name.
trouble-no-such-camera = There is no such camera. Choose one from the list.
trouble-camera-busy = Camera {$number} gives no picture: it is busy, or this program may not use it.
trouble-camera-allow = Close other programs that use the camera, and {$any}.
trouble-no-network = This computer is on no network. Join the phone's Wi-Fi or hotspot, and try again.
trouble-report = Can't save the report in {$folder}: {$reason}. Free some space.
trouble-unsaved = Until then this game goes on unsaved.
trouble-set-aside = {$file} was damaged, so it is set aside as {$name}. Set it up again.
trouble-voice-offline = The natural voice can't be fetched: there is no connection, or it broke.
trouble-voice-forbidden = The natural voice can't be fetched while HF_HUB_OFFLINE is set.
trouble-voice-site = The natural voice can't be fetched: its site answers {$status}.
trouble-voice-wrong = The natural voice can't be fetched: the network sent something else.
trouble-voice-instead = The system's voice is used instead.
trouble-no-speaker = No speaker can be used, so the game goes on in text. To hear it, connect one.
trouble-no-portaudio = PortAudio is missing, so the game goes on in text.
trouble-no-engine = No speech engine answers, so the game goes on in text.
trouble-install-package = To hear it, install {$any} (sudo apt install {$package}).
trouble-install-voice = To hear it, install a voice in the system's speech settings.
trouble-no-device = There is no output device {$name}, so the usual one is used. There are: {$names}.
trouble-no-voice = No voice here speaks {$name}. Run: war-companion voice install --language {$any}
trouble-journal = Can't use the saved games in {$file}: {$reason}.
trouble-journal-folder = Set WAR_COMPANION_HOME to a folder that you may write to, and that has room.
trouble-journal-damaged = {$file} was damaged. All that could be read is kept, and a copy is set aside as {$name}.
