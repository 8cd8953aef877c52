GOAL = 100
print("own,other,hold_from")
for own in range(GOAL):
    for other in range(GOAL):
        print(own, other, 25 if own < other else 20, sep=",")
