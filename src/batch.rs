//! Many games, stepped at once.

use std::collections::TryReserveError;
use std::sync::LazyLock;

use crate::{IllegalMove, Observation, Position, Square, Tables};

/// Games in progress, at two bytes each.
///
/// Large allocations return an error if they fail. By default Rust would abort the process.
#[derive(Debug)]
pub struct Batch {
    games: Vec<Transition>,
}

/// What a step leads to, with one entry for each game.
#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    /// The position to move in next; the start, if the game has just ended.
    pub index: Vec<i32>,
    /// That position's row of [`Tables::observation`].
    pub observation: Vec<Observation>,
    /// That position's row of [`Tables::legal`].
    pub legal: Vec<[bool; 9]>,
    /// 1 where the move won, else 0.
    pub reward: Vec<f32>,
    /// Whether the move ended the game.
    pub done: Vec<bool>,
}

/// Why no game has advanced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepError {
    /// There is not one move for each game.
    Length {
        /// The size of the batch.
        games: usize,
        /// How many moves were given.
        moves: usize,
    },
    /// The first illegal move.
    Move {
        /// Its place in the batch.
        game: usize,
        /// Where that game stands.
        position: Position,
        /// What is wrong with the move.
        why: IllegalMove,
    },
    /// The arrays of the step do not fit in memory.
    Memory,
}

impl From<TryReserveError> for StepError {
    fn from(_: TryReserveError) -> Self {
        Self::Memory
    }
}

impl Batch {
    /// `size` games at the start.
    pub fn new(size: usize) -> Result<Self, TryReserveError> {
        Ok(Self { games: try_collect(std::iter::repeat_n(Transition::START, size))? })
    }

    /// The [`Position::index`] of each game.
    pub fn indices(&self) -> impl ExactSizeIterator<Item = usize> {
        self.games.iter().map(|game| game.index())
    }

    /// The games that stand in these positions. One that is over has started again.
    pub fn resume(
        positions: impl ExactSizeIterator<Item = Position>,
    ) -> Result<Self, TryReserveError> {
        Ok(Self { games: try_collect(positions.map(Transition::to))? })
    }

    /// How many games there are.
    pub fn size(&self) -> usize {
        self.games.len()
    }

    /// Starts every game again.
    pub fn reset(&mut self) -> Result<Step, TryReserveError> {
        self.advance_to(Self::new(self.size())?)
    }

    /// Plays one move in each game, and restarts those that end.
    ///
    /// ```
    /// # use tictactoe::Batch;
    /// let mut batch = Batch::new(2).unwrap();
    /// assert_eq!(batch.step(&[0, 4]).unwrap().done, [false, false]);
    /// assert!(batch.step(&[1, 4]).is_err());
    /// ```
    pub fn step(&mut self, moves: &[i64]) -> Result<Step, StepError> {
        if moves.len() != self.size() {
            return Err(StepError::Length { games: self.size(), moves: moves.len() });
        }
        let table = TRANSITIONS.as_slice();
        let pairs = self.games.iter().zip(moves);
        // A negative move wraps to a huge one, and those all share the last column.
        let next = try_collect(
            pairs.map(|(game, &number)| table[game.index()][(number as u64).min(9) as usize]),
        )?;
        if let Some(game) = first_illegal(&next) {
            let position = Position::all()[self.games[game].index()];
            // No game in a batch is ever over.
            let why = if (0..9).contains(&moves[game]) {
                IllegalMove::Taken
            } else {
                IllegalMove::OffTheBoard
            };
            return Err(StepError::Move { game, position, why });
        }
        Ok(self.advance_to(Self { games: next })?)
    }

    /// Replaces the games with `next`, but only after the step's arrays have been allocated.
    fn advance_to(&mut self, next: Self) -> Result<Step, TryReserveError> {
        let Tables { observation, legal, .. } = Tables::get();
        let (observation, legal) = (observation.as_slice(), legal.as_slice());
        let step = Step {
            index: next.column(|game| game.index() as i32)?,
            observation: next.column(|game| observation[game.index()])?,
            legal: next.column(|game| legal[game.index()])?,
            reward: next.column(|game| game.has(Transition::WON).into())?,
            done: next.column(|game| game.has(Transition::DONE))?,
        };
        *self = next;
        Ok(step)
    }

    // One plain loop for each field, which the compiler can vectorise.
    fn column<T>(&self, field: impl Fn(Transition) -> T) -> Result<Vec<T>, TryReserveError> {
        try_collect(self.games.iter().copied().map(field))
    }
}

/// Like `collect`, but returns an error if memory runs out.
fn try_collect<T>(items: impl ExactSizeIterator<Item = T>) -> Result<Vec<T>, TryReserveError> {
    let mut collected = Vec::new();
    collected.try_reserve_exact(items.len())?;
    collected.extend(items);
    Ok(collected)
}

fn first_illegal(transitions: &[Transition]) -> Option<usize> {
    // A search cannot be vectorised, so it runs only when there is something to find.
    let merged = Transition(transitions.iter().fold(0, |bits, transition| bits | transition.0));
    if !merged.has(Transition::ILLEGAL) {
        return None;
    }
    transitions.iter().position(|transition| transition.has(Transition::ILLEGAL))
}

/// For each position, what each move leads to. The last column is for moves off the board.
static TRANSITIONS: LazyLock<Vec<[Transition; 10]>> = LazyLock::new(|| {
    let row = |&position| std::array::from_fn(|number| Transition::new(position, number));
    Position::all().iter().map(row).collect()
});

/// All that a move does in a batch: the index to go on from, in 13 bits, and three flags.
#[derive(Clone, Copy, Debug)]
struct Transition(u16);

impl Transition {
    const START: Self = Self(0);
    const DONE: u16 = 1 << 13;
    const WON: u16 = 1 << 14;
    const ILLEGAL: u16 = 1 << 15;

    fn new(position: Position, number: usize) -> Self {
        let next = Square::new(number).and_then(|square| position.play(square).ok());
        next.map_or(Self(Self::ILLEGAL), Self::to)
    }

    fn to(next: Position) -> Self {
        Self(match (next.is_over(), next.winner()) {
            (true, Some(_)) => Self::DONE | Self::WON,
            (true, None) => Self::DONE,
            (false, _) => next.index() as u16,
        })
    }

    fn index(self) -> usize {
        usize::from(self.0 % Self::DONE)
    }

    fn has(self, flag: u16) -> bool {
        self.0 & flag != 0
    }
}
