use super::Reason;
use crate::{bilingual, messages};

messages! {
    /// What a limit counts. The English follows the limit, and the Korean is the subject before it.
    #[derive(Debug, Clone, Copy, PartialEq, Eq)]
    Quantity;
    Characters => bilingual!("characters", "글자 수는"),
    Steps => bilingual!("steps", "이동 횟수는"),
    AvoidingSteps => bilingual!("self-avoiding steps", "단순 경로의 이동 횟수는"),
    SampledSteps => bilingual!("steps for an estimate", "추정할 수 있는 이동 횟수는"),
    Side => bilingual!("cells a side", "한 변의 칸 수는"),
    Metres => bilingual!("metres", "깊이(m)는"),
    Moves => bilingual!("moves", "이동의 가짓수는"),
    Boxes => bilingual!("cells and boxes", "칸과 범위의 개수는"),
    BoxCells => bilingual!("cells in all boxes", "범위에 든 칸 수의 합은"),
    Digits => bilingual!("digits, written out over one denominator", "통분한 자릿수는"),
    StepWork => bilingual!("for cells × moves", "칸 수 × 이동의 가짓수는"),
    Work => bilingual!("for cells × moves × steps", "칸 수 × 이동의 가짓수 × 이동 횟수는"),
    ExactBits => bilingual!("bits in an exact denominator", "정확한 분모의 비트 수는"),
    ExactCells => bilingual!("cells in an exact layer", "정확히 계산할 칸 수는"),
    ExactSize => bilingual!("for cells × bits of exact values", "정확한 값의 칸 수 × 비트 수는"),
    ExactWork => bilingual!(
        "for cells × moves × steps × (30 + bits / 64) of exact values",
        "정확한 값의 계산량은"
    ),
    States => bilingual!("states", "상태 수는"),
    NamedValues => bilingual!("values that are not whole numbers", "정수가 아닌 값의 가짓수는"),
    Transitions => bilingual!("transitions among the states", "상태 사이의 전이 수는"),
    TimedStates => bilingual!("pairs of a state and a step", "(상태, 단계) 쌍의 수는"),
    GraphWork => bilingual!(
        "for states and transitions × steps",
        "(상태 수 + 전이 수) × 이동 횟수는"
    ),
    Squaring => bilingual!(
        "for states³ × the binary digits of steps",
        "(상태 수)³ × (이동 횟수의 이진 자릿수)는"
    ),
    ModelOperations => bilingual!("operations over all of the states", "모델 코드의 연산 수는"),
    DrawnCells => bilingual!("cells on the board", "판의 칸 수는"),
    ExactTransitions => bilingual!("transitions with exact values", "정확히 계산할 전이 수는"),
    ExactGraphWork => bilingual!(
        "for the rough nanoseconds of exact values",
        "정확한 값의 계산량은"
    ),
    Fill => bilingual!(
        "stored entries in solving for states that lead back to each other",
        "서로 오가는 상태를 풀 때 저장하는 값의 수는"
    ),
    Elimination => bilingual!(
        "multiplications in solving for states that lead back to each other",
        "서로 오가는 상태를 푸는 곱셈의 수는"
    ),
    Decisions => bilingual!("decisions over all steps", "모든 단계의 선택 수는"),
    Rounds => bilingual!(
        "for states and transitions × rounds of improving the decisions",
        "(상태 수 + 전이 수) × 선택을 개선하는 횟수는"
    ),
    Speed => bilingual!("steps a second", "초당 단계 수는"),
    Numbers => bilingual!("numbers in a table for this scene", "표에 든 수의 개수는"),
}

impl Quantity {
    pub fn over(self, limit: u64) -> Reason {
        Reason::Over { limit, quantity: self }
    }

    pub fn check(self, amount: u64, limit: u64) -> Result<(), Reason> {
        if amount > limit { Err(self.over(limit)) } else { Ok(()) }
    }
}
