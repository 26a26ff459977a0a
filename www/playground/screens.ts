/** The playground has one column, as its style sheets have it. */
export const oneColumn = matchMedia("(max-width: 800px)");
