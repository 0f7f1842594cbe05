const LONGEST_HEADING = 200;

/** A heading's letters and digits alone, less anything in brackets. */
export function headingKey(heading: string): string {
  return heading
    .slice(0, LONGEST_HEADING)
    .replace(/\([^)]*\)/g, '')
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}
