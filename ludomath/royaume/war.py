"""Who declares? A model of two players, each of whom would rather have war declared on them."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from ludomath.words import LudomathError
from ludomath.words.reading import excerpt


@dataclass(frozen=True)
class WarGame:
    """War is worth `worth` to each, and `gift` more to the one declared upon. Either may be a SymPy symbol.

    If both declare at once, the war is agreed and nobody has the gift.
    """

    worth: Any
    gift: Any = 1

    def __post_init__(self) -> None:
        for name in ("worth", "gift"):
            value = getattr(self, name)
            if not hasattr(value, "free_symbols"):
                object.__setattr__(self, name, _exact(value))
        if isinstance(self.gift, Fraction) and self.gift <= 0:
            raise LudomathError("The gift of a declaration must be above 0.")

    @property
    def payoffs(self) -> list[list[Any]]:
        """Mine. I declare in the first row and wait in the second; the other player picks the column."""
        return [[self.worth, self.worth], [self.worth + self.gift, 0]]

    def payoff(self, mine: Any, theirs: Any) -> Any:
        """My mean gain when we declare with these chances."""
        declare, wait = (theirs * both + (1 - theirs) * alone for both, alone in self.payoffs)
        return mine * declare + (1 - mine) * wait

    def equilibria(self) -> list[tuple[Any, Any]]:
        """The pairs of chances of declaring that neither player would change alone, derived by SymPy.

        A symbol of unknown sign is taken to be positive. When war is worth exactly 0, whole segments are
        equilibria, and their ends are listed.

        >>> WarGame(2).equilibria()
        [(0, 1), (1, 0), (2/3, 2/3)]
        """
        import sympy

        p = sympy.Dummy("p")
        urge = sympy.expand(self.payoff(1, p) - self.payoff(0, p))  # what declaring gains over waiting
        positive = {x: sympy.Dummy(positive=True) for x in urge.free_symbols - {p} if x.is_positive is None}

        def holds(value: Any) -> bool:
            return bool(sympy.factor(value.subs(positive)).is_nonnegative)

        def stays(mine: int, theirs: int) -> bool:
            return holds((1 if mine else -1) * urge.subs(p, theirs))

        pure = [(a, b) for a in (0, 1) for b in (0, 1) if stays(a, b) and stays(b, a)]
        indifferent = [root for root in sympy.solve(urge, p) if holds(root) and holds(1 - root)]
        return [*pure, *((root, root) for root in indifferent if root not in (0, 1))]


def _exact(value: object) -> Fraction:
    """0.1 is a tenth, as typed."""
    try:
        if isinstance(value, str) or hasattr(value, "as_tuple"):
            raise ValueError(value)
        return Fraction(str(value))
    except ValueError:
        raise LudomathError(
            "A number or a SymPy symbol is needed, not “{value}”.", value=excerpt(value)
        ) from None
