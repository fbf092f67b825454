import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.Queue;
import java.util.Scanner;
import java.util.Set;

/** Wrong: a state is tested for a win before it is tested against the cap, so a win in eleven can slip through. */
class Main {
    static final String PROBLEM = "15644";
    static final boolean CAPPED = !PROBLEM.equals("15653") && !PROBLEM.equals("exact");

    static String grid = "";
    static int width;
    static int hole;

    static final class State {
        final int red;
        final int blue;
        final String path;

        State(int red, int blue, String path) {
            this.red = red;
            this.blue = blue;
            this.path = path;
        }

        int key() {
            return red * grid.length() + blue;
        }

        State tilt(char letter) {
            int step = new int[] {width, -1, 1, -width}["DLRU".indexOf(letter)];
            int newRed = roll(red, step);
            int newBlue = roll(blue, step);
            if (newRed == newBlue && newRed != hole) {
                boolean redIsBehind = (blue - red) * step > 0;
                if (redIsBehind) {
                    newRed -= step;
                } else {
                    newBlue -= step;
                }
            }
            return new State(newRed, newBlue, path + letter);
        }
    }

    static int roll(int cell, int step) {
        while (cell != hole && grid.charAt(cell + step) != '#') {
            cell += step;
        }
        return cell;
    }

    /** A shortest win, or an empty string if there is none. */
    static String search(State start) {
        Set<Integer> seen = new HashSet<>();
        Queue<State> queue = new ArrayDeque<>();
        seen.add(start.key());
        queue.add(start);
        while (!queue.isEmpty()) {
            State state = queue.remove();
            if (state.red == hole) {
                return state.path;
            }
            if (CAPPED && state.path.length() > 10) {
                break;
            }
            for (char letter : "DLRU".toCharArray()) {
                State next = state.tilt(letter);
                if (next.blue != hole && seen.add(next.key())) {
                    queue.add(next);
                }
            }
        }
        return "";
    }

    public static void main(String[] arguments) {
        Scanner in = new Scanner(System.in);
        int height = in.nextInt();
        width = in.nextInt();
        for (int row = 0; row < height; row++) {
            grid += in.next();
        }
        hole = grid.indexOf('O');
        String win = search(new State(grid.indexOf('R'), grid.indexOf('B'), ""));
        if (PROBLEM.equals("13459")) {
            System.out.println(win.isEmpty() ? 0 : 1);
        } else {
            System.out.println(win.isEmpty() ? -1 : win.length());
            if (!win.isEmpty() && (PROBLEM.equals("15644") || PROBLEM.equals("exact"))) {
                System.out.println(win);
            }
        }
    }
}
