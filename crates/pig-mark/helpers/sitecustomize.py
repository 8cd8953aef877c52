"""Python loads this at start-up. It gives a program a person's clock, as clock.c explains."""

import os
import sys
import time

# As an IDE does, so that a file in a package can import the others by its name.
sys.path.append(os.getcwd())

real_time, real_sleep, slept = time.time, time.sleep, 0.0
clock = os.path.abspath(os.environ.get("PIG_MARK_CLOCK", ""))


def now() -> float:
    try:
        with open(clock) as file:
            return real_time() + slept + int(file.read())
    except (OSError, ValueError):
        return real_time() + slept


def sleep(seconds: float) -> None:
    global slept
    real_sleep(seconds / 1000)
    slept += seconds


time.time, time.sleep = now, sleep
