class-open = A whole class
class-title = Math War
class-opening = Opening the teacher's board…

## The board

class-list = The class
class-list-told = The list is kept on this computer for next time.
class-what = What to play
class-tournament = Tournament: {$title}
class-tables = Tables, like 6-9
class-own-tables = Tables for one pupil
class-own-tables-told = Write a range like 2-5, or a list like 2,5,10. An empty box means the class's tables.
class-length = The bell rings after
class-until-the-bell = When I ring it
class-speak = Tables speak
class-start = Start
class-start-another = Start a new lesson
class-bell = Ring the bell
class-bell-ask = End the lesson?
class-bell-told = Every game ends now, and whoever is ahead wins.
class-is-over = The bell has rung.
class-scan = Scan this with each tablet
class-no-tables = Each tablet that scans the code becomes a table. Accept the browser's warning, and allow the camera.
class-wont-join = A tablet won't join
class-cure-warning = The warning that the connection is not private is expected, since this computer made its own certificate. On an iPad tap Show Details, then visit this website. On Android tap Advanced, then Proceed.
class-cure-guest = School Wi-Fi often keeps devices apart. Put this computer and the tablets on a router or hotspot of their own, and make a new code. It needs no internet.
class-table = Table {$number}
class-is-empty = Nobody yet
class-is-ready = Ready
class-progress = Battles: {$battles} · Sums: {$answers}
class-game-over = Game over
class-unseated = At no table:
class-trouble-gone = Tablet gone
class-trouble-help = Wants help
class-trouble-picture = No picture
class-trouble-question = Open question
class-trouble-misses = Many misses
class-trouble-idle = Not playing
class-helped = I have helped them
class-clear = Let others sit here
class-remove = Remove this tablet
class-clear-told = Pupils who leave a table keep their answers. If they sit down together at another, their game goes on there.
class-slow = This computer can't keep up, so each table gets only {$rate} pictures a second and may miss a flip. Close other programs, or let some tables tap their cards in.
class-full = The class is full: one computer can watch {$count} tables at most. Join another table, or have the teacher remove a tablet that is not in use.
class-ring-first = A lesson is under way. Ring the bell first.
class-one-set = Give one set of tables, like 6-9. The board can give a pupil their own.
class-no-game-here = In a class, games are played on the tablets.

## A tablet

class-who = Who is at this table? Tap two or three faces.
class-no-faces = Nobody is waiting for a table.
class-aim = Stand the tablet so that it sees the cards. Who tapped first sits on the left of this picture, and the others follow clockwise.
class-ready = We're ready
class-change = Change who is here
class-await-start = Deal the cards, and wait for the teacher.
class-await-tie = The next pair's names will show here.
class-thanks = Well played!
class-tablet-paused = Cards down, and listen.
class-tablet-over = That's the bell. Pack up the cards.
class-help = Help
class-help-asked = Help is coming
class-use-camera = Use the camera
class-use-taps = Tap the cards in
class-no-camera = This tablet gives no camera, so tap the cards in.
class-lost = Can't reach the teacher's computer. Your game is saved, and comes back by itself.
class-not-a-table = This tablet is not a table now. Load the page again to join.
class-two-or-three = Tap two or three faces, at a table with no game.
class-sits-elsewhere = {$name} is at table {$number}.
class-finish-first = Finish this game first, or ask the teacher.
class-ask-the-teacher = A table can't do that now. Ask the teacher.

## The report

class-report = Class report
class-worksheets = Worksheets
class-which-lessons = Which lessons
class-of-lesson = This lesson
class-of-all = All lessons
class-most-missed = Most missed
class-missed-by = missed by {$missed} of {$count}.
class-given = They said {$given}
class-needs-help = Who needs help
class-only-took = Took cards but gave no sum: {$names}
class-sums-right = Sums right
class-cards-right = Cards taken
class-cards-told = Cards taken: how often the right player took them. It marks no sum.
class-pupils-who-missed = Pupils who missed it
class-more-facts = Facts that are only in the CSV: {$count}
class-no-answers = Nobody has answered yet.
class-no-misses = Nobody has missed a sum.
