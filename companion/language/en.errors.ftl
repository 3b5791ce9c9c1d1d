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
error-blocked = Windows blocks a library that War Companion needs. In Windows Security, under App & browser control, turn Smart App Control off. On a school's computer, ask whoever manages it.
error-no-runtime =
    Windows lacks Microsoft's Visual C++ runtime, which reading cards needs, or has an old one.
    Install it from {$address} and start again.
error-theme = {$english}
error-journal =
    Can't use the saved games in {$file}: {$english}.
    Set WAR_COMPANION_HOME to a folder that you may write to, and that has room.
error-journal-full =
    Can't use the saved games in {$file}: {$english}.
    Free some space, or set WAR_COMPANION_HOME to a folder on another disk.
error-journal-busy =
    Can't use the saved games in {$file}: {$english}.
    Close the other program that has it open.
error-journal-damaged = {$file} is damaged. Move it away, or set WAR_COMPANION_HOME to another folder.
error-traces-stay = Another program is reading {$file}, so traces stay in it until that is closed.
error-newer-format = {$file} was saved by a newer War Companion. Update this one to open it.
error-file-unsaved = Can't save {$file}: {$cause}. Free some space, or set WAR_COMPANION_HOME to another folder.
error-file-unread = Can't read {$file}: {$cause}. Going on without it.
error-set-aside = {$file} was damaged, so it is set aside as {$name}. Set it up again.
error-journal-rebuilt = {$file} was damaged. All that could be read is kept, and a copy is set aside as {$name}.
error-no-such-game = There is no game {$game}. Choose one that the history lists.
error-battles-damaged = The battles of game {$game} are damaged. The history still has its result.
error-nothing-to-resume = There is no unfinished game to resume. Leave out --resume to start a new one.
error-not-unfinished = There is no unfinished game {$game}. Choose one that the history lists as unfinished.
error-record-damaged = The record of game {$game} is damaged. Start a new one with --piles.
error-tie-for-two = Each tie is for two players. Leave out --teams, and give --piles or --seats for two.
error-video-too-large = {$name} is larger than 8K. Save it smaller.
error-not-a-video = {$name} is not a video that can be read, or is cut short. Give a whole file, such as an MP4.
error-one-picture = {$name} is one picture, not a video. For photos, use: war-companion detect
error-video-breaks-off = {$name} breaks off after {$played} of {$length} seconds. Copy it again to see the rest.
error-model-damaged = The model {$file} is damaged. Install War Companion again.
error-file-missing = {$file} is missing from this installation. Install War Companion again.
error-camera-asking = macOS is asking whether the camera may be used. Allow it, then choose it again.
error-camera-denied =
    macOS does not let this program use the camera.
    In System Settings, under Privacy & Security, then Camera, turn on Terminal. Then start again.
error-not-a-picture = {$name} is not a picture that can be read. Save it as JPEG, PNG or HEIC.
error-picture-too-large = {$name} is over {$most} megapixels. Save it smaller.
error-photo-too-large = {$file} is over {$most} MB. Save the photo smaller.
error-file-unopened = Can't open {$file}: {$cause}. Check the name.
error-cameras-present = Choose one of: {$cameras}.
error-cameras-absent = Plug a camera in, or give a video file or a stream's URL.
error-no-camera = There is no camera {$number}. {$cure}
error-no-source = There is no video file or camera called {$name}. {$cure}
error-dead-stream = No video comes from {$address}. Check the address, and that the camera app is running.
error-camera-busy =
    Camera {$number} gives no picture: it is busy, or this program may not use it.
    Close other programs that use the camera, and {$system ->
        [windows] in Settings, under Privacy & security, then Camera, let desktop apps use it
       *[other] allow camera access in the system's privacy settings
    }.
