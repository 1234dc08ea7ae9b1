import com.sun.jna.Callback;
import com.sun.jna.FunctionMapper;
import com.sun.jna.Library;
import com.sun.jna.Native;
import com.sun.jna.Pointer;
import com.sun.jna.ptr.PointerByReference;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.Locale;
import java.util.function.BooleanSupplier;
import java.util.function.ToIntBiFunction;

/** Enough of libttt for a game, through JNA. Close each object once no thread is using it. */
final class Ttt {
  static final int OPTION_NODES = 1;
  static final int OPTION_LEVEL = 5;
  private static final int PLAYER_BEST = 2;
  private static final int NOTATION_GOMOKU = 4;
  private static final int STYLE_GOMOKU = 3;

  /** Turns a name such as markSpace into the library's ttt_mark_space. */
  private static final FunctionMapper C_NAMES =
      (library, method) ->
          "ttt_" + method.getName().replaceAll("[A-Z]", "_$0").toLowerCase(Locale.ROOT);

  private static final Functions C =
      Native.load(
          "ttt",
          Functions.class,
          Collections.singletonMap(Library.OPTION_FUNCTION_MAPPER, C_NAMES));

  private Ttt() {}

  /** The marks, in the order of their numbers in C. */
  enum Mark {
    EMPTY,
    X,
    O
  }

  /** A call that the library refused. It changed nothing. */
  static final class RefusedException extends RuntimeException {
    private static final long serialVersionUID = 1;

    RefusedException(int status) {
      super(C.strerror(status));
    }
  }

  /** A board on which X starts. Spaces have names such as "h8". */
  static final class Game implements AutoCloseable {
    private Pointer handle;

    Game(int rows, int cols, int lineLength) {
      PointerByReference out = new PointerByReference();
      check(C.gameNewMnk(rows, cols, lineLength, 0, out));
      handle = out.getValue();
    }

    /** The side to move, or EMPTY once the game is over. */
    Mark turn() {
      return Mark.values()[check(C.currentTurn(handle))];
    }

    /** The side that has won, or EMPTY in progress and in a draw. */
    Mark winner() {
      return Mark.values()[check(C.winner(handle))];
    }

    /** Marks a space for the side to move. */
    void play(String name) {
      // C would read only as far as a NUL.
      int space = check(C.parseSpace(handle, NOTATION_GOMOKU, name.replace('\0', '?')));
      check(C.markSpace(handle, space, C.currentTurn(handle)));
    }

    String nameOf(int space) {
      return readText((text, size) -> C.formatSpace(handle, NOTATION_GOMOKU, space, text, size));
    }

    String board() {
      return readText((text, size) -> C.formatBoard(handle, STYLE_GOMOKU, text, size));
    }

    @Override
    public void close() {
      C.gameFree(handle);
      handle = null;
    }
  }

  /** The library's best player. The seed breaks ties, so that games vary. */
  static final class Player implements AutoCloseable {
    private Pointer handle;
    // The field keeps the callback from the garbage collector while C holds a pointer to it.
    private Progress hook;

    Player(long seed) {
      PointerByReference out = new PointerByReference();
      check(C.playerNew(PLAYER_BEST, seed, out));
      handle = out.getValue();
    }

    void set(int option, long value) {
      check(C.playerSet(handle, option, value));
    }

    /** Names a space to play. Once isCancelled gives true, it names the best so far. */
    String choose(Game game, BooleanSupplier isCancelled) {
      hook = (nodes, user) -> isCancelled.getAsBoolean() ? 1 : 0;
      check(C.playerSetProgress(handle, hook, null));
      return game.nameOf(check(C.playerChoose(handle, game.handle)));
    }

    @Override
    public void close() {
      C.playerFree(handle);
      handle = null;
    }
  }

  /** Returns a result, and throws a status. */
  private static int check(int result) {
    if (result < 0) {
      throw new RefusedException(result);
    }
    return result;
  }

  /** Calls write with a buffer and its capacity: once for the length, and once for the text. */
  private static String readText(ToIntBiFunction<byte[], Integer> write) {
    byte[] text = new byte[check(write.applyAsInt(null, 0)) + 1];
    return new String(text, 0, check(write.applyAsInt(text, text.length)), StandardCharsets.UTF_8);
  }

  interface Progress extends Callback {
    int invoke(long nodes, Pointer user);
  }

  interface Functions extends Library {
    String strerror(int status);

    int gameNewMnk(int rows, int cols, int lineLength, int rules, PointerByReference out);

    void gameFree(Pointer game);

    int markSpace(Pointer game, int space, int mark);

    int currentTurn(Pointer game);

    int winner(Pointer game);

    int parseSpace(Pointer game, int notation, String text);

    int formatSpace(Pointer game, int notation, int space, byte[] text, int capacity);

    int formatBoard(Pointer game, int style, byte[] text, int capacity);

    int playerNew(int kind, long seed, PointerByReference out);

    void playerFree(Pointer player);

    int playerSet(Pointer player, int option, long value);

    int playerSetProgress(Pointer player, Progress progress, Pointer user);

    int playerChoose(Pointer player, Pointer game);
  }
}
