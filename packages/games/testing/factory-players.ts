// A player for each Factory game. It is given a seat's view and nothing else, and works the answer out
// by itself. The banks stand for what it has learnt at school.
import { MAIL_LINES } from '../src/factory/cyber/phishing-bank.ts';
import { WASTE } from '../src/factory/eco/waste-bank.ts';
import { BODY_PARTS } from '../src/factory/science/body-bank.ts';
import { ELEMENTS } from '../src/factory/science/element-bank.ts';
import { SPACE_QUESTIONS } from '../src/factory/science/space-bank.ts';
import { SIGNS } from '../src/factory/traffic/sign-bank.ts';
import { floorTerrain, letterOf, squareName } from '../src/factory/view.ts';
import { ANAGRAMS } from '../src/factory/words/scramble-bank.ts';
import { SLIPS } from '../src/factory/words/spelling-bank.ts';
import { MEANINGS } from '../src/factory/words/vocabulary-bank.ts';
import { FACINGS, shortestPath } from '../src/grid/view.ts';

const range = (length, from = 0) => Array.from({ length }, (_, at) => from + at);
const total = (numbers) => numbers.reduce((sum, number) => sum + number, 0);
const digitsOf = (number) => [...String(number)].map(Number);
const sorted = (text) => [...text].sort().join('');
const placeOf = (letter) => letter.charCodeAt(0) - 65;
const marks = (flags) => flags.flatMap((flag, at) => (flag ? [at + 1] : [])).join(', ') || 'none';
const walk = (map, from, to) => shortestPath(floorTerrain(map), from, to);
const steps = (route) => route.map((way) => 'URDL'[FACINGS.indexOf(way)]).join('');
const choicesOf = (length, options) =>
  range(length).reduce((rows) => rows.flatMap((row) => options.map((option) => [...row, option])), [[]]);

/** A puzzle with no answer, or with two, fails here. */
function only(answers) {
  if (new Set(answers).size !== 1) throw new Error(`Expected one answer, and found: ${answers}`);
  return answers[0];
}

function match({ things, meanings, partners }, meaningOf) {
  const at = partners.indexOf(null);
  return `${at + 1} ${letterOf(meanings.indexOf(meaningOf(things[at])))}`;
}

function isSensible(terms) {
  const gaps = terms.slice(1).map((term, at) => term - terms[at]);
  const factor = gaps[1] / gaps[0];
  return [
    (gap, at) => gap - gaps[at - 1] === gaps[1] - gaps[0],
    (gap, at) => gap === gaps[at - 1] * factor && Number.isInteger(factor),
    (gap, at) => gap === gaps[at - 2],
    (gap, at) => gap === terms[at - 1] && gaps[1] === terms[0],
  ].some((rule) => gaps.every((gap, at) => at < 2 || rule(gap, at)));
}

function fillGap(terms) {
  const candidates = range(3 * Math.max(...terms) + 20);
  return only(candidates.filter((guess) => isSensible(terms.map((term) => term ?? guess))));
}

function fitsClue(code, clue) {
  const digits = digitsOf(code);
  const number = Number(/\d+/.exec(clue));
  const places = ['first', 'middle', 'last'].flatMap((place, at) =>
    clue.includes(place) ? [digits[at]] : [],
  );
  if (/odd|even/.test(clue)) return clue.includes('odd') === (code % 2 === 1);
  if (/below|above/.test(clue)) return clue.includes('below') ? code < number : code > number;
  if (clue.includes('largest')) return Math.max(...digits) === number;
  return total(places.length > 0 ? places : digits) === number;
}

export function pegCounts(row, code) {
  const left = [...code].filter((peg, at) => peg !== row[at]);
  const exact = code.length - left.length;
  for (const peg of [...row].filter((guessed, at) => guessed !== code[at]))
    if (left.includes(peg)) left.splice(left.indexOf(peg), 1);
  return { exact, near: code.length - exact - left.length };
}

