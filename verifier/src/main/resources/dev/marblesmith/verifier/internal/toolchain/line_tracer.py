"""Runs the script named by the first argument, and then lists on stderr which of its lines ran, as gcov does."""

import atexit
import dis
import os
import sys
import threading
from collections.abc import Callable
from types import CodeType, FrameType
from typing import Any

script = sys.argv[1]
lines_run: set[int] = set()


def lines_with_code(code: CodeType) -> set[int]:
    lines = {line for _, line in dis.findlinestarts(code) if line}
    return lines.union(*(lines_with_code(inner) for inner in code.co_consts if isinstance(inner, CodeType)))


def trace(frame: FrameType, _event: str, _argument: object) -> "Callable[..., Any] | None":
    if frame.f_code.co_filename != script:
        return None
    lines_run.add(frame.f_lineno)
    return trace


def list_lines(code: CodeType) -> None:
    rows = [f"{1 if line in lines_run else '#####'}:{line}:\n" for line in sorted(lines_with_code(code))]
    os.write(2, f"\n-:0:Source:{script}\n{''.join(rows)}".encode())


def run() -> None:
    sys.argv = [script]
    sys.path[0] = os.path.dirname(script)
    with open(script, "rb") as source:
        code = compile(source.read(), script, "exec")
    atexit.register(list_lines, code)
    threading.settrace(trace)
    sys.settrace(trace)
    exec(code, {"__name__": "__main__", "__file__": script})


run()
