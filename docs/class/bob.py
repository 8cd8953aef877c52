"""An example for pig-mark: the dice assignment, but exactly 50 doesn't end the game."""

import random

GOAL = 50


def play_turn(name: str) -> int:
    points = 0
    while (face := random.randint(1, 6)) != 1:
        points += face
        if input(f"{name} gets {face}, for {points}. (r)oll or (h)old? ") != "r":
            return points
    print(f"{name} gets a one.")
    return 0


scores = {input("First name: "): 0, input("Second name: "): 0}
while not any(score > GOAL for score in scores.values()):
    for name in scores:
        scores[name] += play_turn(name)
        print(f"{name} has {scores[name]}")
print(max(scores, key=lambda name: scores[name]), "wins")
