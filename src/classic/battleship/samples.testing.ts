const WATER = "0000000000";

/** Ships along the rows 1, 3 and 5. */
export const TOP_FLEET = ["2222022200", WATER, "2220220220", WATER, "2202020202", ...Array(5).fill(WATER)].join("");
/** Ships along the rows 6, 8 and 10. */
export const BOTTOM_FLEET = [...Array(5).fill(WATER), "2202020202", WATER, "2220220220", WATER, "2222022200"].join("");

export const mastsOf = (fleet: string) => [...fleet].flatMap((digit, cell) => (digit === "2" ? [cell] : []));

export const shotAt = (cell: number) => `STR${"ABCDEFGHIJ"[cell % 10]}${"123456789:"[Math.floor(cell / 10)]}`;
