"""Breadth-first search over the places of both marbles."""

import sys
from collections import deque
from typing import Optional, Tuple

PROBLEM = "15644"
CAPPED = PROBLEM in ("13459", "13460", "15644")

height, width, *rows = sys.stdin.read().split()
grid = "".join(rows)
hole = grid.index("O")
steps = {"D": int(width), "L": -1, "R": 1, "U": -int(width)}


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


def search() -> Optional[str]:
    start = (grid.index("R"), grid.index("B"))
    seen = {start}
    queue = deque([(start, "")])
    while queue:
        (red, blue), path = queue.popleft()
        if CAPPED and len(path) == 10:
            break
        for letter, step in steps.items():
            state = new_red, new_blue = tilt(red, blue, step)
            if new_blue == hole:
                continue
            if new_red == hole:
                return path + letter
            if state not in seen:
                seen.add(state)
                queue.append((state, path + letter))
    return None


win = search()
if PROBLEM == "13459":
    print(1 if win else 0)
else:
    print(len(win) if win else -1)
    if win and PROBLEM in ("15644", "exact"):
        print(win)
