// Plays gomoku against level 3.
using System;
using System.Threading;
using System.Threading.Tasks;
using Ttt;

internal static class Play
{
    private static void Main()
    {
        using (var game = new Game(15, 15, 5))
        using (var computer = new Player((ulong)DateTime.UtcNow.Ticks))
        {
            computer.Set(Option.Level, 3);
            while (game.Turn != Mark.Empty)
            {
                if (game.Turn == Mark.O)
                {
                    string space = computer.Choose(game);
                    game.Play(space);
                    Console.WriteLine($"O marks {space}");
                }
                else if (!AskForMove(game))
                {
                    return;
                }
            }
            Console.Write(game);
            Console.WriteLine(game.Winner == Mark.Empty ? "Draw" : $"{game.Winner} wins");
        }
    }

    // Returns false at the end of the input.
    private static bool AskForMove(Game game)
    {
        Console.Write($"{game}Your move, such as h8, or hint: ");
        string line = Console.ReadLine();
        if (line == null)
        {
            return false;
        }
        if (line == "hint")
        {
            Console.WriteLine($"Try {Hint(game)}");
            return true;
        }
        try
        {
            game.Play(line);
        }
        catch (TttException error)
        {
            Console.WriteLine($"Refused: {error.Message}");
        }
        return true;
    }

    // Searches without a bound on another thread, and cancels that after a second. A game with
    // frames to draw would await the task instead.
    private static string Hint(Game game)
    {
        using (var coach = new Player(1))
        using (var cancellation = new CancellationTokenSource())
        {
            coach.Set(Option.Nodes, long.MaxValue);
            Task<string> search = Task.Run(() => coach.Choose(game, cancellation.Token));
            search.Wait(TimeSpan.FromSeconds(1));
            cancellation.Cancel();
            return search.Result;
        }
    }
}
