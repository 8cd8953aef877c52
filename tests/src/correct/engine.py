# What follows is the same in every generated program. The constants above it are its habits.
import random
import sys
import time

PIGS = [(0, 0)] * 33 + [(1, 0)] * 33 + [(2, 5)] * 10 + [(3, 5)] * 20 + [(4, 10)] * 3 + [(5, 15)]
now: dict[str, object] = {"goal": GOAL}


def say(wording: str) -> None:
    if wording:
        print(wording.format(**now))


def note(seat: int, pot: int) -> None:
    """Works out all that a line may show."""
    other = (seat + 1) % len(banks)
    now.update(who=names[seat], rival=names[other], pot=pot, bank=banks[seat], held=banks[seat] + pot)
    now.update(theirs=banks[other], need=max(0, GOAL - banks[seat]), one=names[0], two=names[-1])
    now.update(first=banks[0], second=banks[-1], high=max(banks), low=min(banks))
    now.update(margin=max(banks) - min(banks))


def throw() -> int:
    """The points of a throw, which are 0 for a bust."""
    if not HAS_PIGS:
        now["die"] = die = random.randint(1, 6)
        return 0 if die == 1 else die
    (left, a), (right, b) = random.choice(PIGS), random.choice(PIGS)
    now.update(left=PIG_NAMES.split(",")[left], right=PIG_NAMES.split(",")[right])
    return max(1, 2 * (a + b)) if left == right else a + b


def wants_to_roll() -> bool:
    roll, hold, prompt = QUESTION.split(" ", 2)
    while True:
        answer = input(prompt.format(**now) + " ").strip().lower()
        if answer in (roll, hold) or not INVALID:
            return answer == roll
        say(INVALID)


def play_turn(seat: int, is_computer: bool) -> int:
    pot = 0
    note(seat, pot)
    if ASKS_FIRST and not is_computer and not wants_to_roll():
        return 0
    while True:
        now["points"] = points = throw()
        now["throws"] += 1
        now["lost"] = now["before"] = pot
        pot = pot + points if points else 0
        note(seat, pot)
        if points or SHOWS_BUSTING_THROW:
            say(COMPUTER_THROW if is_computer else THROW)
        if not points:
            say(COMPUTER_BUST if is_computer else BUST)
            return 0
        say(COMPUTER_TOTAL if is_computer else TOTAL)
        has_goal = banks[seat] + pot >= GOAL and banks[seat] + pot > max(banks)
        if is_computer:
            time.sleep(COMPUTER_PAUSE)
            if has_goal or pot >= COMPUTER_HOLDS_AT and max(banks) < GOAL:
                return pot
        elif has_goal and WINS_UNASKED or not wants_to_roll():
            return pot


def play_game() -> None:
    seats = list(range(len(banks)))
    if STARTS_BY_LOT and random.random() < 0.5:
        seats.reverse()
    while max(banks) < GOAL:
        now["round"] += 1
        note(seats[0], 0)
        say(ROUND_HEADING)
        for seat in seats:
            is_computer = HAS_COMPUTER and seat == 1
            now["turns"] += 1
            note(seat, 0)
            say(COMPUTER_HEADING if is_computer else HEADING)
            now["one_turn" if seat == 0 else "two_turn"] = pot = play_turn(seat, is_computer)
            banks[seat] += pot
            note(seat, pot)
            if pot:
                say(COMPUTER_HOLD if is_computer else HOLD)
            say(AFTER_TURN)
            if banks[seat] >= GOAL and not FINISHES_ROUND:
                return
            if PAUSE and max(banks) < GOAL:
                input(PAUSE)
        say(AFTER_ROUND)


def play_single_turn() -> None:
    pot = play_turn(0, False)
    note(0, pot)
    if pot:
        say(HOLD)
    say(RESULT)


names = NAMES.split(",")
say(WELCOME)
if ASKS_NAME:
    for place in range(1 if HAS_COMPUTER else len(names)):
        names[place] = input(ASKS_NAME.format(number=place + 1) + " ")
while True:
    banks = [0] * len(names)
    now.update(round=0, turns=0, throws=0, one_turn=0, two_turn=0)
    if len(names) == 1:
        play_single_turn()
    else:
        play_game()
        note(banks.index(max(banks)), 0)
        say(FINAL_SCORES)
        say(TIE if banks.count(max(banks)) > 1 else RESULT)
    say(SUMMARY)
    if not ANOTHER_GAME or input(ANOTHER_GAME + " ").strip().lower() != "y":
        break
if FAREWELL:
    sys.exit(FAREWELL)
