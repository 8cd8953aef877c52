"""Plays the program on standard input with seeded dice and answers. A form feed ends each run.

Arguments: the number of runs, the answers to roll and to hold, and any to type before those.
"""

import random
import signal
import sys
from typing import NoReturn

MAX_LINES = 1500
runs, roll, hold, *opening = sys.argv[1:]
program = compile(sys.stdin.read(), "solution", "exec")
lines: list[str] = []


def give_up(*_: object) -> NoReturn:
    raise TimeoutError


def show(text: str) -> None:
    lines.append(text)
    if len(lines) > MAX_LINES:
        give_up()


def ask(prompt: str) -> str:
    answer = waiting.pop(0) if waiting else hold if chooser.random() < 0.25 else roll
    show(prompt + answer)
    return answer


signal.signal(signal.SIGVTALRM, give_up)
endless = 0
for seed in range(int(runs)):
    lines, waiting, chooser = [], opening.copy(), random.Random(-seed - 1)
    random.seed(seed)
    signal.setitimer(signal.ITIMER_VIRTUAL, 0.1)
    try:
        exec(program, {"print": show, "input": ask})
    except Exception as error:
        lines.append(type(error).__name__)
        endless += isinstance(error, TimeoutError)
    signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    print("\n".join(lines), end="\f")
    if endless > 10:
        break