error-deck-name = A deck's name needs 1 to {$most} plain letters. Choose another.
error-deck-built-in = The deck {$name} is built in, and can't be changed. Choose another name.
error-no-deck = There is no --deck {$name}. Use one of: {$known}; or teach it with: deck learn
error-deck-card-damaged = {$file} was damaged, so it is set aside as {$name}. Teach that card again.
error-deck-card-unread = Can't use {$file}: {$cause}. Teach that card again.
error-deck-stays = Can't remove {$folder}: {$cause}. Check its permissions.
error-settled = That question has been settled. If the counts are wrong, set them.
error-not-in-battle = That player had no card in this battle. Choose one of the answers.
error-moved-on = The game moved on just before that, so I left it. Check the table, and try again.
error-no-game = No game is being played. Start one first.
error-stopped = War Companion has stopped. Start it again on the computer.
error-game-over = The game is over. Undo or set the counts first.
error-card-gone = That card has gone. Enter the whole battle instead.
error-card-is-in = That player's card is in already. Wait for the next flip, or undo it.
error-old-game = That flip is from a game that is finished. Only the latest game can be corrected.
error-no-draw = There is no draw to settle. A play-off follows a drawn Little kids game.
error-counts = Give a whole number of cards for each player.
error-no-such-camera = There is no such camera. Choose one from the list.
error-no-network = This computer is on no network. Join the phone's Wi-Fi or hotspot, and try again.
error-voice-offline = The natural voice can't be fetched: there is no connection, or it broke.
error-voice-forbidden = The natural voice can't be fetched while HF_HUB_OFFLINE is set.
error-voice-site = The natural voice can't be fetched: its site answers {$status}.
error-voice-wrong = The natural voice can't be fetched: the network sent something else.
error-no-speaker = No speaker can be used, so the game goes on in text. To hear it, connect one.
error-no-device = There is no output device {$name}, so the usual one is used. There are: {$names}.
error-device-busy = The output device {$name} can't be opened, so the usual one is used. Close what is using it.
error-report = Can't save the report in {$folder}: {$cause}. Free some space.
error-unsaved = {$error} Until then this game goes on unsaved.
error-voice-instead = {$error} The system's voice is used instead.
error-no-voice = No voice here speaks {$name}. Run: war-companion voice install --language {$language}
error-no-portaudio = PortAudio is missing, so the game goes on in text. {$system ->
    [linux] To hear it, install it (sudo apt install libportaudio2).
   *[other] To hear it, install War Companion again.
}
error-no-engine = No speech engine answers, so the game goes on in text. {$system ->
    [linux] To hear it, install espeak-ng (sudo apt install espeak-ng).
   *[other] To hear it, install a voice in the system's speech settings.
}
error-no-answer-due = That player has no answer to give. Wait for the next flip.
error-no-sum = There is no sum to answer. Choose who wins.
error-not-saved = A game could not be saved, so it is missing from the history, or cut short there.
error-not-at-this-table = That can't be done at this table. Use the page of `war-companion play`.
error-without-theme = {$error} The game goes on without its theme.
error-tie-rules-fixed = The rules and players of {$name} were chosen when it was made. Leave those flags out.
error-tie-not-begun = The next tie of {$name} has not begun. Leave out --resume to start it.
error-tie-starts-again = {$one} v {$other} was left unfinished, and starts again. To go on with it, add --resume.
error-follower-failed = Something that follows the game has failed ({$kind}: {$english}). The game goes on.
error-address = --address can't be {$value}. Give one of this computer's, like 192.168.1.5.
error-certificate = Can't make the phone's certificate: {$cause}. Free some space.
error-recording-stops = Can't write {$file}, so the recording stops. Free some space, or record elsewhere.
error-recording-folder = Can't record in {$folder}: {$cause}. Give --record another folder.
error-listening = Can't listen on {$address}: {$cause}. Check --address.
error-port-taken = Port {$port} is taken, perhaps by another copy. Close that, or give another --port.
error-message-too-large = That message is over {$most} bytes. Send less.
error-bad-message = {$english} Reload the page.
error-phones-frame = The phone's frame
error-files-by-flag = A theme or voice file can only be chosen on the command line, as the program is started.
error-not-one-card = That is not one card. Choose one.
error-demo-is-no-camera = The demo is no camera. Choose one from the list.
error-many-reports = A report is for up to {$most} children. Choose fewer.
error-no-piper = A natural voice needs Piper, which can't be loaded on this computer.
error-voice-damaged = The natural voice can't be loaded, so the system's voice is used. Run: war-companion voice install
error-voice-unsaved = The natural voice can't be saved in {$folder}: {$cause}.
error-bad-voice = {$english} Until then the usual voice is used.
error-audio-out-name = --audio-out can't be {$file}. Give a name that ends in .wav.
error-audio-out-place = Can't write {$file}: {$cause}. Give --audio-out another place.
error-audio-out-stops = The --audio-out file stops here: {$cause}. Free some space.
error-speaker-gone = The speaker has gone, so the game goes on in text. Connect it again to hear the calls.
error-theme-sound = Can't play {$file}, so the usual sound is used. Give the theme a WAV, OGG or MP3 file.
error-no-room-for-speech = There is no room for speech, so the game goes on in text. Free some space.
error-unprinted = The calls can't be printed any more: {$cause}. The game goes on.
