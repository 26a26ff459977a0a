// What the pages say around a lesson's own text.
export const WORDS = {
  en: {
    open: "Open in the playground",
    lesson: (number) => `Lesson ${number}`,
    more: "More lessons",
    previous: "Previous",
    next: "Next",
    glossary: {},
  },
  ko: {
    open: "플레이그라운드에서 열기",
    lesson: (number) => `${number}강`,
    more: "다른 강의",
    previous: "이전 글",
    next: "다음 글",
    // A figure shows its model's variables, parameters and options by name.
    glossary: {
      coin: "동전",
      cost: "비용",
      hop: "뛰기",
      last: "최근",
      matched: "일치",
      ones: "1개 접시",
      rainy_days: "비 온 날",
      square: "칸",
      streak: "연속",
      total: "합",
      twos: "2개 접시",
    },
  },
};
