#!/bin/sh
# The Ruby game passes RuboCop, and its tests run against an installed copy, with RBS checking each
# call against ttt.rbs. To mend its format: rubocop -a, in examples/ruby
. .ci/setup.sh
need_packages ruby rubocop
use_installed_copy

PATH=/usr/bin:$PATH
cd examples/ruby || exit
rubocop --cache false
RBS_TEST_TARGET='TTT::Game,TTT::Player' RBS_TEST_OPT='-I ttt.rbs' RBS_TEST_LOGLEVEL=warn \
    ruby -r rbs/test/setup ttt_test.rb
