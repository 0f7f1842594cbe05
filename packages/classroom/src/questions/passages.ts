export interface Passage {
  kind: 'words' | 'code' | 'block';
  text: string;
}

const FENCED = /```(?:[\w+-]*\n)?([^]*?)```|`([^`\n]+)`/;
/** A line that is indented, assigns, calls, or opens a Python block. */
const LINE_OF_CODE =
  /^\s+\S|^[\w.[\]]+ *[-+*/]?= *\S|^[\w.]+\(.*\)$|^(def|class|for|while|if|try)\b.*:$|^(import|from) \w|^>>>/;

/** Splits a text into words and code. Code is what stands in backticks, or lines that can be nothing else. */
export function passagesOf(text: string): Passage[] {
  const passages: Passage[] = [];
  for (let rest = text; rest;) {
    const found = FENCED.exec(rest);
    passages.push(...bareLines(rest.slice(0, found?.index), text.includes('\n') && !FENCED.test(text)));
    if (!found) break;
    const [all, block, inline] = found;
    passages.push(
      inline
        ? { kind: 'code', text: inline }
        : { kind: 'block', text: (block ?? '').replace(/^\n|\n$/g, '') },
    );
    rest = rest.slice(found.index + all.length);
  }
  return passages.filter((passage) => passage.text.trim() || passage.text === ' ');
}

/** Imported questions have no backticks, so their program is all from its first line of code to its last. */
function bareLines(text: string, mayHoldCode: boolean): Passage[] {
  const lines = text.split('\n');
  const isCode = (line: string): boolean => mayHoldCode && LINE_OF_CODE.test(line);
  const [first, last] = [lines.findIndex(isCode), lines.findLastIndex(isCode)];
  if (first < 0) return [{ kind: 'words', text }];
  return [
    { kind: 'words', text: lines.slice(0, first).join('\n') },
    { kind: 'block', text: lines.slice(first, last + 1).join('\n') },
    { kind: 'words', text: lines.slice(last + 1).join('\n') },
  ];
}
