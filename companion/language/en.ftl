### English. To add a language, copy the en files under its code (it.ftl) and translate them: see docs/voice.md.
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

play-on = Just keep playing.
unsure-glare = {$name}'s card is too shiny there. Move it a little.
unsure-too-small = {$name}'s card is too small for me to read. Ask a grown-up to bring the camera closer.
unsure-too-dark = It's too dark to read {$name}'s card. Ask a grown-up to turn on a light.
unsure-covered = {$name}'s card is covered. Slide it out, and take your hands away.
unsure-unclear = I can't read {$name}'s card. Move it a little, or show it to the camera.
unsure-joker = {$name} has a joker. Take it out and flip another card.
unsure-whose-card = Whose card is whose? Move yours towards you.
unsure-pot-not-taken = Take the cards that were won, then flip.
unsure-no-card = {$name}, flip a card. If you have none left, just wait.
unsure-missed-flip = I may have missed a flip. {play-on}
unsure-unread-flip = I couldn't read that flip, but I saw {$name} take it.
unsure-guessed-flip = That was quick, so I'm guessing whose card was whose.
unsure-missed-battle = I think I missed a battle. {play-on}
unsure-wrong-pile = I think {$name} took cards that someone else won. {play-on}
unsure-wrong-taker = {$name} kept cards that someone else won. {play-on}
unsure-miscount = I may have counted {$name}'s pile wrong. {play-on}
unsure-not-out = I thought {$name} had no cards left. {play-on}
unsure-picture-gap = I couldn't see for a moment. {play-on}
foul-wrong-taker = Oops! Those are {$owner}'s.
foul-face-down = {$name}, I counted {$laid} face down. Next time, lay {$due}.
foul-replayed = A little reminder, {$name}: won cards go underneath.
corrected = Corrected.
mended = I've mended the counts.
mended-battle = That battle was {$name}'s after all.
mended-war = That war was {$name}'s after all.
mended-hidden-battle = {$name} won a battle that I didn't see.
mended-hidden-war = {$name} won a war that I didn't see.
mended-no-flip = I counted a flip that never happened, so I've taken it out.
mended-face-down = That war had a different number of cards, so I've changed the score.
mended-deal = {$name} started with more cards than I thought.
mended-lost-card = One of {$name}'s cards is missing, so look under the table!
mended-miscount = {$name} has more cards than I thought.
mended-guess = For now, I'm guessing that {$name} took those cards.
reflip = That flip doesn't count. Put it under your pile and flip again.
undone-flip = I took back the last flip.
undone-unread-flip = I took back the battle that I didn't read.
undone-fix = I took back the fixed card.
undone-mend = I took back my correction.
undone-answer = I took back your answer.
undone-recount = I took back the new counts.
undone-dispute = I took back the re-flip.
undone-time = I took back the end of time.
undone-end = I took back the ending.
redone-flip = That flip counts again.
redone-unread-flip = The battle that I didn't read counts again.
redone-fix = The card is fixed again.
redone-mend = My correction counts again.
redone-answer = Your answer counts again.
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
note-no-recount = Never mind, I'll go by my own count.
note-counts-proved-right = The counts have proved right.
note-nothing-was-played = Nothing was missed. Play on.
note-camera-gone = The camera has gone, so the clock is stopped. Ask a grown-up to help.
note-picture-black = The picture is black, so the clock is stopped. Ask a grown-up to uncover the camera, or turn on a light.
note-picture-frozen = The picture has frozen, so the clock is stopped. Ask a grown-up to check the camera.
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
