import java.util.Random;
import java.util.Scanner;

// An example for pig-mark: the dice assignment, done rightly.
public class Pig {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random die = new Random();
        int first = 0;
        int second = 0;
        while (first < 50 && second < 50) {
            first += playOneTurn(1, in, die);
            System.out.println("Player 1 now has " + first);
            second += playOneTurn(2, in, die);
            System.out.println("Player 2 now has " + second);
        }
        if (first == second) {
            System.out.println("It's a tie.");
        } else {
            System.out.println("Player " + (first > second ? 1 : 2) + " wins!");
        }
    }

    static int playOneTurn(int player, Scanner in, Random die) {
        int points = 0;
        do {
            int face = die.nextInt(6) + 1;
            System.out.println("Player " + player + " rolled a " + face);
            if (face == 1) {
                return 0;
            }
            points += face;
            System.out.print("That makes " + points + ". Again (y/n)? ");
        } while (in.next().equals("y"));
        return points;
    }
}
