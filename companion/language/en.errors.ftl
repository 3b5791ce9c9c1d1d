## Errors and warnings

# The system's own $english is English, so a translation goes by its $code.
error-system = {$english}
error-counts-given-by = {$given_by ->
    [recount] A recount
   *[flag] {$given_by}
}
error-cannot-be = {$flag} can't be {$value}. {$hint}
error-no-option = There is no option {$name}. {$english}
error-hint-time-limit = Use a length like 30m, 90s or 1h30m, or off.
error-hint-seconds = Use a length like 2s, or off.
error-hint-think = Use a length like 5s, sweep or off.
error-hint-choices = Use one of: {$choices}.
error-hint-switch = Use true or false.
error-hint-whole-number = Use a whole number.
error-hint-too-long = Use at most {$most} characters.
error-hint-character = It holds a character that can't be shown. Type it again.
error-hint-file-name = Give a name of up to 1,000 characters.
error-hint-name-lines = Give one name to a line, with no comma or tab in it, or all on one line.
error-hint-names = Give every player a name, with commas between, like Ana,Ben.
error-hint-same-name = It has the same name twice. Tell them apart, like 'Big Sam,Little Sam'.
error-hint-seats = Give each player a different one of: {$sides}.
error-hint-counts = Give a whole number for each player, like 30,22.
error-hint-area = Give left,top,right,bottom as shares of the picture, at least 0.1 apart, like 0.2,0,0.8,1.
error-out-of-range = {$flag} can't be {$value}. Use a number from {$least} to {$most}.
error-not-a-choice = {$flag} can't be {$value}. Use one of: {$choices}.
error-time-limit = --time-limit must be from 1s to 24h. Use off for no limit.
error-late = --late must be from 0.1s to 60s. Use off to allow any flip.
error-best-of = --best-of can't be {$value}. Use an odd number, like 3 or 5.
error-not-with-variant = {$flag} can't go with --variant {$variant}. Drop it, or use: {$suited}.
error-teams-of-four = --teams needs four players, so it can't go with --players {$players}. Drop one.
error-race-for-two = --variant {$variant} is for two, so it can't go with --players {$players}.
error-few-cards = --cards {$cards} is too few for --players {$players}. Give each at least one.
error-single-pass-reshuffle = --single-pass never replays won cards, so it can't go with --running-out reshuffle. Drop one.
error-piles-for-one-team = --piles must give cards to both --teams.
error-piles-for-one = --piles must give cards to at least two players, as in 30,22.
error-counts-for-each = {error-counts-given-by} needs a number for each of the {$players} players, but has {$given}.
error-counts-total = {error-counts-given-by} needs numbers from 0 up that come to between 1 and {$most} cards in all.
error-not-a-number = That is not a number. Give one like 56 or 0.54.
error-first-unknown = Say who answered the last cards first, and then flip.
error-flip-gone = That flip is no longer part of this game. Choose another.
error-correction-size = A correction can change a flip's cards, but not how many it has. Use undo for that.
error-joker-chosen = Jokers are not in play. Choose another card.
error-joker-flipped = Jokers are not in play. Take the joker out, or use --jokers high or low.
error-battle-gone = That battle is no longer part of this game. Set the counts instead.
error-flip-size = This flip needs {$counts} cards from the seats in turn.
error-nothing-to-answer = No cards are waiting for an answer. Flip first.
error-no-such-seat = There is no such player. Choose one of those at the table.
error-face-down = The face-down cards need a number from 0 up for each player.
error-who-was-first = Who answered first? Expected {$names}, a seat from 1, or both, not {$typed}.
error-card-missing = A card is missing after '+'. Expected two cards joined, like 3S+4H.
error-not-a-card = {$typed} is not a card. Expected cards like KH, 10S, 7 or queen of clubs.
error-card-count = Wrong number of cards. Expected {$wanted}, like {$example}.
error-cards-from = {$count} from {$name}
error-flag-means = {$flag} means {$count}
error-players-differ = The number of players differs: {$said}. Make them agree.
error-two-to-four = War takes 2 to 4 players, but {$said}. Change it to suit.
error-resume-differs = The game to resume was begun with another {$flag}. Leave that out, or --resume.
error-rate = --rate can't be {$value}. Use 80 to 400 words a minute.
error-think = --think must be from 1s to 120s, or sweep, or off.
error-think-with-speed = --think makes play wait, so it can't go with --mood speed. Drop one.
