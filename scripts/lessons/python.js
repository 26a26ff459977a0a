// Colours a Python listing.
const KEYWORDS = "and|break|class|continue|def|elif|else|for|from|if|import|in|not|or|return|while";
const TOKEN = new RegExp(`(?<comment>#.*)|(?<literal>"[^"]*"|\\b\\d[\\d.]*)|\\b(?<keyword>${KEYWORDS})\\b`, "g");

/** The listing as HTML, with a span around each comment, literal and keyword. */
export function highlight(code) {
  const escaped = code.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  return escaped.replace(TOKEN, (text, ...rest) => {
    const [kind] = Object.entries(rest.at(-1)).find(([, matched]) => matched);
    return `<span class="${kind}">${text}</span>`;
  });
}
