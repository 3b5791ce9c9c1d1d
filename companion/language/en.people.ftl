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
race-who-was-first = I didn't see who was first. Ask a grown-up to tap the name on the screen.
undone-claim = I took back who was first.
redone-claim = That answer counts again.
answer-right =
    {$name}, that's right!
    {$name}, yes!
    {$name}, well done!
answer-wrong = {$name}, not quite.
answer-again = {$name}, not quite. Try again.
# $left counts the rounds of a knockout that are still to come, and is "many" in a round robin.
tournament-round = {$left ->
    [0] The final
    [1] Semi-final
   *[other] Round {$round}
}
tournament-opening = {$title}. {tournament-round}: {$first} against {$second}.
tournament-call = {$first} and {$second}, come to the table! {tournament-round}.
tournament-again = A drawn tie is played again. {$first} and {$second}, shuffle and deal!
tournament-does-not-count = This game no longer counts for the tournament: its tie is settled, or the draw has changed.
tournament-set-aside = That changes who plays later. {$first} against {$second} is set aside, unless those two meet after all.
replay-not-counted = This is a recording of a game that was already played, so it is not counted again.
tournament-champion = {$people ->
    [one] {$name} is the champion of {$title}!
   *[other] {$name} share the title of {$title}!
}
# What can't be done.
players-unknown = Nobody called {$name} has played here. Choose a name from the list of players.
players-bad-name = That can't be a name. Give one of up to {$count} characters, with no comma or semicolon.
players-bad-picture = There is no such picture. Use one of: {$pictures}.
players-taken = There is already a player called {$name}. Choose another name, or merge the two.
players-listed-twice = {$name} is in the list twice. Tell them apart, like Big Sam and Little Sam.
players-same = Both of those are {$name} already. Choose two different players.
players-have-met = {$name} and {$other} were in the same game, so they can't be one person. Rename one instead.
players-both-played = {$name} and {$other} have both played in {$title}. Have the ties of one played again, or delete that tournament, and then merge them.
players-file-stays = Can't delete {$file}, which may name the player: {$reason}. Delete it yourself, and try again.
replay-cannot-count = That film is a recording of a game that was already played, so it can't count again. Leave out --resume and --tournament.
tournament-in-play = Those players are at another table, in another copy of War Companion. Finish that tie first, or close it there.
tournament-too-few = A tournament needs {$fewest} players, so {$name} can't be taken out. They can leave instead.
tournament-too-late = Play has begun, so {$name} can't be taken out of the draw. They can leave instead.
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
players-delete-told = This removes {$name} from the computer: their name, picture, answers and bests, and any copies of damaged files. Everybody else keeps their games and places, against "—". This can't be undone.
players-delete-texts = These have the name in them. Tick each that means {$name}, to take the name out.
players-some-hidden = Shown: {$shown} of {$count}.
players-show-all = Show everyone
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
answer-marked-again = Try again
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
report-no-sums = No sums given
report-takings = The cards went to the right player {$right} of {$count} times.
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
tournament-newcomers = More names, one to a line or with commas between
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
tournament-replay-ask = Play {$first} against {$second} again?
tournament-replay-told = The tournament forgets this result, or the game that is under way. That game stays among the past games.
tournament-replay-it = Yes, play it again
tournament-take-out = Take {$name} out
tournament-take-out-told = The draw is made again without {$name}. This can't be undone.
tournament-level-cards = Cards in brackets are from the ties among those who are level on wins. Only those decide a place.
tournament-change-ask = Change the later ties too?
tournament-change-them = Yes, change them
tournament-changes = Somebody leaves, or it is called off
tournament-leave-told = Whoever leaves keeps their results, and loses the ties that they have not played.
tournament-leave = {$name} leaves
tournament-rejoin = {$name} comes back
tournament-delete = Delete the tournament
tournament-delete-told = Its draw and results are forgotten. Its games stay among the past games.
