"""The table's numbers that are not fitted. Those that are, the weights of the clues, are in weights.json.

Lengths are in card lengths, and odds are natural logs.
"""

# Tracks
READING_TRUST, LEGIBLE_SHOWN = 0.998, 0.6  # that views of a card agree as their probabilities say, if this much shows
MISREAD_SHARE = 0.5  # of a reading's doubt, that may be for a rank that it all but ruled out
BOX_SPREAD_LENGTHS, BACK_SPREAD_LENGTHS = 0.1, 0.04  # backs differ by nothing but their place
IN_PLACE_ODDS, UNBROKEN_ODDS, HIDDEN_ODDS, GONE_ODDS_A_SECOND, TURNED_ODDS = 1.5, 1.0, 2.0, 6.0, 4.0
CARRIED_ODDS, CARRIED_LENGTHS = -2.4, 4.0
SHAPE_ODDS = 0.3  # at most, that a card is the unrecognised shape that lay there
WHOLE_SHOWN = 0.85
SCRAP = 0.3  # confidence times the share that shows
REST_LENGTHS = 0.12  # above the locator's jitter, and the tremor of a hand
GONE_SECONDS = 0.25  # the bare table has shown for this long
REMEMBERED_SECONDS, BURIED_SECONDS = 4.0, 30.0
LEAST_CARD_SHARE = 0.05  # of the picture's long side

# Arms
SEAT_SHARPNESS = 9.0  # how surely the edge that an arm comes from tells its seat
BEARING_MEMORY = 0.7  # from one look to the next
LAYING_SECONDS = 0.55  # from the hand's furthest reach to the first sight of its card, at most
LANDING_SECONDS = 0.2  # the same, as a rule
GRIP_LENGTHS, GRIP_SPREAD_LENGTHS = 0.3, 0.5  # how far a held card's middle is behind the arm's tip
TANGLED_GRIP_LENGTHS = 0.7  # arms that touch are parted by guess, and each gets some of the other
TRIP_LENGTHS = 0.6  # a hand draws back at least this far to fetch another card

# Stories
STORIES, SPARE_FACES, LEAST_ODDS = 24, 5, -9.0  # bound the work
WEIGHING_SECONDS = 0.3  # stories are weighed again this often, and whenever a face changes
SPOT_SPREAD_LENGTHS, SPOTS_KEPT = 0.45, 16
NEW_CARD_ODDS = 20  # agreeing in rank alone gives odds of 13, and in suit too of 52
PEEKING_SECONDS = 10.0  # after a war, while its face-down cards may be being turned over
OPEN_SECONDS = 1.2  # a card that has left can still be part of a story

# The decision. Waiting costs little at first and more later, so the chance that a call needs falls.
# Each is by the seconds since the last card landed. Whose card is whose will be plain when the winner takes them.
NEEDED_OF_READING = {0.0: 0.97, 0.5: 0.94, 1.5: 0.85}
NEEDED_OF_STORY = {0.0: 0.99, 0.4: 0.98, 2.0: 0.96, 3.0: 0.9}
NEEDED_ONCE_TAKEN = 0.65  # nothing more will be seen, and the other choice is to lose the battle
NEEDED_ALONE = 0.93  # to act on part of a flip, or on cards that can't be read
PILES_APART_LENGTHS = 3.0  # the cards of a flip mostly lie nearer to each other, and piles further
WORTH_ASKING = 0.5  # the chance that a flip is lying there, or has gone
ASK_SECONDS, SILENCE_SECONDS, NO_CARD_SECONDS, QUIET_SECONDS = 1.5, 4.0, 15.0, 6.0
GAP_SECONDS = 0.9  # no battle fits in less

# Fouls
PLAIN_CHANCE, PLAIN_OWNERS = 0.95, 0.992  # a false accusation is worse than a missed one
SURE_OWNERS = 0.9998  # few pots are taken wrongly, so a wrong call must be rarer still
STUTTER_SECONDS = 0.25  # a hand can come and go between looks this far apart
STERNNESS = (0.75, 2.0)  # times TRIP_LENGTHS: trips are counted both ways
FETCHING_SECONDS = 0.35  # no hand is back with another card sooner
AT_THE_POT_GRIP = 0.1  # the hand was within about a card length of where the flip landed
EVEN_PACE = 1.5  # the longest pause between war cards, over the shortest
PUSHED_LENGTHS = 0.9  # a hand that takes a pot goes no further than this beyond it
PLAIN_TAKING = 0.65  # of the pot's cards, those that the taker's arm was last over
CARRIED_HOME_SECONDS = 0.7  # by then, a pot that was only pushed has come to rest
