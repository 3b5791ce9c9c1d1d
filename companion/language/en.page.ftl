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
page-cannot-keep-awake = I can't keep this phone awake. Turn off Auto-Lock in its display settings, or it will stop being the camera.
page-no-phone = No phone is the camera.
page-use-this-phone = Use this one
page-awaits-phone = Waiting for the phone's camera.
page-show-code = Show the code
page-phone-is-camera = This phone is the camera.
page-phone-is-scoreboard = This phone is a scoreboard.
page-voice-here = Play the voice here
page-demo = No camera was found, so this is a demo film.
page-demo-asked-for = This is a demo film.
page-demo-left = Left
page-demo-right = Right
page-real-game = Set up a real game
page-hard-cards = These cards are hard for me to read. Show me a few, and I'll do better.
page-camera-refused = The phone won't give its camera. Allow it in the browser's settings for this site.
page-get-voice = Get the natural voice
page-getting-voice = Fetching the natural voice. You can play meanwhile.

# The first screen, and set-up.

page-motto = You flip the cards. I'll keep the score.
page-go-on = Go on with the last game
page-go-on-older = Go on with another game
page-play-again = Play again
page-against = {$first} against {$last}
page-set-up = Set up a game
page-set-up-detail = Camera, names and rules
page-set-up-on-the-computer = Set the game up on the computer. It will show here.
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
page-seat-saved = {page-seat-found}, unless a card is laid
page-seat-seen = card seen
page-seat-waiting = waiting for a card
page-seats-then = Then take your cards back and start.
page-seats-skip-saved = If you skip this, sit where it says here.
page-seats-skip = If you skip this, the first flip decides the seats.
page-seats-again = Do it again
page-seats-clear = {$count ->
    [one] Take that card off the table.
   *[other] Take those cards back, and lay one at a time.
}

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
page-cure-firewall = This computer's firewall may be in the way. Let Python accept connections. On Windows, also make this Wi-Fi a private network: in Settings, under Network & internet, open its properties.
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
page-undo-mend = Take back my correction
page-undo-answer = Take back the answer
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
page-only = Only {$name}
page-everybodys = Everybody's
page-whose-device = Whose cards are tapped in here?
page-tap-awaited = Waiting for {$name}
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
page-why-all-cards = The winner took every card.
page-why-ran-out = The cards ran out in a war.
page-why-single-pass = Every card has been played once.
page-why-time = The time was up.
page-why-loop = The same cards kept coming round.
page-why-stopped = The players ended the game.
page-why-match-ended = The players ended the match.
page-why-last-game = The last game: {$why}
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
page-flip-unseen = Cards not seen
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