/** Each is given the board, an object for its own notes, and dice. */
export const players = {
  vault({ clues, hasMoreClues, guesses }) {
    if (hasMoreClues) return 'clue';
    const left = range(900, 100).filter(
      (code) =>
        clues.every((clue) => fitsClue(code, clue)) &&
        guesses.every((guess) => (guess.outcome === 'higher' ? code > guess.code : code < guess.code)),
    );
    return left[left.length >> 1];
  },
  mars: ({ tasks, ticked }) => tasks.at(-1).checklist[ticked] ?? 'done',
  kaprekar({ chain, offer }) {
    const rising = sorted(chain.at(-1) ?? '');
    return rising ? [...rising].reverse().join('') - rising : offer;
  },
  'missing-number': ({ terms }) => fillGap(terms),
  sprint({ sum }) {
    const [a, sign, b] = sum.split(' ');
    return { '+': +a + +b, '−': a - b, '×': a * b, '÷': a / b }[sign];
  },
  elements({ asks, known }) {
    const { symbol, names } = only(
      ELEMENTS.filter((element) => [element.symbol, ...element.names].includes(known)),
    );
    return asks === 'name' ? names.at(-1) : symbol;
  },
  space: ({ question }) => SPACE_QUESTIONS.find((item) => item.question === question).answers[0],
  body: (board) => match(board, ({ name }) => BODY_PARTS.find((part) => part.name === name).job),
  treasure({ side, holes }) {
    const cells = choicesOf(2, range(side)).map(([row, col]) => ({ row, col }));
    const left = cells.filter(({ row, col }) =>
      holes.every((hole) => {
        const [down, across] = [row - hole.row, col - hole.col];
        if (typeof hole.clue === 'number') return Math.abs(down) + Math.abs(across) === hole.clue;
        return (
          hole.clue === (down < 0 ? 'N' : down > 0 ? 'S' : '') + (across < 0 ? 'W' : across > 0 ? 'E' : '')
        );
      }),
    );
    return squareName(left[typeof holes[0]?.clue === 'string' ? left.length >> 1 : 0]);
  },
  escape({ room: { books, candles, coins, hour }, locks }) {
    const last = locks.at(-2)?.code;
    const readings = {
      Count: books + coins,
      'Add the hour': last + hour,
      Double: 2 * last,
      'Add ten': last + 10 * candles,
      Multiply: last * candles,
      'Add up': total(digitsOf(last)) * books,
      Triple: 3 * last - coins,
    };
    return Object.entries(readings).find(([start]) => locks.at(-1).riddle.startsWith(start))[1];
  },
  cipher({ method, words, hint }) {
    const crib = /starts with (\w)/.exec(hint)?.[1];
    const shift = crib ? placeOf(words[0][0]) - placeOf(crib) : Number(/\d+/.exec(hint));
    const decode = (code) =>
      ({ numbered: code - 1, mirrored: 25 - placeOf(code), shifted: (placeOf(code) - shift + 26) % 26 })[
        method
      ];
    return words.map((word) => word.map((code) => letterOf(decode(code))).join('')).join(' ');
  },
  scramble: ({ letters }, _notes, random) =>
    random.pick(only(ANAGRAMS.filter(({ words }) => sorted(words[0]) === sorted(letters))).words),
  vocabulary: (board) => match(board, (word) => MEANINGS.find(([known]) => known === word)[1]),
  spelling: ({ words }, _notes, random) =>
    random.pick(only(SLIPS.filter((slip) => words.includes(slip.words[slip.at]))).spellings),
  passwords({ sample }) {
    const bare = sample.replaceAll('@', 'a').replaceAll('0', 'o').replaceAll('3', 'e');
    const isGuessable =
      /password|letmein|welcome|iloveyou|football/.test(bare) ||
      /^(qwerty|123456|abcdef)|^(...)\2+$/.test(sample);
    return isGuessable || sample.length < 10 ? 'weak' : sample.length < 15 ? 'fair' : 'strong';
  },
  binary: ({ known }) => (typeof known === 'string' ? parseInt(known, 2) : known.toString(2)),
  phishing: ({ lines, domain }) =>
    marks(
      lines.map(({ text }) => {
        const host = /(?:@|\/\/)([^/]+)/.exec(text)?.[1];
        return host ? host !== domain : MAIL_LINES.find((line) => line[1] === text)[2];
      }),
    ),
  maze: ({ map, at, key, goal }) => steps(walk(map, at, key ?? goal))[0],
  // Walked from the other end, which often finds another of the shortest routes.
  'shortest-path': ({ map, start, goal }) =>
    walk(map, goal, start)
      .reverse()
      .map((way) => 'DLUR'[FACINGS.indexOf(way)])
      .join(' '),
  navigator({ map, start, goal, facing }) {
    const ways = [facing, ...walk(map, start, goal)].map((way) => FACINGS.indexOf(way));
    return ways
      .slice(1)
      .map((way, at) => ['F', 'RF', 'LLF', 'LF'][(way - ways[at] + 4) % 4])
      .join('');
  },
  budget: ({ list, shelf }) =>
    list
      .flatMap(({ good, count }) => {
        const packs = shelf.filter((pack) => pack.good === good);
        const sumOf = (amounts, field) => total(amounts.map((amount, at) => amount * packs[at][field]));
        const [best] = choicesOf(3, range(count + 1))
          .filter((amounts) => sumOf(amounts, 'count') >= count)
          .sort((one, other) => sumOf(one, 'cents') - sumOf(other, 'cents'));
        return best.flatMap((amount, at) => Array(amount).fill(shelf.indexOf(packs[at]) + 1));
      })
      .join(' '),
  prices({ lines, percentOff, coupon }, _notes, random) {
    const amount =
      ((total(lines.map(({ count, cents }) => count * cents)) * (100 - percentOff)) / 100 - coupon) / 100;
    return random.pick([amount.toFixed(2), amount.toFixed(2).replace('.', ','), `$${amount}`, `${amount} €`]);
  },
  inventory: ({ shelves }) =>
    marks(shelves.map(({ stock, delivered, sold, found }) => stock + delivered - sold !== found)),
  // The bots tend to go where their rival last went.
  penalty({ kicks }, _notes, random) {
    const last = kicks.at(-1);
    return kicks.length % 2
      ? last.shot
      : random.pick(['LEFT', 'MIDDLE', 'RIGHT'].filter((side) => side !== last?.dive));
  },
  basketball: ({ before, shots }) =>
    before +
    total(
      shots.map(({ zone, made }) => made * (zone.includes('free') ? 1 : zone.includes('inside') ? 2 : 3)),
    ),
  league({ table, match: result }) {
    const merit = ({ points, scored, conceded }) => 100 * points + scored - conceded;
    if (!result) return only(table.filter((row) => merit(row) === Math.max(...table.map(merit)))).team;
    const earned = [
      [0, 3],
      [1, 1],
      [3, 0],
    ][Math.sign(result.goals[0] - result.goals[1]) + 1];
    return result.teams
      .map((team, side) => table.find((row) => row.team === team).points + earned[side])
      .join('-');
  },
  signals: ({ light, hazard }) =>
    light === 'red' || ['walker', 'ambulance'].includes(hazard)
      ? 'stop'
      : light === 'amber' || hazard
        ? 'slow'
        : 'go',
  signs: (board) =>
    match(board, ({ frame, mark }) => only(SIGNS.filter((sign) => sign[0] === frame && sign[1] === mark))[3]),
  route({ rows, cols, roads, saves }) {
    const best = { A: { cost: 0, way: 'A' } };
    for (const { ends, [saves]: cost } of range(rows * cols).flatMap(() => roads)) {
      for (const [from, to] of [ends, [ends[1], ends[0]]]) {
        if (best[from]?.cost + cost <= (best[to]?.cost ?? Infinity))
          best[to] = { cost: best[from].cost + cost, way: `${best[from].way}-${to}` };
      }
    }
    return best[letterOf(rows * cols - 1)].way;
  },
  waste: ({ item }) => WASTE.find(([name]) => name === item)[1],
  water({ days, tank, capacity, goal, chosen }, notes) {
    const lasts = (plan) =>
      days.reduce(
        (left, { ways, rain }, day) =>
          left < ways[plan[day] - 1].litres
            ? -Infinity
            : Math.min(capacity, left - ways[plan[day] - 1].litres + rain),
        tank,
      ) >= 0;
    notes.plan ??= choicesOf(7, [1, 2, 3]).find((plan) => total(plan) >= goal && lasts(plan));
    return notes.plan[chosen.length];
  },
  farm({ readings, rules }) {
    const holds = (when, values) =>
      [...when.matchAll(/(night|soil|rain) is (below|above) (\d+)/g)].every(([, name, way, limit]) =>
        way === 'below' ? values[name] < limit : values[name] > limit,
      );
    const orders = choicesOf(3, [0, 40, 55, 100]).map(([soil, rain, night]) => {
      const values = {
        soil: readings.soil ?? soil,
        rain: readings.rain ?? rain,
        night: readings.temperature ?? night,
      };
      return rules.find(({ when }) => holds(when, values)).order;
    });
    return new Set(orders).size > 1 ? 'measure' : orders[0];
  },
  patterns({ kind, items }) {
    if (kind === 'number') return fillGap([...items.map(Number), null]);
    if (kind === 'letter')
      return letterOf(placeOf(items.at(-1)) + placeOf(items.at(-2)) - placeOf(items.at(-3)));
    const periods = range(items.length >> 1, 1).filter((period) =>
      items.every((item, at) => item === items[at % period]),
    );
    return only(periods.map((period) => items.at(-period)));
  },
  memory({ faces, turned }, notes) {
    const seen = (notes.seen = faces.map((face, card) => face ?? notes.seen?.[card] ?? null));
    const inPlay = range(faces.length).filter((card) => faces[card] === null || turned.includes(card));
    const twinOf = (card) =>
      inPlay.find((other) => other !== card && seen[card] && seen[other] === seen[card]);
    const known = turned.length === 1 ? twinOf(turned[0]) : inPlay.find((card) => twinOf(card) !== undefined);
    return (known ?? seen.indexOf(null)) + 1;
  },
  'color-code'({ palette, length, guesses }, notes, random) {
    const last = guesses.at(-1);
    notes.left ??= choicesOf(length, [...palette]);
    notes.left = notes.left.filter((code) => {
      const counts = last && pegCounts(last.row, code);
      return !last || (counts.exact === last.exact && counts.near === last.near);
    });
    return random.pick(notes.left).join('');
  },
};

/** For the games in which a bot's guesses are too good to lose with. */
export const blunderers = {
  mars: () => 'skip',
  kaprekar: ({ offer }) => offer,
  league: () => '99 99',
  maze: ({ map, at, start }) => steps(walk(map, at, start))[0] ?? (map[0][1] === '.' ? 'R' : 'D'),
  navigator: () => 'L',
  signals: () => 'go',
  prices: () => '0',
};
