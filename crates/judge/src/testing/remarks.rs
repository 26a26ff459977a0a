//! What is known of a failure that none of the usual bugs explains.

use heatwalk_base::{Bilingual, bilingual};

use super::{Judgement, evidence::Sample, trial::Trial};

pub(super) fn on(failing: &Trial, trials: &[Trial], samples: &[Sample]) -> Vec<Bilingual> {
    let mut remarks = Vec::new();
    let mut say = |holds: bool, remark| remarks.extend(holds.then_some(remark));
    let is_wrong = failing.verdict == Judgement::Wrong;
    let (found, wanted) = (failing.words.len(), failing.cases.len());
    say(
        is_wrong && found != wanted,
        bilingual!(
            "The judge reads one number for each case, {wanted} in all, and the output has {found} words.",
            "케이스마다 수를 하나씩, 모두 {wanted}개 출력해야 하는데 {found}개를 출력했어요."
        ),
    );
    say(
        is_wrong && found == wanted && failing.words.iter().any(Option::is_none),
        bilingual!(
            "The output is not a plain decimal, which is all that the judge reads.",
            "채점기는 소수만 읽는데, 출력이 소수가 아니에요."
        ),
    );

    let wrong = || {
        samples
            .iter()
            .filter(|own| !own.is_right)
            .filter_map(|own| Some((own.got?.value, own.question.truth)))
    };
    say(
        wrong().any(|(got, _)| got > 1.0 + 1e-6),
        bilingual!(
            "It gives a chance above 1, so something is counted twice, or not divided.",
            "1보다 큰 확률이 나와요. 두 번 더했거나 나누지 않은 값이 있어요."
        ),
    );
    say(
        wrong().any(|(got, _)| got < 0.0),
        bilingual!(
            "It gives a chance below 0, as when a memo's -1 is read as a value, or an integer overflows.",
            "음수 확률이 나와요. 메모의 -1을 값으로 읽었거나 정수가 넘쳤을 수 있어요."
        ),
    );
    say(
        wrong().any(|(got, _)| got.is_nan()),
        bilingual!(
            "It gives NaN, as when 0 is divided by 0, or a place that was never set is read.",
            "NaN이 나와요. 0을 0으로 나눴거나 채우지 않은 칸을 읽었을 수 있어요."
        ),
    );
    let has_several = wrong().count() > 2;
    say(
        has_several && wrong().all(|(got, truth)| (0.0..truth).contains(&got)),
        bilingual!(
            "Every wrong answer is too low, so some walks that succeed are left out.",
            "틀린 답이 모두 정답보다 작아요. 성공하는 경우를 빠뜨리고 있어요."
        ),
    );
    say(
        has_several && wrong().all(|(got, truth)| got > truth && got <= 1.0),
        bilingual!(
            "Every wrong answer is too high, so some walks that fail are counted.",
            "틀린 답이 모두 정답보다 커요. 실패하는 경우까지 세고 있어요."
        ),
    );

    let steps = |trial: &Trial| trial.failing_case().extent().1;
    let first =
        trials.iter().filter(|own| own.verdict != Judgement::Passed).map(steps).min().unwrap_or(0);
    say(
        failing.verdict != Judgement::Slow && trials.iter().any(|own| steps(own) + 1 == first),
        bilingual!(
            "Every input with fewer than {first} steps is right, so step {first} is the first that differs.",
            "{first}단계보다 짧은 입력은 모두 맞아요. {first}단계에서 처음 달라져요."
        ),
    );
    let is_slow = failing.verdict == Judgement::Slow;
    say(
        is_slow && failing.size() < 12,
        bilingual!(
            "It does not end even on a tiny input. Look for an endless loop, or for a read of more input than there is.",
            "아주 작은 입력에서도 끝나지 않아요. 무한 반복이 있거나, 없는 입력을 더 읽으려는 것일 수 있어요."
        ),
    );
    say(
        is_slow && failing.size() >= 12 && trials.len() > 1,
        bilingual!(
            "Every input before this one was answered rightly, so it may only be slow.",
            "이 입력 전까지는 모두 맞았어요. 느리기만 한 것일 수 있어요."
        ),
    );
    remarks
}
