use super::{Code, Error, Excerpt, Location, Quantity, Refusal};
use crate::{Bilingual, bilingual, messages, text::grouped};

messages! {
    /// Why a value was refused. The English follows the key and its value in one sentence.
    #[derive(Debug, Clone, PartialEq)]
    Reason;
    UnknownKey { allowed: String } => bilingual!(
        "is not a key: this problem takes {allowed}",
        "이 문제에는 없는 키예요. 쓸 수 있는 키: {allowed}"
    ),
    MisspeltKey { meant: String } => bilingual!(
        "is not a key: did you mean {meant}?",
        "없는 키예요. {meant} 키를 쓰려던 것인가요?"
    ),
    OtherProblem { allowed: String } => bilingual!(
        "belongs to another problem: this one takes {allowed}",
        "이 문제에는 없는 키예요. 쓸 수 있는 키: {allowed}"
    ),
    Repeated => bilingual!("is given twice: keep one", "두 번 적혀 있어요. 하나만 남겨 주세요."),
    NotOneOf { allowed: String } => bilingual!(
        "is not one of {allowed}",
        "다음 중 하나여야 해요: {allowed}"
    ),
    NotWhole { least: u32, most: u32 } => bilingual!(
        "is not a whole number from {least} to {most}",
        "{least}부터 {most}까지의 정수를 적어 주세요."
    ),
    /// Its text comes from the plugins, so that the pages which have none need not download it.
    Picture(text: Bilingual) => text.clone(),
    FillNeedsNoEnd => bilingual!(
        "needs a walk with no end: set steps=inf, or use view=backward",
        "횟수 제한이 없을 때만 쓸 수 있어요. steps=inf로 하거나 view=backward를 써 주세요."
    ),
    NotSize => bilingual!(
        "is not a size: write 8, or rows by columns as in 4x3, each at least 1",
        "8 또는 4x3(행x열)처럼 1 이상의 크기를 적어 주세요."
    ),
    NotCell => bilingual!(
        "is not a cell: write row,col as in 2,3",
        "2,3처럼 행,열로 적어 주세요."
    ),
    NotBox { item: String } => bilingual!(
        "has \"{item}\", which is no cell or box: write them as in 0,0 2,3..2,7",
        "\"{item}\" 부분을 읽을 수 없어요. 0,0 2,3..2,7처럼 적어 주세요.",
        item = Excerpt(item)
    ),
    NotMove { item: String } => bilingual!(
        "has \"{item}\", which is no move: write knight, king, cross, or drow,dcol[:weight] as in 0,1:18 0,-1:20",
        "\"{item}\" 부분을 읽을 수 없어요. knight, king, cross 또는 0,1:18 0,-1:20처럼 행,열[:가중치]로 적어 주세요.",
        item = Excerpt(item)
    ),
    NotWeight { item: String } => bilingual!(
        "has \"{item}\", which is no weight: write a number that is not negative, as in 3, 0.25, 25% or 1/4",
        "\"{item}\" 부분을 읽을 수 없어요. 3, 0.25, 25%, 1/4처럼 0 이상의 수를 적어 주세요.",
        item = Excerpt(item)
    ),
    NotChance => bilingual!(
        "is not a chance from 0 to 1: write it as in 75%, 0.75 or 3/4",
        "75%, 0.75, 3/4처럼 0과 1 사이의 확률을 적어 주세요."
    ),
    NotOdds => bilingual!(
        "is not four weights: write east, west, south, north as in 10,20,30,40",
        "10,20,30,40처럼 동, 서, 남, 북 네 개의 가중치를 적어 주세요."
    ),
    AllZero => bilingual!(
        "has only weights of 0: at least one must be positive",
        "가중치가 하나는 0보다 커야 해요."
    ),
    NotRange => bilingual!(
        "is not a range of steps: write it as in 2..6, or leave it empty for all",
        "2..6처럼 범위를 적거나, 전체라면 비워 두세요."
    ),
    NotSpeed => bilingual!(
        "is not a speed: write steps a second, above 0, as in 2 or 0.5",
        "2, 0.5처럼 0보다 큰 초당 단계 수를 적어 주세요."
    ),
    NotZoom => bilingual!(
        "is not a zoom: write a factor of 1 or more, as in 4, or add a row and a column, as in 4,50,50",
        "4처럼 1 이상의 배율을 적거나, 4,50,50처럼 배율과 행, 열을 적어 주세요."
    ),
    NotGlossary => bilingual!(
        "is not a glossary: write word=name, with ; between them, as in a=wins; b=losses",
        "a=승리; b=패배처럼 '단어=이름'을 ;로 구분해 적어 주세요."
    ),
    NotScale => bilingual!(
        "is not one of layer, fixed, log, or a number above 0, as in 0.25",
        "layer, fixed, log 중 하나나 0.25처럼 0보다 큰 수를 적어 주세요."
    ),
    NotMark { item: String } => bilingual!(
        "has \"{item}\", which is no mark: write them as in 2,3; 4,0..4,7: the last row",
        "\"{item}\" 부분을 읽을 수 없어요. 2,3; 4,0..4,7: 마지막 행처럼 적어 주세요.",
        item = Excerpt(item)
    ),
    NotInput { item: String } => bilingual!(
        "has \"{item}\", which is no range: write the lower end first, as in size=3..12",
        "\"{item}\" 부분을 읽을 수 없어요. size=3..12처럼 작은 값부터 적어 주세요.",
        item = Excerpt(item)
    ),
    UnknownInput { item: String, allowed: String } => bilingual!(
        "has \"{item}\", which a reader cannot change: name some of {allowed}",
        "\"{item}\" 값은 독자가 바꿀 수 없어요. 바꿀 수 있는 것: {allowed}",
        item = Excerpt(item)
    ),
    OffBoard { rows: i32, cols: i32, base: i32, other_base: bool } => {
        let (last_row, last_col) = (rows - 1 + base, cols - 1 + base);
        let en = match rows == cols {
            true => format!("rows and columns run from {base} to {last_row}"),
            false => format!("rows run from {base} to {last_row} and columns to {last_col}"),
        };
        let (other, last) = (1 - base, rows - base);
        let hint = match (other_base, rows == cols) {
            (false, _) => Bilingual::default(),
            (true, true) => bilingual!(" (for {other} to {last}, set base={other})", " ({other}부터 세려면 base={other})"),
            (true, false) => bilingual!(" (to count from {other}, set base={other})", " ({other}부터 세려면 base={other})"),
        };
        bilingual!("is off a {rows}×{cols} board: {en}", "{rows}×{cols} 판 밖이에요. 행은 {base}~{last_row}, 열은 {base}~{last_col} 사이여야 해요.") + hint
    },
    OutOfReach { steps: u32 } => bilingual!(
        "is out of the robot's reach: east and north run from -{steps} to {steps}",
        "로봇이 닿을 수 없는 칸이에요. 동쪽과 북쪽 모두 -{steps}~{steps} 사이여야 해요."
    ),
    StartOnWall => bilingual!("is on a wall: start on another cell", "벽에서는 출발할 수 없어요."),
    NoOpenCell => bilingual!(
        "leaves no cell to start on: every one is a wall, a pit or a goal",
        "모든 칸이 벽, 구덩이, 목표라서 출발할 칸이 없어요."
    ),
    TwoKinds { row: i32, col: i32, other: &'static str } => bilingual!(
        "shares cell {row},{col} with {other}: a cell has only one kind",
        "{row},{col} 칸이 {other}에도 들어 있어요. 한 칸에는 한 종류만 둘 수 있어요."
    ),
    NotTable => bilingual!(
        "is not part of a table: give rows of numbers, or a dict",
        "표로 읽을 수 없어요. 수로 된 행이나 딕셔너리를 넣어 주세요."
    ),
    Ragged { wanted: u32, found: u32 } => bilingual!(
        "has {found} numbers, where the table's rows have {wanted}",
        "다른 행에는 수가 {wanted}개인데 여기에는 {found}개가 있어요."
    ),
    Elided => bilingual!(
        "leaves cells out: in NumPy, print a.tolist()",
        "생략된 칸이 있어요. NumPy라면 a.tolist()를 출력해 주세요."
    ),
    ElidedByFrame => bilingual!(
        "leaves cells out: in pandas, print df.to_string()",
        "생략된 칸이 있어요. pandas라면 df.to_string()을 출력해 주세요."
    ),
    ElidedByConsole => bilingual!(
        "leaves cells out: in JavaScript, print JSON.stringify(dp)",
        "생략된 칸이 있어요. JavaScript라면 JSON.stringify(dp)를 출력해 주세요."
    ),
    Over { limit: u64, quantity: Quantity } => {
        let (Bilingual { en, ko }, grouped) = (quantity.text(), grouped(*limit));
        bilingual!("is too large: the limit is {limit} {en}", "너무 커요. {ko} {grouped} 이하여야 해요.")
    },
    NeedsMemoryless => bilingual!(
        "has no such thing: a self-avoiding robot's future depends on its whole path",
        "단순 경로 로봇은 지나온 길 전체에 따라 앞날이 달라져서 이 기능을 쓸 수 없어요."
    ),
    /// A whole message about a model or a judge's input, which says where the fault is.
    Message { text: Bilingual, code: Code, location: Option<Location> } => text.clone(),
    NotVariable { item: String, allowed: String } => bilingual!(
        "has \"{item}\", which is not one of the model's variables: {allowed}",
        "\"{item}\" 이름은 모델의 변수가 아니에요. 쓸 수 있는 변수: {allowed}",
        item = Excerpt(item)
    ),
    NotAxes => bilingual!(
        "is not one or two different variables: write them as in twos,threes",
        "twos,threes처럼 서로 다른 변수를 한 개나 두 개 적어 주세요."
    ),
    NotSlice => bilingual!(
        "is not a slice: give variables their values, as in ones=2, twos=0",
        "ones=2, twos=0처럼 변수마다 값을 적어 주세요."
    ),
    NotDrawn { ranges: String } => bilingual!(
        "is not a cell of the picture: give a value on each axis, which run {ranges}",
        "그림에 없는 칸이에요. 축마다 값을 하나씩 적어 주세요. 범위: {ranges}"
    ),
    NotPrime => bilingual!(
        "is not a prime below 2^31: judges mostly ask for 998244353 or 1000000007. Only counts (ask=paths) need no prime",
        "2^31보다 작은 소수를 적어 주세요. 보통 998244353이나 1000000007을 써요. 경로의 수(ask=paths)를 셀 때만 소수가 아니어도 돼요."
    ),
    NotModulus => bilingual!(
        "is not a whole number from 2 to below 2^31",
        "2 이상이고 2^31보다 작은 정수를 적어 주세요."
    ),
    NeedsModulus => bilingual!(
        "is needed for a residue: set it to a prime, such as 998244353",
        "나머지를 구하려면 998244353 같은 소수를 적어 주세요."
    ),
    DividesDenominator => bilingual!(
        "shares a factor with the denominator of the answer, which therefore has no residue: take a prime that does not",
        "답의 분모와 서로소가 아니어서 나머지가 없어요. 분모와 서로소인 소수를 써 주세요."
    ),
    ResidueUnknown => bilingual!(
        "divides a denominator on the way, and the fractions are too large to see whether it cancels: take a larger prime",
        "계산 도중의 분모가 이 소수로 나누어떨어지는데, 분수가 너무 커서 약분되는지 알 수 없어요. 더 큰 소수를 써 주세요."
    ),
    InfiniteResidue => bilingual!(
        "gives no residue, since the answer is infinite",
        "답이 무한대라서 나머지가 없어요."
    ),
    NeedsEnd => bilingual!(
        "cannot be solved for the robot, whose board has no edge: set a number of steps",
        "로봇의 판에는 끝이 없어서 이동 횟수를 정해야 해요."
    ),
    NegativeLoop => bilingual!(
        "cannot be solved for paths that go round a loop and have negative scores: set a number of steps",
        "제자리로 돌아오는 경로에 음수 점수가 있으면 끝없이 풀 수 없어요. 이동 횟수를 정해 주세요."
    ),
    Cancels => bilingual!(
        "the model's positive and negative amounts cancel so nearly that its answer cannot be found within the limits: make the model smaller, or set fewer steps",
        "양수와 음수가 거의 상쇄되어 한도 안에서는 답을 확실히 구할 수 없어요. 모델의 크기나 이동 횟수를 줄여 주세요."
    ),
    TooClose => bilingual!(
        "two options of a decision are so nearly equal that the better one cannot be found within the limits: make the model smaller, or set fewer steps",
        "두 선택지의 값이 거의 같아서 한도 안에서는 어느 쪽이 나은지 가릴 수 없어요. 모델의 크기나 이동 횟수를 줄여 주세요."
    ),
    BoardWithoutEnd => bilingual!(
        "is too large to solve with no end: use a smaller board, or set a number of steps",
        "끝없이 풀기에는 판이 너무 커요. 더 작은 판을 쓰거나 이동 횟수를 정해 주세요."
    ),
    ScoreWithoutEnd => bilingual!(
        "cannot be solved with decisions unless only done states score: move the score to gain or done, or set a number of steps",
        "선택이 있는 모델을 끝없이 풀려면 종료 상태에만 점수가 있어야 해요. 점수를 gain이나 done으로 옮기거나 이동 횟수를 정해 주세요."
    ),
    HarmlessLoop => bilingual!(
        "cannot be solved with decisions and negative amounts, since a walk may go on for ever at no cost: make every move cost something, or set a number of steps",
        "선택과 음수 값이 있는데 비용 없이 영원히 돌 수 있어서 풀 수 없어요. 모든 이동에 비용을 두거나 이동 횟수를 정해 주세요."
    ),
    NeedsNoDecisions => bilingual!(
        "cannot be counted where a model decides: replace best or worst with choice",
        "선택이 있는 모델의 경로는 셀 수 없어요. best나 worst를 choice로 바꿔 주세요."
    ),
    NeedsModel => bilingual!(
        "has no list of states: only a model has",
        "상태 목록은 모델에만 있어요."
    ),
    NeedsPlugins => bilingual!(
        "needs heatwalk-models.js: put that file beside heatwalk.js, or load it instead",
        "heatwalk-models.js가 필요해요. heatwalk.js와 같은 폴더에 두거나, 그 파일을 대신 불러와 주세요."
    ),
}

impl Reason {
    /// The error for a key and its value.
    pub fn at(self, key: &str, value: &dyn std::fmt::Display) -> Error {
        Error(Refusal { key: key.to_owned(), value: value.to_string(), reason: self }.into())
    }
}
