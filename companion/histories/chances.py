"""How often things go wrong, and how sure the referee must be. `python -m benchmarks.mishaps` measures the effect."""

# In one flip, for each seat that it could befall, with nothing seen of it
HIDDEN_BATTLE, HIDDEN_WAR, HIDDEN_TIE = 0.0008, 0.0001, 0.0003
LOST_CARD = 0.0003
KEPT_BY_A_LOSER, HANDED_BACK = 0.003, 0.008  # the first also stands for a misread that changed the winner
SWAPPED, MISREAD_TIE, NO_FLIP = 0.0002, 0.0003, 0.0005
WAR_CARD_OFF = 0.02  # one too few or too many, and its square for two
REPLAYED = 0.006  # in each of two ways
MIXED = 0.0002  # everybody's cards, as when piles are dropped or exchanged
SHUFFLED, SHUFFLED_AGAIN, SHUFFLED_EVER_AFTER = 0.004, 0.05, 0.02

# Other things
SHUFFLED_FROM_THE_FIRST = 0.005  # that these players shuffle after every battle
DEALT_OFF = 0.02  # by one card, and a tenth of that by two
MISCOUNT = 1e-5  # that the counts are out for no reason that the histories know
TIE = 0.06
MISREAD, WRONG_SUIT = 0.003, 0.005  # of a card that was read with confidence
NO_BACKS_SEEN = 0.1  # in a war

# The search
MOST_HISTORIES = 160  # in the first pass nothing refutes a mishap, and each flip adds a few
LEAST_CHANCE = 2e-6  # beside the likeliest history
BRANCHING = 4  # histories, the likeliest, in which a new mishap may happen
REPLAYED_SIGHTINGS = 160  # on resuming: three passes of flips and takings
MOST_GUESSES = 40  # in a row, as after a long pause
UNDOABLE_SIGHTINGS = 30  # going back further than this takes a replay

# The decisions
CLEAR_LEAD = 0.97  # to mend
LIKELY = 0.5
IN_PLAIN_SIGHT = 0.995  # owners that are seen this surely are called so, whatever the piles should hold
UNGUESSED = 0.8  # a call that is less sure says so
SHUFFLING_SECONDS, TOO_QUICK = 8.0, 0.8  # between flips: time to shuffle; and the share of shuffles that need it
PLAIN = 0.9  # to accuse, or to let a question drop
RIVAL, BEATEN = 0.2, 0.05  # beside the counts as told: other counts that raise a doubt, and that no longer keep it
