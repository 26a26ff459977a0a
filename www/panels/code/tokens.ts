// A line of a program, as tokens that a listing can colour.
import type { Language } from "../../generated/core.js";

export interface Token {
  kind: "keyword" | "number" | "string" | "comment" | "plain";
  text: string;
}

const PYTHON = {
  words: /#.*|"[^"]*"|'[^']*'|\w+|\W/g,
  comment: "#",
  keyword:
    /^(and|break|class|continue|def|elif|else|for|from|if|import|in|is|lambda|not|or|pass|return|while|yield|None|True|False)$/,
};

const WITH_BRACES = {
  words: /\/\/.*|"[^"]*"|'.'|#?\w+|\W/g,
  comment: "//",
  keyword:
    /^(#include|auto|bool|break|char|class|const|continue|double|else|for|if|int|long|namespace|new|public|return|static|struct|using|void|while)$/,
};

export function tokensOf(line: string, language: Language): Token[] {
  const { words, comment, keyword } = language === "python" ? PYTHON : WITH_BRACES;
  const kindOf = (word: string): Token["kind"] => {
    if (/^["']./.test(word)) return "string";
    if (word.startsWith(comment)) return "comment";
    if (/^\d/.test(word)) return "number";
    return keyword.test(word) ? "keyword" : "plain";
  };
  return (line.match(words) ?? []).map((text) => ({ kind: kindOf(text), text }));
}
