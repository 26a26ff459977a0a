// What the pages say around a lesson's own text.
export const WORDS = {
  en: {
    language: "English",
    site: "Site",
    lessons: "Lessons",
    playground: "Playground",
    open: "Open in the playground",
    lesson: (number) => `Lesson ${number}`,
    more: "More lessons",
    previous: "Previous",
    next: "Next",
  },
  ko: {
    language: "한국어",
    site: "사이트",
    lessons: "강의",
    playground: "플레이그라운드",
    open: "플레이그라운드에서 열기",
    lesson: (number) => `${number}강`,
    more: "다른 강의",
    previous: "이전 글",
    next: "다음 글",
  },
};
