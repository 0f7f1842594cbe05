import type { Pupil } from '@tiny-robots/classroom/view';

/** Absent students are left out, and so never count as 0. */
export function scoresIn(
  activity: number,
  pupils: readonly Pupil[],
): { scores: number[]; best: number; mean: number } {
  const scores = pupils.flatMap(({ student }) => student.marks[activity]?.score ?? []);
  const mean = scores.reduce((sum, score) => sum + score, 0) / (scores.length || 1);
  return { scores, best: Math.max(0, ...scores), mean };
}

const BANDS = 10;

/** How many scored what: by score where there are few, and otherwise in equal bands. */
export function spreadOf(scores: readonly number[]): { label: string; count: number }[] {
  const distinct = [...new Set(scores)].sort((first, second) => first - second);
  const between = (from: number, to: number): number =>
    scores.filter((score) => score >= from && score < to).length;
  if (distinct.length <= BANDS)
    return distinct.map((score, index) => ({
      label: `${score}`,
      count: between(score, distinct[index + 1] ?? Infinity),
    }));
  const [low, high] = [Math.floor(Math.min(...distinct)), Math.max(...distinct)];
  const width = Math.floor((high - low) / BANDS) + 1;
  return Array.from({ length: Math.floor((high - low) / width) + 1 }, (_, band) => {
    const from = low + band * width;
    return { label: `${from}+`, count: between(from, from + width) };
  });
}
