public class Policy {
    public static void main(String[] args) {
        int goal = 100;
        System.out.println("own,other,hold_from");
        for (int own = 0; own < goal; own++)
            for (int other = 0; other < goal; other++)
                System.out.println(own + "," + other + "," + (own < other ? 25 : 20));
    }
}
