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

# Movement
LAYING_SECONDS = 0.55  # from the hand's furthest reach to the first sight of its card, at most
LANDING_SECONDS = 0.2  # the same, as a rule
LAYING_SPAN_SECONDS = 0.38, 0.3  # before and after a card lands, in which its lane stirs
LANE_LENGTHS, LANE_BREADTH = (0.2, 2.2), 1.2
LANE_STIRRED = 0.8  # of a lane, summed over the looks: a hand has plainly been along it
SEAT_DISTANCE, NEIGHBOURS_PLACE = 1.4, (0.5, 1.0)  # times the way from the picture's middle to its edge
OVER_AREA = 0.15  # in square card lengths, that changes when a hand comes over a card

# Habits
OWN_SIDE_LENGTHS = 0.36  # cards twice this far apart lie plainly on their sides
LANDS_ANYWHERE, BELIEF_FLIPS, REMEMBERED_FLIPS = 0.008, 3, 16

# Takings
TAKING_LENGTHS = 2.5  # beyond the cards, where the hand that takes them stirs
TAKING_SPAN_SECONDS = 0.45, 0.12, 0.3  # before the cards go, when the hand comes and leaves; and after
REACHED_AREA = 1.0  # in square card lengths, that stirs on the side of a seat that lays a card
STILL_AREA = 0.3  # in square card lengths: less than this may stir by chance
TAKING_ODDS = (0.8, 2.0), (2.0, 2.8)  # the hand's coming and leaving: the weight of each, and the most that it says
WENT_ODDS = 3.0  # for cards that now lie a length nearer to one seat
PLAIN_TAKER, TAKER_MISSEEN, TAKEN_BY_A_LOSER = 0.2, 0.05, 0.012  # the first: how well another seat fits, at most
CARRIED_HOME_SECONDS = 0.7  # by then, a pot that was only pushed has come to rest
HIDDEN_SECONDS = 1.5  # cards that were covered for longer may have gone at any time

# Stories
STORIES, SPARE_FACES, LEAST_ODDS, MOST_OWNERS = 24, 5, -9.0, 4  # bound the work
WEIGHING_SECONDS = 0.3  # stories are weighed again this often, and whenever a face changes
SPOT_SPREAD_LENGTHS, SPOTS_KEPT = 0.45, 16
NEW_CARD_ODDS = 20  # agreeing in rank alone gives odds of 13, and in suit too of 52
PEEKING_SECONDS = 10.0  # after a war, while its face-down cards may be being turned over
OPEN_SECONDS = 1.2  # a card that has left can still be part of a story

# The decision. Waiting costs little at first and more later, so the chance that a call needs falls.
# Each is by the seconds since the last card landed. Whose card is whose will be plain when the winner takes them.
NEEDED_OF_READING = {0.0: 0.97, 0.5: 0.94, 1.5: 0.85}
NEEDED_OF_STORY = {0.0: 0.99, 0.4: 0.98, 2.0: 0.96, 3.0: 0.9}
PLAIN_OWNERS = 0.99
NEEDED_ONCE_TAKEN = 0.65  # nothing more will be seen, and the other choice is to lose the battle

NEEDED_ALONE = 0.93  # to act on part of a flip, or on cards that can't be read
TAKEN_WAS_A_FLIP = 0.97
PILES_APART_LENGTHS = 3.0  # the cards of a flip mostly lie nearer to each other, and piles further
WORTH_ASKING = 0.5  # the chance that a flip is lying there, or has gone
ASK_SECONDS, SILENCE_SECONDS, NO_CARD_SECONDS, QUIET_SECONDS = 1.5, 4.0, 15.0, 6.0
GAP_SECONDS = 0.9  # no battle fits in less
COVERED_SECONDS = 1.8  # a hand is seldom over one place for this long
FLIP_SECONDS, WAITS_UNSEEN, MOST_UNSEEN_FLIPS = 2.8, 0.15, 12

# Backs
WAR_LENGTHS = 1.6  # from a flip to its face-down cards
STUTTER_SECONDS = 0.25  # a hand can come and go between looks this far apart
FETCHING_SECONDS = 0.35  # no hand is back with another card sooner
SEEN_TWICE, ANY_BACKS, PLAIN_BACKS_MISLEAD = 0.3, 0.02, 0.0007  # the second: the worst fit, unless they were plain
