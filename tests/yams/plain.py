"""Yams by plain recursion over `Sheet`: slow, and the check on the fast methods."""

from collections import Counter
from functools import cache
from itertools import combinations, product


@cache
def throws(count):
    return Counter(tuple(sorted(dice)) for dice in product(range(1, 7), repeat=count))


def turn(final_worth):
    """The worth of a keep with so many rolls to come, given the worth of each final roll."""

    @cache
    def of_roll(dice, rerolls):
        if not rerolls:
            return final_worth(dice)
        return max(of_keep(kept, rerolls) for size in range(6) for kept in set(combinations(dice, size)))

    @cache
    def of_keep(kept, rolls):
        results = throws(5 - len(kept))
        total = sum(
            ways * of_roll(tuple(sorted(kept + thrown)), rolls - 1) for thrown, ways in results.items()
        )
        return total / results.total()

    return of_keep


@cache
def sheet_value(sheet):
    if not sheet.free:
        return sheet.total
    return turn(lambda dice: max(sheet_value(sheet.after(fill, dice)) for fill in sheet.fills(dice)))((), 3)
