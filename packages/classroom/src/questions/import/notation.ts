// How a file names the right ones among its choices: by number, by letter, or by their own text.

/** The places of the choices that a cell names, if it is read in this way. */
type Notation = (cell: string, choices: readonly string[]) => number[];

/** “1,3” may have become “1.3” in a spreadsheet, and “1” may be “1.0”. */
const byNumber: Notation = (cell) => {
  const text = cell.normalize('NFKC').replace(/^(\d)[.,]0+$/, '$1');
  if (!/^\d[\d\s,;.&+/]*$/.test(text.replace(/\band\b/gi, ','))) return [];
  return (text.match(/\d+/g) ?? []).map((number) => Number(number) - 1);
};

const byLetter: Notation = (cell) => {
  const text = cell
    .normalize('NFKC')
    .toUpperCase()
    .replace(/^(OPTION|ANSWER|CHOICE) |[.)]$/g, '');
  if (!/^[A-F]([\s,;]+[A-F])*$/.test(text)) return [];
  return (text.match(/[A-F]/g) ?? []).map((letter) => letter.charCodeAt(0) - 65);
};

/** Letter case may be all that tells two choices apart, as with `true` and `True`. */
const byText: Notation = (cell, choices) => {
  if (choices.includes(cell)) return [choices.indexOf(cell)];
  const alike = choices.flatMap((choice, place) =>
    choice.toLowerCase() === cell.toLowerCase() ? place : [],
  );
  return alike.length === 1 ? alike : [];
};

export const NOTATIONS = {
  numbered: [byNumber, byText, byLetter],
  lettered: [byLetter, byText, byNumber],
  written: [byText],
};

function fits(notation: Notation, cell: string, choices: readonly string[]): boolean {
  const places = notation(cell, choices);
  return places.length > 0 && places.every((place) => choices[place]);
}

/**
 * “4” may be the fourth choice or the one that reads “4”. It is taken as most of the file's rows can be,
 * and in a tie as the first of `likely`. A cell that names no choice gives -1.
 */
export function notationOf(rows: readonly Parameters<Notation>[], likely: readonly Notation[]): Notation {
  const rowsRead = (notation: Notation): number => rows.filter((row) => fits(notation, ...row)).length;
  const inOrder = likely.toSorted((one, other) => rowsRead(other) - rowsRead(one));
  return (cell, choices) =>
    cell ? (inOrder.find((notation) => fits(notation, cell, choices))?.(cell, choices) ?? [-1]) : [];
}
