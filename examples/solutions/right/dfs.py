"""Iterative deepening. It tries U, R, L, D, and always turns: a repeat or a reversal gains nothing."""

import sys
from typing import Dict, Optional, Tuple

PROBLEM = "15644"
CAPPED = PROBLEM in ("13459", "13460", "15644")

height, width, *rows = sys.stdin.read().split()
grid = "".join(rows)
hole = grid.index("O")
steps = {"U": -int(width), "R": 1, "L": -1, "D": int(width)}

# The most tilts that have proved too few, for a state and the letters that may come next.
too_few: Dict[Tuple[int, int, str], int] = {}


def roll(cell: int, step: int) -> int:
    while cell != hole and grid[cell + step] != "#":
        cell += step
    return cell


def tilt(red: int, blue: int, step: int) -> Tuple[int, int]:
    new_red, new_blue = roll(red, step), roll(blue, step)
    if new_red == new_blue != hole:
        # The marble that started behind stops one cell short.
        if (blue - red) * step > 0:
            new_red -= step
        else:
            new_blue -= step
    return new_red, new_blue


def descend(red: int, blue: int, letters: str, left: int) -> Optional[str]:
    if too_few.get((red, blue, letters), 0) >= left:
        return None
    too_few[red, blue, letters] = left
    for letter in letters:
        new_red, new_blue = tilt(red, blue, steps[letter])
        if new_blue == hole:
            continue
        if new_red == hole:
            return letter
        rest = descend(new_red, new_blue, "RL" if letter in "UD" else "UD", left - 1)
        if rest:
            return letter + rest
    return None


def search() -> Optional[str]:
    limit, known = 0, -1
    # A round that meets no new state has seen them all.
    while len(too_few) > known and not (CAPPED and limit == 10):
        limit, known = limit + 1, len(too_few)
        path = descend(grid.index("R"), grid.index("B"), "URLD", limit)
        if path:
            return path
    return None


win = search()
if PROBLEM == "13459":
    print(1 if win else 0)
else:
    print(len(win) if win else -1)
    if win and PROBLEM in ("15644", "exact"):
        print(win)
