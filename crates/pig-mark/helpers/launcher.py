"""Runs a program over and over, each time in a fork. pig-mark's system/terminal.rs has the signals."""

import gc
import io
import os
import random  # noqa: F401 (loaded once, and it seeds itself again in each fork)
import sys
import types


class Keyboard(io.RawIOBase):
    """Standard input that says when it waits."""

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: memoryview) -> int:
        sys.stdout.flush()
        os.write(1, b"\x1e?")
        typed = os.read(0, len(buffer))
        if typed == b"pig-mark: stop\n":
            os._exit(0)
        buffer[: len(typed)] = typed
        return len(typed)


del sys.argv[0]
sys.path[0] = os.path.dirname(os.path.abspath(sys.argv[0]))
with open(sys.argv[0], "rb") as source:
    code = compile(source.read(), sys.argv[0], "exec")
gc.freeze()  # Otherwise each fork would sweep, and so copy, all that is loaded.
while os.fork() != 0:
    os.write(1, b"\x1e1" if os.wait()[1] else b"\x1e0")
    if not os.read(0, 4096):
        sys.exit()
launcher, program = sys.modules["__main__"], types.ModuleType("__main__")
sys.modules["__main__"], program.__file__ = program, sys.argv[0]
sys.stdin = io.TextIOWrapper(io.BufferedReader(Keyboard()), encoding="utf-8")
exec(code, program.__dict__)
threading = sys.modules.get("threading")
if threading is None or threading.active_count() == 1:
    # Tidying up would take as long as a turn.
    sys.stdout.flush()
    os._exit(0)
