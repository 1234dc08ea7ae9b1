// Play plays gomoku against level 3.
package main

import (
	"bufio"
	"context"
	"fmt"
	"log"
	"math"
	"os"
	"time"

	"play/ttt"
)

// hint searches without a bound, until the context's timer cancels that from another goroutine.
func hint(game *ttt.Game) (string, error) {
	coach, err := ttt.NewPlayer(1)
	if err != nil {
		return "", err
	}
	defer coach.Close()
	if err := coach.Set(ttt.Nodes, math.MaxInt64); err != nil {
		return "", err
	}
	ctx, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	return coach.Choose(ctx, game)
}

// answer acts on a line that the person typed.
func answer(game *ttt.Game, line string) error {
	if line == "hint" {
		space, err := hint(game)
		if err != nil {
			return err
		}
		fmt.Println("Try", space)
	} else if err := game.Play(line); err != nil {
		fmt.Println("Refused:", err)
	}
	return nil
}

func reply(game *ttt.Game, computer *ttt.Player) error {
	space, err := computer.Choose(context.Background(), game)
	if err != nil {
		return err
	}
	fmt.Println("O marks", space)
	return game.Play(space)
}

func play() error {
	game, err := ttt.NewGame(15, 15, 5)
	if err != nil {
		return err
	}
	defer game.Close()
	computer, err := ttt.NewPlayer(uint64(time.Now().UnixNano()))
	if err != nil {
		return err
	}
	defer computer.Close()
	if err := computer.Set(ttt.Level, 3); err != nil {
		return err
	}

	input := bufio.NewScanner(os.Stdin)
	for game.Turn() != ttt.Empty {
		if game.Turn() == ttt.O {
			err = reply(game, computer)
		} else {
			fmt.Print(game, "Your move, such as h8, or hint: ")
			if !input.Scan() {
				return input.Err()
			}
			err = answer(game, input.Text())
		}
		if err != nil {
			return err
		}
	}
	results := map[ttt.Mark]string{ttt.X: "X wins", ttt.O: "O wins", ttt.Empty: "Draw"}
	fmt.Print(game, results[game.Winner()], "\n")
	return nil
}

func main() {
	if err := play(); err != nil {
		log.Fatal(err)
	}
}
