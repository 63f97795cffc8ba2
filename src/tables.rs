//! The whole game as flat tables, with one row for each [`Position::index`].

use std::sync::LazyLock;

use crate::{Position, Square};

/// For each square, whether the side to move holds it, and whether the other side does.
pub type Observation = [[bool; 2]; 9];

/// The game in the form that array code wants.
#[derive(Debug)]
pub struct Tables {
    /// The index that each move leads to, or −1 if it is illegal.
    pub next_index: Vec<[i32; 9]>,
    /// Whether each move is legal.
    pub legal: Vec<[bool; 9]>,
    /// The board, as the side to move sees it.
    pub observation: Vec<Observation>,
    /// The value for the side to move.
    pub value: Vec<i8>,
    /// Whether the game is over.
    pub is_over: Vec<bool>,
}

impl Tables {
    /// The tables, built on first use.
    pub fn get() -> &'static Self {
        static TABLES: LazyLock<Tables> = LazyLock::new(|| Tables {
            next_index: by_square(|from, square| {
                from.play(square).map_or(-1, |to| to.index() as i32)
            }),
            legal: by_square(|position, square| position.legal_moves().contains(square)),
            observation: by_square(|position, square| {
                let sides = [position.turn(), position.turn().opponent()];
                sides.map(|mark| position.squares_of(mark).contains(square))
            }),
            value: Position::all().iter().map(|position| position.outcome().value).collect(),
            is_over: Position::all().iter().map(|position| position.is_over()).collect(),
        });
        &TABLES
    }
}

fn by_square<T>(entry: impl Fn(Position, Square) -> T) -> Vec<[T; 9]> {
    Position::all()
        .iter()
        .map(|&position| Square::ALL.map(|square| entry(position, square)))
        .collect()
}
