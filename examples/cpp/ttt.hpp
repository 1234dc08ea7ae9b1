// Enough of libttt for a game. Each object owns its handle, so it can be moved but not copied.
#ifndef TTT_EXAMPLE_HPP
#define TTT_EXAMPLE_HPP

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <memory>
#include <stdexcept>
#include <string>
#include <ttt/ttt.h>

namespace ttt
{

// A call that the library refused. It changed nothing.
class Error : public std::runtime_error
{
  public:
    explicit Error(int status) : std::runtime_error(ttt_strerror(status))
    {
    }
};

// Returns a result, and throws a status.
inline int check(int result)
{
    if (result < 0)
        throw Error(result);
    return result;
}

// Calls `write` with a buffer and its capacity: once for the length, and once for the text.
template <typename Write> std::string read_text(Write write)
{
    const int length = check(write(nullptr, 0));
    std::string text(static_cast<std::size_t>(length), '\0');
    check(write(text.data(), length + 1));
    return text;
}

// A board on which X starts. Spaces have names such as "h8".
class Game
{
  public:
    Game(int rows, int cols, int line_length)
    {
        ttt_game *game = nullptr;
        check(ttt_game_new_mnk(rows, cols, line_length, 0, &game));
        handle.reset(game);
    }

    [[nodiscard]] const ttt_game *get() const
    {
        return handle.get();
    }

    // Marks a space for the side to move.
    void play(std::string name)
    {
        // C would read only as far as a NUL.
        std::replace(name.begin(), name.end(), '\0', '?');
        const int space = check(ttt_parse_space(get(), TTT_NOTATION_GOMOKU, name.c_str()));
        check(ttt_mark_space(handle.get(), space, ttt_current_turn(get())));
    }

    [[nodiscard]] std::string name_of(int space) const
    {
        return read_text([&](char *text, int capacity) {
            return ttt_format_space(get(), TTT_NOTATION_GOMOKU, space, text, capacity);
        });
    }

    [[nodiscard]] std::string board() const
    {
        return read_text([&](char *text, int capacity) {
            return ttt_format_board(get(), TTT_STYLE_GOMOKU, text, capacity);
        });
    }

  private:
    std::unique_ptr<ttt_game, decltype(&ttt_game_free)> handle{nullptr, ttt_game_free};
};

// The library's best player. The seed breaks ties, so that games vary.
class Player
{
  public:
    explicit Player(std::uint64_t seed)
    {
        ttt_player *player = nullptr;
        check(ttt_player_new(TTT_PLAYER_BEST, seed, &player));
        handle.reset(player);
    }

    void set(int option, std::int64_t value)
    {
        check(ttt_player_set(handle.get(), option, value));
    }

    // Names a space for the side to move. Another thread may set `cancelled`, which ends the search
    // with the best space so far.
    std::string choose(const Game &game, std::atomic<bool> *cancelled = nullptr)
    {
        check(ttt_player_set_progress(handle.get(), should_stop, cancelled));
        return game.name_of(check(ttt_player_choose(handle.get(), game.get())));
    }

  private:
    // An exception must never unwind through the library.
    static int should_stop(std::int64_t /*nodes*/, void *cancelled) noexcept
    {
        return cancelled != nullptr && *static_cast<std::atomic<bool> *>(cancelled) ? 1 : 0;
    }

    std::unique_ptr<ttt_player, decltype(&ttt_player_free)> handle{nullptr, ttt_player_free};
};

} // namespace ttt

#endif
