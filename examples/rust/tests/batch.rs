mod common;

use common::{played, win_at_2};
use std::panic::{self, AssertUnwindSafe};
use ttt::Mark::{O, X};
use ttt::{Batch, Error, Game, Kind, Outcome, Player, Trees};

#[test]
fn playouts_are_seeded_and_name_the_winner() {
    let tally = played(&[]).playouts(1000, 1).unwrap();
    assert_eq!(tally.x_wins + tally.o_wins + tally.draws, 1000);
    assert!(tally.x_wins > tally.o_wins && tally.o_wins > tally.draws);
    assert_eq!(played(&[]).playouts(1000, 1), Ok(tally));
    assert_eq!(played(&[]).playouts(usize::MAX, 1), Err(Error::ARGUMENT));
}

#[test]
fn a_step_moves_skips_or_refuses_each_game() {
    let mut batch = Batch::new(&win_at_2(), 5).unwrap();
    let results = batch.step(&[Some(2), Some(8), None, Some(0), Some(usize::MAX)]);
    let goes_on = Ok(Outcome::InProgress);
    let wanted = [
        Ok(Outcome::Won(X)),
        goes_on,
        goes_on,
        Err(Error::OCCUPIED),
        Err(Error::SPACE),
    ];
    assert_eq!(results.unwrap(), wanted);
    assert_eq!(batch.turns(), [None, Some(O), Some(X), Some(X), Some(X)]);
    assert_eq!(batch.step(&[None]), Err(Error::SIZE));

    let spaces = batch.choose(&mut Player::new(Kind::Rules, 1).unwrap());
    assert_eq!(spaces.unwrap(), [None, Some(5), Some(2), Some(2), Some(2)]);
    assert_eq!(batch.restart(), 1);
    assert_eq!(batch.get(0).unwrap().key(), win_at_2().key());
}

#[test]
fn games_go_in_and_come_out() {
    let mut batch = Batch::new(&played(&[]), 2).unwrap();
    batch.set(1, &played(&[4])).unwrap();
    assert_eq!(
        batch.boards(),
        [played(&[]).board(), played(&[4]).board()].concat()
    );
    let planes = [
        [0; 9],
        [0, 0, 0, 0, 1, 0, 0, 0, 0],
        [1, 1, 1, 1, 0, 1, 1, 1, 1],
    ];
    assert_eq!(batch.observe().unwrap()[27..], planes.concat());

    assert_eq!(batch.get(2).unwrap_err(), Error::ARGUMENT);
    assert_eq!(batch.set(0, &Game::square(4).unwrap()), Err(Error::SIZE));
    assert_eq!(
        Batch::new(&played(&[]), usize::MAX).err(),
        Some(Error::SIZE)
    );
}

#[test]
fn a_players_panic_passes_through_a_batch() {
    let mut batch = Batch::new(&played(&[]), 2).unwrap();
    let mut player = Player::from_fn(1, |_| panic::panic_any(42_u8)).unwrap();
    let payload = panic::catch_unwind(AssertUnwindSafe(|| batch.choose(&mut player)));
    assert_eq!(payload.unwrap_err().downcast_ref(), Some(&42_u8));
}

#[test]
fn trees_ask_about_unfinished_games_and_find_a_win() {
    let mut batch = Batch::new(&played(&[]), 3).unwrap();
    let mut trees = Trees::new(&batch, 20, 1).unwrap();
    batch.set(0, &played(&[0, 3, 1, 4, 2])).unwrap();
    batch.set(2, &win_at_2()).unwrap();
    trees.start(&batch).unwrap();
    trees.set_exploration(2000).unwrap();

    let roots = trees.ask().unwrap();
    assert_eq!(roots.games, [1, 2]);
    assert_eq!(roots.planes, batch.observe().unwrap()[27..]);
    while let Some(asked) = trees.ask() {
        let count = asked.games.len();
        trees
            .tell(&vec![1.0; count * 9], &vec![0.0; count])
            .unwrap();
    }
    let policies = trees.policies();
    assert!((policies[9..18].iter().sum::<f32>() - 1.0).abs() < 1e-5);
    assert_eq!(policies[18..21], [0.0, 0.0, 1.0]);
    assert_eq!(trees.values(), [0.0, 0.0, 1.0]);
}

#[test]
fn trees_refuse_what_does_not_fit() {
    let batch = Batch::new(&played(&[]), 2).unwrap();
    assert_eq!(Trees::new(&batch, 0, 1).err(), Some(Error::ARGUMENT));
    let mut trees = Trees::new(&batch, 20, 1).unwrap();
    let asked = trees.ask();
    assert_eq!(trees.tell(&[1.0; 9], &[0.0; 2]), Err(Error::SIZE));
    assert_eq!(trees.tell(&[1.0; 9], &[0.0; 1]), Err(Error::SIZE));
    assert_eq!(trees.tell(&[1.0; 18], &[2.0; 2]), Err(Error::ARGUMENT));
    assert_eq!(trees.set_exploration(100_001), Err(Error::ARGUMENT));
    assert_eq!(
        trees.start(&Batch::new(&played(&[]), 3).unwrap()),
        Err(Error::SIZE)
    );
    assert_eq!(trees.ask(), asked);
}
