# frozen_string_literal: true

require 'fiddle'
require 'fiddle/import'
require 'rbconfig'

# Enough of libttt for a game, through Fiddle. Objects are freed by the garbage collector.
module TTT
  # A call that the library refused. It changed nothing.
  class Error < StandardError; end

  # The C functions.
  module C
    # What to load: the path that TTT_LIBRARY gives, or else the library's name on this system.
    def self.library(path, system)
      return path unless path.nil? || path.empty?

      case system
      when /darwin/ then 'libttt.1.dylib'
      when /mingw|mswin/ then 'libttt-1.dll'
      when /cygwin/ then 'cygttt-1.dll'
      else 'libttt.so.1'
      end
    end

    extend Fiddle::Importer
    begin
      dlload library(ENV.fetch('TTT_LIBRARY', nil), RbConfig::CONFIG['host_os'])
    rescue Fiddle::DLError => e
      raise e, "#{e.message}: install libttt, or set TTT_LIBRARY to the shared library's path"
    end

    extern 'const char *ttt_strerror(int)'
    extern 'int ttt_game_new_mnk(int, int, int, int, void *)'
    extern 'void ttt_game_free(void *)'
    extern 'int ttt_mark_space(void *, int, int)'
    extern 'int ttt_current_turn(void *)'
    extern 'int ttt_winner(void *)'
    extern 'int ttt_parse_space(void *, int, const char *)'
    extern 'int ttt_format_space(void *, int, int, char *, int)'
    extern 'int ttt_format_board(void *, int, char *, int)'
    extern 'int ttt_player_new(int, unsigned long long, void *)'
    extern 'void ttt_player_free(void *)'
    extern 'int ttt_player_choose(void *, void *)'

    # Returns a result, and raises a status.
    def self.check(result)
      raise Error, ttt_strerror(result).to_s if result.negative?

      result
    end

    # Yields `out` for a constructor, and returns a pointer that frees its object with `free`.
    def self.create(free)
      out = Fiddle::Pointer.malloc(Fiddle::SIZEOF_VOIDP, Fiddle::RUBY_FREE)
      check(yield(out))
      Fiddle::Pointer.new(out.ptr.to_i, 0, self[free])
    end

    # Yields a buffer and its capacity: once for the length, and once for the text.
    def self.read_text
      capacity = check(yield(nil, 0)) + 1
      Fiddle::Pointer.malloc(capacity, Fiddle::RUBY_FREE) do |text|
        check(yield(text, capacity))
        text.to_s.force_encoding(Encoding::UTF_8)
      end
    end
  end

  # A board on which X starts. Spaces have names such as "B2", where the letter is the row.
  class Game
    MARKS = [nil, :X, :O].freeze
    NOTATION_ROW_LETTER = 2
    STYLE_GRID = 1
    private_constant :MARKS, :NOTATION_ROW_LETTER, :STYLE_GRID

    def initialize(rows: 3, cols: rows, line_length: [rows, cols].min)
      @game = C.create('ttt_game_free') do |out|
        C.ttt_game_new_mnk(rows, cols, line_length, 0, out)
      end
    end

    # The side to move, or nil once the game is over.
    def turn = MARKS[C.ttt_current_turn(@game)]

    # Nil in progress and in a draw.
    def winner = MARKS[C.ttt_winner(@game)]

    # Marks a space for the side to move.
    def play(name)
      # C reads as far as the first NUL, which must be the one at the end.
      space = C.check(C.ttt_parse_space(@game, NOTATION_ROW_LETTER, "#{name.b.tr("\0", '?')}\0"))
      C.check(C.ttt_mark_space(@game, space, C.ttt_current_turn(@game)))
      self
    end

    def name_of(space)
      C.read_text { |*buffer| C.ttt_format_space(@game, NOTATION_ROW_LETTER, space, *buffer) }
    end

    def to_s = C.read_text { |*buffer| C.ttt_format_board(@game, STYLE_GRID, *buffer) }

    # Fiddle calls this to pass the game to C.
    def to_ptr = @game
  end

  # One of the library's players. The seed breaks ties, so that games vary.
  class Player
    KINDS = { random: 0, rules: 1, best: 2, mcts: 3 }.freeze

    def initialize(kind = :best, seed: Random.rand(2**64))
      @player = C.create('ttt_player_free') { |out| C.ttt_player_new(KINDS.fetch(kind), seed, out) }
    end

    # The name of a space for the side to move.
    def choose(game) = game.name_of(C.check(C.ttt_player_choose(@player, game)))
  end
end
