//! The DP of a model that decides, or whose states lead back to themselves.
//!
//! The model's own `step` is run by the enumerator, and `equation` gives a state's value from those
//! of the next states. A memo solves that where it can, and else value iteration.

use heatwalk_process::{Ask, Loops, Model, Objective};

use super::{printer::Lines, program::Program};

/// `$name` stands for a name that the model does not have, and `<part>` for what depends on the model.
const AS_STATE: &str = "\
def $as_state($to):
  return tuple(map(int, $to)) if isinstance($to, (list, tuple)) else (int($to),)";

const OPTIONS: &str = "\
def <decide>(items):
  global $item, $odds
  items = list(items)
  $item = choice(range(len(items)))
  $odds = 1  # a decision is no draw
  return items[$item]

def $options($state):
  # The outcomes of the move, for each item of its decision.
  def $move():
    global $item
    $item = 0
    $to = step(*$state)
    return $item, $to
  $found = {}
  for ($taken, $to), $share, $amount in $outcomes($move):
    $found.setdefault($taken, []).append(($to, $share, $amount))
  return $found.values()";

const MEMO: &str = "\
$memo = {}
def $solve(<left>$state):
  if <ends>: return <score>
  if (<left>$state) not in $memo:
    <time>
    $worths = []
    for $ways in <options>:
      $ans = 0
      <no stay>
      for $to, $share, $amount in $ways:
        $ans += <gain>
        if $to is None: continue
        <stay>
        <else>$ans += <weight>$solve(<one fewer>$as_state($to))
      <moved>
      $worths.append($ans<over leaving>)
    $memo[<left>$state] = <best>
  return $memo[<left>$state]

$starts = <starts>
$ans = sum(<weight>$solve(<steps>$as_state($to)) for $to, $share, _ in $starts)";

const ITERATION: &str = "\
$starts = <starts>
$table, $unseen = {}, [$as_state($to) for $to, _, _ in $starts]
while $unseen:
  $state = $unseen.pop()
  if $state in $table: continue
  $table[$state] = [] if <ends> else list(<options>)
  for $ways in $table[$state]:
    $unseen += [$as_state($to) for $to, _, _ in $ways if $to is not None]

def $worth($ways):
  return sum(<gain> + (0 if $to is None else <weight>$value[$as_state($to)])
             for $to, $share, $amount in $ways)

# States lead back to each other, so go round until the values settle.
# Going half way each time also settles a walk that keeps swinging.
$value = {$state: float(<first value>) for $state in $table}
while True:
  $new = dict($value)
  for $state in $table:
    if $table[$state]:
      $worths = [$worth($ways) for $ways in $table[$state]]
      $new[$state] = ($value[$state] + <best>) / 2
  $change = max(abs($new[$state] - $value[$state]) for $state in $table)
  $value = $new
  if $change <= 1e-15 * max(map(abs, $value.values())): break

$ans = sum(<weight>$value[$as_state($to)] for $to, $share, _ in $starts)";

impl Program<'_> {
    /// The paragraphs that follow the model's own functions.
    pub fn equations(&self, loops: Loops) -> Vec<Lines> {
        let (model, objective) = (self.model, self.model.objective());
        let iterates = loops == Loops::Any || loops == Loops::OneMove && self.counts_paths();
        let mut text = [AS_STATE, if objective.is_some() { OPTIONS } else { "" }]
            .into_iter()
            .chain([if iterates { ITERATION } else { MEMO }, &self.print("float($ans)")])
            .collect::<Vec<_>>()
            .join("\n\n");

        let is_done = model.has_done().then_some("done(*$state)");
        let ends =
            Vec::from_iter([self.steps.map(|_| "$left == 0"), is_done].into_iter().flatten());
        let score = self.score("*$state").unwrap_or("0".into());
        let has_own_start = self.printer.names.definition("start").is_some();
        let (decide, best) = match objective {
            Some(Objective::Best) => ("best", "max($worths)"),
            Some(Objective::Worst) => ("worst", "min($worths)"),
            None => ("", "$worths[0]"),
        };
        let only = |condition: bool, text: &str| if condition { text } else { "" }.to_owned();
        let (has_end, stays) = (self.steps.is_some(), loops == Loops::OneMove);
        // With no end `score` gives 1 for every state, which is right only where the walk is done.
        let only_done_scores = model.has_done() && !model.has_score() && score == "1";
        let parts = [
            ("decide", decide.to_owned()),
            ("best", best.to_owned()),
            ("ends", if ends.is_empty() { "False".into() } else { ends.join(" or ") }),
            (
                "first value",
                if only_done_scores { "bool(done(*$state))".into() } else { score.clone() },
            ),
            ("score", score),
            (
                "options",
                objective.map_or("[$outcomes(step, *$state)]", |_| "$options($state)").into(),
            ),
            ("starts", if has_own_start { "$outcomes(start)" } else { "[(start, 1, 0)]" }.into()),
            ("weight", only(!self.counts_paths(), "$share * ")),
            (
                "gain",
                match self.ask {
                    Ask::Value => "$share * $amount",
                    Ask::Moves => "$share",
                    Ask::Paths => "0",
                }
                .into(),
            ),
            ("left", only(has_end, "$left, ")),
            ("one fewer", only(has_end, "$left - 1, ")),
            ("steps", only(has_end, &format!("{}, ", self.steps_name))),
            (
                "time",
                only(model.reads_time(), &format!("globals()['t'] = {} - $left", self.steps_name)),
            ),
            ("no stay", only(stays, "$stay = 0")),
            ("stay", only(stays, "if $as_state($to) == $state: $stay += $share")),
            ("else", only(stays, "else: ")),
            ("moved", only(stays, "# x = ans + stay * x, so x = ans / (1 - stay)")),
            ("over leaving", only(stays, " / (1 - $stay)")),
        ];
        for (name, part) in parts {
            text = text.replace(&format!("<{name}>"), &part);
        }
        let lines = self.with_fresh_names(&text);
        let paragraphs = lines.split("\n\n").map(|paragraph| {
            paragraph.lines().filter(|line| !line.trim().is_empty()).map(String::from).collect()
        });
        paragraphs.collect()
    }

    /// Replaces each `$name` by a name that the model does not have.
    pub fn with_fresh_names(&self, text: &str) -> String {
        let mut pieces = text.split('$');
        let first = pieces.next().unwrap_or_default().to_owned();
        pieces.fold(first, |done, piece| {
            let end =
                piece.find(|c: char| !c.is_ascii_alphabetic() && c != '_').unwrap_or(piece.len());
            done + &self.name(&piece[..end]) + &piece[end..]
        })
    }
}
