import java.util.Scanner;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;

/** Plays gomoku against level 3. */
final class Play {
  private Play() {}

  public static void main(String[] arguments) {
    try (Ttt.Game game = new Ttt.Game(15, 15, 5);
        Ttt.Player computer = new Ttt.Player(System.nanoTime());
        Scanner input = new Scanner(System.in)) {
      computer.set(Ttt.OPTION_LEVEL, 3);
      while (game.turn() != Ttt.Mark.EMPTY) {
        if (game.turn() == Ttt.Mark.O) {
          String space = computer.choose(game, () -> false);
          game.play(space);
          System.out.println("O marks " + space);
        } else if (!askForMove(game, input)) {
          return;
        }
      }
      System.out.print(game.board());
      System.out.println(game.winner() == Ttt.Mark.EMPTY ? "Draw" : game.winner() + " wins");
    }
  }

  /** Returns false at the end of the input. */
  private static boolean askForMove(Ttt.Game game, Scanner input) {
    System.out.print(game.board() + "Your move, such as h8, or hint: ");
    if (!input.hasNextLine()) {
      return false;
    }
    String line = input.nextLine();
    if (line.equals("hint")) {
      System.out.println("Try " + hint(game));
      return true;
    }
    try {
      game.play(line);
    } catch (Ttt.RefusedException error) {
      System.out.println("Refused: " + error.getMessage());
    }
    return true;
  }

  /** Searches without a bound, until another thread cancels that after a second. */
  private static String hint(Ttt.Game game) {
    ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
    try (Ttt.Player coach = new Ttt.Player(1)) {
      coach.set(Ttt.OPTION_NODES, Long.MAX_VALUE);
      AtomicBoolean cancelled = new AtomicBoolean();
      timer.schedule(() -> cancelled.set(true), 1, TimeUnit.SECONDS);
      return coach.choose(game, cancelled::get);
    } finally {
      timer.shutdownNow();
    }
  }
}
