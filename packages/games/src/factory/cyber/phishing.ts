import { marksOf, quizGame, readMarks } from '../mechanics/quiz.ts';
import { MAIL_LINES } from './phishing-bank.ts';

export interface PhishingBoard {
  company: string;
  /** Where its real mail and pages come from. */
  domain: string;
  lines: { part: string; text: string }[];
  /** The easy level says how many lines are suspicious. */
  count: number | null;
}

const COMPANIES = ['Comet Books', 'Otter Pool', 'Robot Club', 'Moon Museum', 'Forest Zoo', 'Rocket Sports'];
const PARTS = ['From', 'Subject', 'Message', 'Link', 'Ending'];

export const phishing = quizGame<PhishingBoard>({
  id: 'phishing',
  ask({ level, random, drawOne }) {
    const company = drawOne(COMPANIES);
    const name = company.toLowerCase().replace(' ', '');
    const domain = `${name}.example`;
    const fakes = [
      ['free-prizes4u.example', 'mega-winner99.example'],
      [`${name}-help.example`, `secure-${name}.example`],
      [domain.replace('o', '0'), `${domain}.sign-in.example`, `${name}${name.at(-1)}.example`],
    ][level] as string[];
    const count = random.between(level === 2 ? 0 : 1, 3);
    const suspicious = random.shuffled(PARTS).slice(0, count);
    const lines = PARTS.map((part) => {
      const isBad = suspicious.includes(part);
      const host = isBad ? random.pick(fakes) : domain;
      if (part === 'From' || part === 'Link')
        return {
          part,
          text: part === 'From' ? `hello@${host}` : `https://${host}`,
          warning: isBad && `is not at ${domain}`,
        };
      const [, text, warning] = random.pick(
        MAIL_LINES.filter((line) => line[0] === part && (line[2] !== undefined) === isBad),
      );
      return { part, text, warning };
    });
    const warnings = lines.flatMap(({ warning }, at) => (warning ? [`Line ${at + 1} ${warning}.`] : []));
    return {
      shown: {
        company,
        domain,
        lines: lines.map(({ part, text }) => ({ part, text })),
        count: level === 0 ? count : null,
      },
      answer: marksOf(PARTS.map((part) => suspicious.includes(part))),
      why: warnings.join(' ') || 'This one is fine: the addresses match, and it asks for nothing.',
    };
  },
  read: (text, { lines }) => readMarks(text, lines),
  guess: ({ lines }, random) => marksOf(lines.map(() => random.below(3) === 0)),
});
