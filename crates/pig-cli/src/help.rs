//! The rules and examples that `--help` ends with.

pub(crate) const TOP: &str = "\
With no command, a terminal shows a menu. `pig-cli dice --help` and
`pig-cli pigs --help` teach the rules.

Examples:
  pig-cli pigs                        one turn of Pass the Pigs
  pig-cli dice                        two players to 50
  pig-cli dice --vs perfect --hints   against the computer, with advice
  pig-cli stats                       your record
  pig-cli odds dice                   where to hold";

pub(crate) const DICE: &str = "\
How to play:
  On your turn you roll a die and add its face to your turn total. Then roll
  again (y), or hold (n) to bank the total. Roll a 1 and the turn total is lost.
  Points count only once they are banked. Press q to quit.

Rule sets:
  classroom  One die, to 50. The round is played out, and the highest score
             wins. This is the default.
  classic    One die. The first to bank 100 wins.
  two-dice   Two dice, first to 100. One 1 loses the turn total, and two 1s
             lose your banked score too.
  big        Two dice, to 100, and the round is played out. One 1 loses the
             turn total, two 1s score 25, and other doubles count twice.
  FILE.toml  House rules: see `pig-cli rules --help`.

Strategies: optimal (or cpu), keep-pace, and hold-N, which holds at N points.

Examples:
  pig-cli dice
  pig-cli dice --vs perfect --hints
  pig-cli dice --rules classic --players Ann,Bob,Max=hold-20
  pig-cli dice --seed 42 --log log.txt";

pub(crate) const PIGS: &str = "\
How to play:
  You throw two pigs and add their score to your turn total. Then roll again
  (y), or hold (n) to bank the total. Alone you play one turn. With --players
  or --vs, the first to bank 100 wins. Press q to quit.

  A pig scores               Two pigs
    Sider (on a side)   0      on different sides: pig out, turn total lost
    Trotter (feet)      5      on the same side: 1 point
    Razorback (back)    5      alike otherwise: twice their sum
    Snouter (nose)     10      unlike: their sum
    Leaning Jowler     15

Rule sets:
  classroom  Round-number odds. This is the default.
  boxed      The measured odds of real pigs. An oinker (the pigs touch) loses
             your banked score too, and a piggyback puts you out of the game.
  FILE.toml  House rules: see `pig-cli rules --help`.

Strategies: optimal (or cpu), keep-pace, and hold-N, which holds at N points.

Examples:
  pig-cli pigs
  pig-cli pigs --vs normal
  pig-cli pigs --rules boxed --players Ann,Bob,Cy --manual
  pig-cli pigs --rolls '99 99, dot+trotter, 0 33'";

pub(crate) const ODDS: &str = "\
Examples:
  pig-cli odds dice --rules classic --svg map.svg
  pig-cli odds dice --scores 45,40 --turn-total 5
  pig-cli odds pigs --scores 40,55,71 --seat 2
  pig-cli odds pigs --hold 20
  pig-cli odds dice --strategy 'turn >= 25'";

pub(crate) const COMPARE: &str = "\
A formula says when to hold. It may use turn (the turn total), rolls (throws so
far this turn), own and other (banked scores), goal and seat; + - * /;
< <= > >= == !=; and, or, not; if then else; min, max, abs, round, floor
and ceil.

Examples:
  pig-cli compare dice hold-10..30 optimal
  pig-cli compare dice --rules classic hold-20 keep-pace best-reply
  pig-cli compare dice 'Ann=rolls >= 4' 'Bob=turn >= 25 or own > other' optimal
  pig-cli compare dice --entries class.csv --html results.html";

pub(crate) const SIMULATE: &str = "\
Examples:
  pig-cli simulate pigs hold-20 hold-25 keep-pace optimal --seed 1
  pig-cli simulate dice 'Ann=rolls >= 4' hold-20 hold-25 --rotate";

pub(crate) const RULES: &str = "\
Example:
  pig-cli rules dice classic > mine.toml    then edit it, and
  pig-cli dice --rules mine.toml            play it, or
  pig-cli odds dice --rules mine.toml       solve it";
