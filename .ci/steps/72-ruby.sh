#!/bin/sh
# The Ruby game passes RuboCop, and its tests run against an installed copy, with RBS checking each
# call against ttt.rbs. To mend its format: rubocop -a, in examples/ruby
. .ci/setup.sh
need_packages ruby ruby-bundler rubocop
use_installed_copy

PATH=/usr/bin:$PATH
cd examples/ruby || exit
rubocop --cache false
RBS_TEST_TARGET='TTT::Game,TTT::Player' RBS_TEST_OPT='-I ttt.rbs' RBS_TEST_LOGLEVEL=warn \
    ruby -r rbs/test/setup ttt_test.rb

# The Gemfile is enough under Bundler, with the gems that come with Ruby. An empty TTT_LIBRARY is no
# path.
trap 'rm -f Gemfile.lock' EXIT
bundle install --local
TTT_LIBRARY='' bundle exec ruby ttt_test.rb
