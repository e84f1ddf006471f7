"""`show` displays at once, and also returns what it displayed. This keeps a cell from showing it twice."""

from collections.abc import Callable
from typing import Any


class ShownOnce:
    _fresh = False

    def _repr_mimebundle_(self, **options: object) -> dict[str, Any]:
        raise NotImplementedError

    def _shown_in_this_cell(self, at_its_end: Callable[[], None] = lambda: None) -> None:
        from IPython.core.getipython import get_ipython

        shell: Any = get_ipython()
        self._fresh = True

        def end() -> None:
            shell.events.unregister("post_execute", end)
            self._fresh = False
            at_its_end()

        shell.events.register("post_execute", end)

    def _ipython_display_(self) -> None:
        from IPython.display import display

        if not self._fresh:
            display(self._repr_mimebundle_(), raw=True)
