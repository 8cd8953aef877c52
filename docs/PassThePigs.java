import java.util.Random;
import java.util.Scanner;

// An example for pig-mark: the pigs assignment, done rightly.
public class PassThePigs {
    static final String[] NAMES = {
        "Sider(no dot)", "Sider(dot)", "Trotter", "Razorback", "Snouter", "Leaning Jowler"
    };
    static final int[] CUTOFFS = {33, 66, 76, 96, 99, 100};
    static final int[] POINTS = {0, 0, 5, 5, 10, 15};

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random random = new Random();
        int turn = 0;
        do {
            int first = pig(random);
            int second = pig(random);
            System.out.println("Rolling ... " + NAMES[first] + " & " + NAMES[second]);
            int roll = POINTS[first] + POINTS[second];
            if (first == second) {
                roll = Math.max(1, 2 * roll);
            } else if (roll == 0) {
                System.out.println("Pig out! No score.");
                return;
            }
            turn += roll;
            System.out.println("this roll: " + roll);
            System.out.println("this turn: " + turn);
            System.out.print("Roll again (y/n)? ");
        } while (in.next().equals("y"));
    }

    static int pig(Random random) {
        int number = random.nextInt(100);
        int pig = 0;
        while (number >= CUTOFFS[pig]) {
            pig++;
        }
        return pig;
    }
}
