"""A probability tree, from left to right as in a textbook."""

from __future__ import annotations

from dataclasses import dataclass

from markupsafe import Markup

from ludomath.draw.markup import tag

_ROW = 38  # pixels for each leaf
_FAN = 0.25
_TWIG = 0.52  # the share of a level's width that its branch takes; the label has the rest


@dataclass(frozen=True)
class Node:
    chance: str
    """Written on the branch that leads here."""
    label: Markup | str
    spoken: str
    children: tuple[Node, ...] = ()
    wins: bool = False
    """On a path to the event: drawn with a full line, where the others are dotted."""

    @property
    def leaves(self) -> int:
        return sum(child.leaves for child in self.children) or 1

    @property
    def depth(self) -> int:
        return 1 + max((child.depth for child in self.children), default=0)


def tree(title: str, branches: tuple[Node, ...]) -> Markup:
    root = Node("", "", "", branches)
    width = 100 / (root.depth - 1)
    lines: list[Markup] = []
    labels: list[Markup] = []

    def grow(node: Node, level: int, first_leaf: int) -> None:
        start = (first_leaf + node.leaves / 2) * _ROW
        left, right = level * width, (level + _TWIG) * width
        for child in node.children:
            end = (first_leaf + child.leaves / 2) * _ROW
            style = "wins" if child.wins else "loses"
            # Where many branches fan out, each ends on a level stretch that carries its chance.
            bend = right if len(node.children) <= 2 else left + (right - left) * _FAN
            lines.append(tag(f"line.{style}", x1=f"{left + 0.5:.1f}%", y1=start, x2=f"{bend:.1f}%", y2=end))
            x, y = left + (right - left) * 0.55, start + (end - start) * 0.55
            if bend < right:
                lines.append(tag(f"line.{style}", x1=f"{bend:.1f}%", y1=end, x2=f"{right:.1f}%", y2=end))
                x, y = (bend + right) / 2, end - 10
            labels.append(tag("span.weight", child.chance, style=f"left:{x:.1f}%;top:{y:.0f}px"))
            spot = f"left:{right:.1f}%;top:{end:.0f}px;width:{width * (1 - _TWIG):.1f}%"
            labels.append(tag(f"span.node.{style}", child.label, style=spot))
            grow(child, level + 1, first_leaf)
            first_leaf += child.leaves

    grow(root, 0, 0)
    canvas = tag("svg", lines, width="100%", height=root.leaves * _ROW, aria_hidden="true")
    picture = tag("div.tree", canvas, labels, role="img", aria_label=_spoken(branches))
    return tag("figure.figure", tag("figcaption", title), picture)


def _spoken(nodes: tuple[Node, ...]) -> str:
    return "; ".join(
        f"{node.chance}: {node.spoken}" + (f" ({_spoken(node.children)})" if node.children else "")
        for node in nodes
    )
