/** The colours that a host may set, in the light theme and in the dark. */
export const COLOURS = {
  paper: ["#ffffff", "#1b1d28"],
  text: ["#1c2030", "#e9ebf3"],
  muted: ["#5c6478", "#a0a6b8"],
  line: ["#dfded9", "#373c4c"],
  empty: ["#f4f3ef", "#11131b"],
  accent: ["#1d5fd1", "#80b0ff"],
  mark: ["#00796b", "#4fe0c0"],
};
