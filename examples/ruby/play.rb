#!/usr/bin/env ruby
# frozen_string_literal: true

# Plays tic-tac-toe against libttt's best player.

require_relative 'ttt'

$stdout.sync = true
game = TTT::Game.new
computer = TTT::Player.new(:best)

while game.turn
  if game.turn == :O
    space = computer.choose(game)
    game.play(space)
    puts "O marks #{space}"
  else
    puts game
    print 'Your move, such as B2: '
    line = $stdin.gets or exit
    begin
      game.play(line)
    rescue TTT::Error => e
      puts "Try again: #{e.message}"
    end
  end
end

puts game
puts game.winner ? "#{game.winner} wins" : 'Draw'
