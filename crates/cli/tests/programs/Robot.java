import java.util.Arrays;
import java.util.Locale;

/** Where the robot ends after 4 moves, on a 29 by 29 board. The argument picks a bug or a format. */
public class Robot {
  static final double[] ODDS = {0.1, 0.2, 0.3, 0.4};
  static int[] down = {0, 0, 1, -1}, right = {1, -1, 0, 0};
  static boolean remembers = true;
  static final boolean[][] seen = new boolean[29][29];
  static final double[][] ends = new double[29][29];

  static void walk(int row, int col, int left, double chance) {
    if (seen[row][col]) return;
    if (left == 0) {
      ends[row][col] += chance;
      return;
    }
    seen[row][col] = remembers || left == 4;
    for (int d = 0; d < 4; d++) walk(row + down[d], col + right[d], left - 1, chance * ODDS[d]);
    seen[row][col] = false;
  }

  public static void main(String[] args) {
    if (args[0].equals("clockwise")) {
      down = new int[] {-1, 0, 1, 0};
      right = new int[] {0, 1, 0, -1};
    }
    remembers = !args[0].equals("forgetful");
    walk(14, 14, 4, 1);
    if (!args[0].equals("german")) System.out.println(Arrays.deepToString(ends));
    else
      for (double[] row : ends) {
        for (double chance : row) System.out.printf(Locale.GERMANY, "%.4f ", chance);
        System.out.println();
      }
  }
}
