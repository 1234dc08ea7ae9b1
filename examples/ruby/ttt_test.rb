# frozen_string_literal: true

require 'minitest/autorun'
require 'open3'
require_relative 'ttt'

# The binding, and play.rb through a pipe.
class TTTTest < Minitest::Test
  PLAY = [RbConfig.ruby, "#{__dir__}/play.rb"].freeze

  def test_a_player_takes_a_win
    %i[rules best mcts].each do |kind|
      game = TTT::Game.new
      %w[A1 B1 a2 b2].each { |space| game.play(space) }
      game.play(TTT::Player.new(kind, seed: (2**64) - 1).choose(game))
      assert_equal [:X, nil], [game.winner, game.turn]
    end
  end

  def test_a_bad_move_costs_no_turn
    game = TTT::Game.new(rows: 2, cols: 4).play('B4')
    ['B4', 'C1', 'what', '', "A1\0", "\xff"].each do |space|
      assert_raises(TTT::Error) { game.play(space) }
    end
    assert_equal [:O, 1], [game.turn, game.to_s.count('XO')]
  end

  def test_a_bad_shape_is_refused
    assert_raises(TTT::Error) { TTT::Game.new(line_length: 4) }
    assert_raises(RangeError) { TTT::Game.new(rows: (2**32) + 3) }
  end

  def test_a_status_of_other_rules_gets_its_own_text
    gravity = 8
    game = TTT::C.create('ttt_game_free') { |out| TTT::C.ttt_game_new_mnk(3, 3, 3, gravity, out) }
    error = assert_raises(TTT::Error) { TTT::C.check(TTT::C.ttt_mark_space(game, 0, 1)) }
    assert_match(/rules/, error.message)
  end

  def test_a_game_outlasts_the_collection_of_others
    game = TTT::Game.new.play('B2')
    1000.times { TTT::Player.new(:random).choose(TTT::Game.new) }
    GC.start
    assert_equal :O, game.turn
  end

  def test_a_whole_game
    # Whatever the computer takes, trying every space in turn finishes the game.
    output = play("nonsense\nA1\nA2\nA3\nB1\nB2\nB3\nC1\nC2\nC3\n")
    assert_includes output, 'Try again'
    assert_match(/^(O wins|Draw)\n\z/, output)
  end

  def test_the_end_of_input_ends_the_game
    assert_equal 1, play("B2\n").scan('O marks').size
  end

  def test_each_system_has_its_name_for_the_library
    { 'linux-gnu' => 'libttt.so.1', 'freebsd14.0' => 'libttt.so.1', 'darwin23' => 'libttt.1.dylib',
      'mingw32' => 'libttt-1.dll', 'cygwin' => 'cygttt-1.dll' }.each do |system, name|
      names = [nil, '', 'mine'].map { |path| TTT::C.library(path, system) }
      assert_equal [name, name, 'mine'], names
    end
  end

  def test_a_missing_library_gets_advice
    output, = Open3.capture2e({ 'TTT_LIBRARY' => '/missing' }, *PLAY, stdin_data: '')
    assert_match(%r{/missing.*set TTT_LIBRARY}, output)
  end

  private

  def play(input)
    output, status = Open3.capture2(*PLAY, stdin_data: input)
    assert_predicate status, :success?
    output
  end
end
