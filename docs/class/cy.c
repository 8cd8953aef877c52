/* An example for pig-mark: the dice assignment, but the die has no 6. */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

int main(void) {
    int scores[2] = {0, 0};
    srand(getpid());
    while (scores[0] < 50 && scores[1] < 50) {
        for (int seat = 0; seat < 2; seat++) {
            int points = 0, face = 0, choice = 1;
            while (choice == 1 && (face = rand() % 5 + 1) != 1) {
                points += face;
                printf("P%d die %d turn %d\n1 = roll, 2 = hold: ", seat + 1, face, points);
                if (scanf("%d", &choice) != 1) return 0;
            }
            if (face == 1) puts("Pig!");
            else scores[seat] += points;
            printf("%d : %d\n", scores[0], scores[1]);
        }
    }
    return 0;
}
