//! A grid as a picture, for notebooks.

use crate::{Grid, Mark, Square};

// The white background keeps the picture legible in a dark theme.
const FRAME: &str = r##"<svg xmlns="http://www.w3.org/2000/svg" width="150" height="150" viewBox="0 0 150 150" role="img" fill="none" stroke-width="5" stroke-linecap="round">
<rect width="150" height="150" rx="8" fill="#fff"/>
<path d="M50 6v138M100 6v138M6 50h138M6 100h138" stroke="#999" stroke-width="2"/>"##;

impl Grid {
    /// An SVG image of the grid, with a stroke through the winning line if there is one.
    pub fn svg(self) -> String {
        let mut parts = vec![FRAME.to_owned(), format!("<title>{self}</title>")];
        parts.extend(Square::all().filter_map(|square| Some(draw(self.get(square)?, square))));
        if let Some(line) = self.winning_line() {
            let points: Vec<_> = line.iter().map(centre).map(|(x, y)| format!("{x},{y}")).collect();
            parts.push(format!(
                r##"<polyline class="win" points="{}" stroke="#222" opacity=".7"/>"##,
                points.join(" ")
            ));
        }
        parts.join("\n") + "\n</svg>"
    }
}

fn draw(mark: Mark, square: Square) -> String {
    let (x, y) = centre(square);
    match mark {
        Mark::X => {
            format!(r##"<path class="x" d="M{x} {y}m-13-13l26 26m0-26l-26 26" stroke="#d55e00"/>"##)
        }
        Mark::O => format!(r##"<circle class="o" cx="{x}" cy="{y}" r="14" stroke="#0072b2"/>"##),
    }
}

fn centre(square: Square) -> (usize, usize) {
    (25 + 50 * square.col(), 25 + 50 * square.row())
}
