"""The spiral track (Y17)."""

from dataclasses import dataclass
from typing import Literal, get_args

Colour = Literal["people", "arts", "life", "invention", "ideas", "nations"]
COLOURS: tuple[Colour, ...] = get_args(Colour)

SpaceKind = Literal[
    "start", "plain", "time", "bonus", "duel", "plague", "highwayman", "castle", "centre"
]
_DANGERS = frozenset({"duel", "plague", "highwayman"})

_CENTRE_STAKE = 5
_CASTLE_BEFORE_CENTRE = 4


@dataclass(frozen=True)
class Space:
    kind: SpaceKind
    colour: Colour | None = None
    stake: int = 1


# Start is space 0, and the last is the Centre.
Board = tuple[Space, ...]


@dataclass(frozen=True)
class _Layout:
    length: int
    marked: dict[SpaceKind, tuple[int, ...]]
    bonus_stakes: dict[int, int]


_FULL = _Layout(
    30,
    {"time": (3, 10, 19, 25), "duel": (8, 17, 24), "plague": (12, 28), "highwayman": (14, 21)},
    {5: 2, 15: 2, 23: 3},
)
_SHORT = _Layout(
    18,
    {"time": (3, 11), "duel": (7, 15), "plague": (13,), "highwayman": (9,)},
    {5: 2, 16: 3},
)


def lay_board(*, short: bool, dangers: bool) -> Board:
    layout = _SHORT if short else _FULL
    kinds: dict[int, SpaceKind] = {layout.length - _CASTLE_BEFORE_CENTRE: "castle"}
    for kind, places in [*layout.marked.items(), ("bonus", tuple(layout.bonus_stakes))]:
        if dangers or kind not in _DANGERS:
            kinds |= dict.fromkeys(places, kind)
    track = [
        Space(kinds.get(at, "plain"), COLOURS[(at - 1) % 6], layout.bonus_stakes.get(at, 1))
        for at in range(1, layout.length)
    ]
    return (Space("start"), *track, Space("centre", stake=_CENTRE_STAKE))


def castle(board: Board) -> int:
    return next(at for at, space in enumerate(board) if space.kind == "castle")
