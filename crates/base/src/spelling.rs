//! The known name that a misspelt one was probably meant to be.

/// Longer names are not compared, since that takes the square of their length.
const LONGEST: usize = 40;

/// The first of the names that are nearest to `written`, if any is near. Case and underscores do not
/// count, and a longer name may have more slips.
pub fn nearest<'a>(written: &str, names: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let letters = |name: &str| {
        Vec::from_iter(name.chars().filter(|&c| c != '_').flat_map(char::to_lowercase))
    };
    let own = letters(written);
    let near = names.into_iter().filter_map(|name| {
        let other = letters(name);
        let allowed = match own.len().max(other.len()) {
            0..=2 => 0,
            3..=6 => 1,
            7..=LONGEST => 2,
            _ => return None,
        };
        Some((slips(&own, &other), name)).filter(|&(slips, _)| slips <= allowed && name != written)
    });
    near.min_by_key(|&(slips, _)| slips).map(|(_, name)| name)
}

/// How many letters must be added, dropped, changed or swapped with a neighbour to make `b` of `a`.
fn slips(a: &[char], b: &[char]) -> usize {
    let mut table = vec![Vec::from_iter(0..=b.len())];
    for i in 1..=a.len() {
        let mut row = vec![i];
        for j in 1..=b.len() {
            let changed = table[i - 1][j - 1] + usize::from(a[i - 1] != b[j - 1]);
            let mut least = changed.min(table[i - 1][j] + 1).min(row[j - 1] + 1);
            if i > 1 && j > 1 && (a[i - 1], a[i - 2]) == (b[j - 2], b[j - 1]) {
                least = least.min(table[i - 2][j - 2] + 1);
            }
            row.push(least);
        }
        table.push(row);
    }
    table[a.len()][b.len()]
}
