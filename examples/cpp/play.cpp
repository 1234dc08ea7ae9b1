// Plays gomoku against level 3.
#include "ttt.hpp"

#include <chrono>
#include <cstdlib>
#include <future>
#include <iostream>
#include <random>

namespace
{

// Searches without a bound on another thread, and cancels that after a second.
std::string hint(const ttt::Game &game)
{
    ttt::Player coach(1);
    coach.set(TTT_OPTION_NODES, INT64_MAX);
    std::atomic<bool> cancelled{false};
    auto search = std::async(std::launch::async, [&] { return coach.choose(game, &cancelled); });
    search.wait_for(std::chrono::seconds(1));
    cancelled = true;
    return search.get();
}

// Returns false at the end of the input.
bool ask_for_move(ttt::Game &game)
{
    std::cout << game.board() << "Your move, such as h8, or hint: ";
    std::string line;
    if (!std::getline(std::cin, line))
        return false;
    if (line == "hint") {
        std::cout << "Try " << hint(game) << '\n';
        return true;
    }
    try {
        game.play(line);
    } catch (const ttt::Error &error) {
        std::cout << "Refused: " << error.what() << '\n';
    }
    return true;
}

void play()
{
    ttt::Game game(15, 15, 5);
    ttt::Player computer(std::random_device{}());
    computer.set(TTT_OPTION_LEVEL, 3);

    while (ttt_current_turn(game.get()) != TTT_EMPTY) {
        if (ttt_current_turn(game.get()) == TTT_O) {
            const std::string space = computer.choose(game);
            game.play(space);
            std::cout << "O marks " << space << '\n';
        } else if (!ask_for_move(game)) {
            return;
        }
    }
    const int winner = ttt_winner(game.get());
    std::cout << game.board();
    if (winner == TTT_EMPTY)
        std::cout << "Draw\n";
    else
        std::cout << (winner == TTT_X ? 'X' : 'O') << " wins\n";
}

} // namespace

int main()
{
    try {
        play();
    } catch (const std::exception &error) {
        std::cerr << error.what() << '\n';
        return EXIT_FAILURE;
    }
}
