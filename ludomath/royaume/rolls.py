"""The exact chances of tests: a die whose 6 is rolled again and added, and whose 1 fails, even after a 6."""

from fractions import Fraction
from functools import cache

from ludomath.royaume.fighters import read_characteristic
from ludomath.words import Phrase
from ludomath.words.reading import whole_number

SIXTH = Fraction(1, 6)
_LAST_FACES = range(2, 6)
NO_FAILURE = len(_LAST_FACES) * SIXTH / (1 - SIXTH)
UNOPPOSED = 1 - SIXTH


def reach(need: int, stops: bool) -> Fraction:
    """The chance that the dice add up to `need`. One who `stops` there does not risk rolling a 6 again."""
    if need > 6:
        return SIXTH * reach(need - 6, stops)
    return SIXTH * (sum(face >= need for face in _LAST_FACES) + (1 if stops else NO_FAILURE))


@cache
def beats(lead: int, stops: bool) -> Fraction:
    """The chance that a test succeeds and that a rival, `lead` lower in characteristic, falls short of it."""
    matched = Fraction(0)
    for face in _LAST_FACES:
        chance, need = SIXTH, lead + face
        while need < 1:
            matched += chance * reach(need, stops)
            chance, need = chance * SIXTH, need + 6
        # From here each further 6 is six times rarer, and six times harder to match: a series of ratio 1/36.
        matched += chance * reach(need, stops) / (1 - SIXTH**2)
    return NO_FAILURE - matched


def goes_first(lead: int) -> Fraction:
    """Ties and double failures start again, so only the two decisive cases count."""
    return beats(lead, False) / (beats(lead, False) + beats(-lead, False))


def roll_chance(at_least: int, *, stops: bool = False) -> Fraction:
    """The chance that a test's dice make so much. With `stops`, a 6 that is enough is not rolled again.

    >>> roll_chance(2), roll_chance(6), roll_chance(6, stops=True)
    (Fraction(4, 5), Fraction(2, 15), Fraction(1, 6))
    """
    return reach(whole_number(at_least, Phrase("The total"), -100, 200), stops)


def hit_chance(attack: int, defence: int | None) -> Fraction:
    """The chance that one attack die hits. A defence of None is a defender with no defence die.

    >>> hit_chance(attack=3, defence=3), hit_chance(3, None)
    (Fraction(2, 5), Fraction(5, 6))
    """
    attack = read_characteristic(attack, "attack")
    return UNOPPOSED if defence is None else beats(attack - read_characteristic(defence, "defence"), True)


def initiative_chance(initiative: int, against: int) -> Fraction:
    """
    >>> initiative_chance(4, against=3)
    Fraction(94, 153)
    """
    return goes_first(
        read_characteristic(initiative, "initiative") - read_characteristic(against, "initiative")
    )
