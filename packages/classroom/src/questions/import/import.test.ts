import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import writeExcelFile from 'write-excel-file/node';
import {
  guessQuestionLayout,
  questionsAsCsv,
  questionsFromFile,
  questionsFromText,
  readTable,
} from './index.ts';

const sample = (name) => readFileSync(new URL(`../../../testing/questions/${name}`, import.meta.url), 'utf8');

async function read(content, chance = () => 0) {
  const file = await questionsFromFile(new Uint8Array(Buffer.from(content)));
  return 'sheet' in file ? readTable(file.sheet, guessQuestionLayout(file.sheet), chance) : file;
}

const gist = ({ questions }) =>
  questions.map(({ text, choices, correct, accepted }) =>
    [text, correct.map((place) => choices[place]), accepted].flat(),
  );
const separatedBy = (separator) => (text) =>
  text.replace(/"[^"]*"|,/g, (part) => (part === ',' ? separator : part));

const FUNCTION = ['Which word defines a function?', 'def'];
const EXPECTED = {
  'blooket.csv': [
    FUNCTION,
    ['Which are whole numbers, in Python?', '3', '-2'],
    ['What is printed?\nfor n in range(2):\n    print(n, end="")', '01'],
    ['Who made Python? (surname)', 'van Rossum', 'Rossum'],
  ],
  'gimkit.csv': [FUNCTION, ['What is len("café")?', '4'], ['Which is a list?', '[1, 2]']],
  'aiken.txt': [
    FUNCTION,
    ['What is printed?\na = [1]\na.append(2)\nprint(len(a))', '2'],
    ['Is “café” four letters long?', 'Yes'],
  ],
};

describe.each(Object.keys(EXPECTED))('%s', (file) => {
  test.each([
    ['as it is', (text) => text],
    ['with semicolons', separatedBy(';')],
    ['with tabs', separatedBy('\t')],
    ['with spaces after commas', separatedBy(', ')],
    ['from Windows', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
    ['with carriage returns', (text) => text.replaceAll('\n', '\r')],
    ['under a title', (text) => `Loops quiz\nYear 7\n\n${text}\n\n`],
    [
      'with its keywords in another case',
      (text) =>
        text.replace(/ANSWER|Answer|Question|typing/g, (word) =>
          word === 'ANSWER' ? 'answer' : word.toUpperCase(),
        ),
    ],
  ])('%s', async (_how, save) => expect(gist(await read(save(sample(file))))).toEqual(EXPECTED[file]));
});

test('a Kahoot workbook, with its instructions, numbered empty rows and numbers as fractions', async () => {
  const answers = [1, 2, 3, 4].map((number) => `Answer ${number} - max 75 characters`);
  const rows = [
    [],
    [null, 'Quiz template'],
    [null, 'Add questions, at least two answer alternatives, time limit and choose correct answers.'],
    ...Array(4).fill([]),
    [
      null,
      'Question - max 120 characters',
      ...answers,
      'Time limit (sec) – 5, 10, 20, 30',
      'Correct answer(s) - choose at least one',
    ],
    [1, 'What is 0.1 + 0.2, rounded?', 0.1 + 0.2, 0.4, null, null, 20, 1],
    [2, 'Which are odd?', 1, 2, 3, null, '30.0', 1.3],
    [3, 'Which is last?', 'a', null, 'c', null, 5, '3.0'],
    [4],
  ];
  const result = await read(await writeExcelFile(rows).toBuffer());
  expect(gist(result)).toEqual([
    ['What is 0.1 + 0.2, rounded?', '0.3'],
    ['Which are odd?', '1', '3'],
    ['Which is last?', 'c'],
  ]);
  expect([result.questions.map(({ line, seconds }) => [line, seconds]), result.skipped]).toEqual([
    [
      [9, 20],
      [10, 30],
      [11, 5],
    ],
    [],
  ]);
});

test('a workbook’s numbers read as they are shown, and a date is reported', async () => {
  const shownAs = (format, value) => ({ type: value.constructor, format, value });
  const rows = [
    ['Question', 'Answer 1', 'Answer 2', 'Time', 'Correct'],
    ['Half?', shownAs('0%', 0.5), shownAs('0.0%', 0.125), 20, '1,2'],
    ['Price?', shownAs('[$£-809]#,##0.00', 1250.5), 3, shownAs('0.00', 20), shownAs('0.00', 1)],
    ['Fraction?', shownAs('# ??/??', 0.75), shownAs('000', 7), 20, '1,2'],
    ['Dated?', shownAs('d-mmm', new Date(0)), 3, 20, 1],
  ];
  const result = await read(await writeExcelFile(rows).toBuffer());
  expect(gist(result)).toEqual([
    ['Half?', '50%', '12.5%'],
    ['Price?', '£1,250.50'],
    ['Fraction?', '3/4', '007'],
  ]);
  expect(result.skipped).toMatchObject([{ line: 5, cause: expect.stringContaining('into a date') }]);
});

test('Gimkit’s answers are shuffled, and the right one is followed', async () => {
  let lot = 1;
  const [first] = (await read(sample('gimkit.csv'), () => (lot /= 2))).questions;
  expect(first).toMatchObject({ choices: ['lambda', 'func', 'def'], correct: [2] });
});

test('a row that cannot be used is reported with its line, and the rest are kept', async () => {
  const table = await read(
    'Question,Answer 1,Answer 2,Time,Correct\nFine?,a,b,,2\nNone?,a,b,,\nFar?,a,b,,3\n,a,b,,1\nSlow?,a,b,soon,1\nOne?,a,,,1\nBy text?,a,yes,20 s,Yes',
  );
  expect(gist(table)).toEqual([
    ['Fine?', 'b'],
    ['By text?', 'yes'],
  ]);
  expect(table.skipped.map(({ line, cause }) => `${line} ${cause}`).join()).toMatch(
    /3 No choice.*,4 Its right.*,5 It has no question,6 Its time.*,7 It needs two/,
  );
  const aiken = await read('One?\nA. x\nB. y\n\nTwo?\nA. x\nB. y\nANSWER: C\nThree?\nA. x\nB. y\nANSWER: A');
  expect([gist(aiken), aiken.skipped.map(({ line }) => line)]).toEqual([[['Three?', 'x']], [1, 5]]);
});

test('an answer’s number is its heading’s, wherever the column stands', async () => {
  expect(gist(await read('Correct,Answer 4,Answer 1,Question\n4,last,first,Which?'))).toEqual([
    ['Which?', 'last'],
  ]);
});

test('pasted cells keep their quotation marks, and a stray one in a file spoils no other row', async () => {
  const { sheet } = questionsFromText(
    'Question\tCorrect answer\tIncorrect answer\n"hi" twice?\t"hihi"\thihi\n"Say\n""it"""\ta\tb',
  );
  expect(gist(readTable(sheet, guessQuestionLayout(sheet), () => 0))).toEqual([
    ['"hi" twice?', '"hihi"'],
    ['Say\n"it"', 'a'],
  ]);
  expect(gist(await read('Question,Correct answer\n"Open,x\nNext,y'))).toEqual([
    ['"Open', 'x'],
    ['Next', 'y'],
  ]);
});

test('a fraction that a spreadsheet has made a date is reported', async () => {
  const half = { value: new Date(Date.UTC(2030, 0, 2)), format: 'mm/dd/yyyy' };
  const result = await read(
    await writeExcelFile([
      ['Question', 'Correct answer'],
      ['Half?', half],
      ['Two?', 2],
    ]).toBuffer(),
  );
  expect([gist(result), result.skipped]).toMatchObject([
    [['Two?', '2']],
    [{ line: 2, cause: expect.stringContaining('date') }],
  ]);
});

test('without headings nothing is guessed, and the columns can be named', async () => {
  const { sheet } = await questionsFromFile(new TextEncoder().encode('2 + 2?,4,5\n3 + 3?,6,7'));
  expect(readTable(sheet, guessQuestionLayout(sheet), () => 0).skipped).toHaveLength(2);
  expect(gist(readTable(sheet, { header: null, roles: ['question', 'right', 'wrong'] }, () => 0))).toEqual([
    ['2 + 2?', '4'],
    ['3 + 3?', '6'],
  ]);
});

test('our own file reads back the same, and holds no formula', async () => {
  const extra = {
    text: '=1+1, "really"?',
    choices: ['-1', "'-'"],
    correct: [0],
    accepted: [],
    seconds: null,
    explanation: 'Because;\nso.',
  };
  const questions = [...(await read(sample('blooket.csv'))).questions, extra];
  const csv = questionsAsCsv(questions);
  expect(csv).not.toMatch(/(^|,)"[=-]/m);
  const withoutLine = (question) => ({ ...question, line: undefined });
  expect((await read(csv)).questions.map(withoutLine)).toEqual(questions.map(withoutLine));
});

describe('the right answer is found', () => {
  const NUMBERED = 'Question,Answer 1,Answer 2,Answer 3,Answer 4,Correct';

  test.each([
    ['among choices that differ only in case', `${NUMBERED}\nWhich?,true,True,TRUE,,True`, ['True']],
    [
      'by its text, which is a number',
      `${NUMBERED}\n2 + 2?,2,3,4,5,4\nCapital?,Rome,Oslo,,,Oslo`,
      ['4', 'Oslo'],
    ],
    ['by a text that numbers no column', `${NUMBERED}\n4 × 5?,10,20,30,,20`, ['20']],
    ['by its number, though that is a text too', `${NUMBERED}\n2 + 3?,2,3,4,5,4`, ['5']],
    [
      'by its letter, though that is a text too',
      `${NUMBERED}\nFirst?,c,a,b,,B\nCity?,Rome,Oslo,,,B`,
      ['a', 'Oslo'],
    ],
    ['under lettered headings', 'Question,A,B,C,D,Correct\nCapital?,Rome,Oslo,,,B', ['Oslo']],
    [
      'as a text under lettered headings',
      'Question,Option A,Option B,Option C,Answer\n1 + 1?,2,3,4,2',
      ['2'],
    ],
    ['by its heading', 'Question,Option A,Option B,Correct\nX?,p,q,Option B\nY?,p,q,A)', ['q', 'p']],
    ['under headings that repeat', 'Question,Answer,Answer,Correct\nCapital?,Rome,Oslo,2', ['Oslo']],
  ])('%s', async (_how, file, rights) => {
    const { questions } = await read(file);
    expect(questions.map(({ choices, correct }) => correct.map((place) => choices[place]).join())).toEqual(
      rights,
    );
  });

  test('in a column that the teacher names, and the other choices stay wrong', () => {
    const layout = { header: null, roles: ['question', 'choice', 'choice', 'right'] };
    expect(gist(readTable([['1 + 1?', '2', '3', '2']], layout, () => 0))).toEqual([['1 + 1?', '2']]);
  });

  test.each([
    ['B. a tuple', ['a tuple']],
    ['B (a tuple)', ['a tuple']],
    ['b - a tuple', ['a tuple']],
    ['A, C', ['a list', 'a set']],
    ['A and B.', ['a list', 'a tuple']],
  ])('in Aiken’s “ANSWER: %s”', async (answer, rights) => {
    const file = `Quiz (Year 7)\n\nWhich?\nA. a list\nB. a tuple\nC. a set\nANSWER: ${answer}`;
    expect(gist(await read(file))).toEqual([['Which?', ...rights]]);
  });
});

test('a program in an Aiken question keeps its empty lines', async () => {
  const text = 'What is printed?\nprint("""a\n\nb""")';
  expect(gist(await read(`${text}\n\nA. x\nB. y\nANSWER: A`))).toEqual([[text, 'x']]);
});

test('a row whose cells a typed comma has shifted is reported', async () => {
  const table = await read(
    'Question,Correct Answer,Incorrect Answer\nIn Python, which?,def,func\nFine?,a,b,',
  );
  expect([gist(table), table.skipped]).toMatchObject([
    [['Fine?', 'a']],
    [{ line: 2, cause: expect.stringContaining('comma') }],
  ]);
});

test('in Aiken, an option may wrap, and an explanation stays out of the next question', async () => {
  const { questions } = await read(
    'One?\nA. long\nand wrapped\nB. y\nANSWER: A\nExplanation: So.\n\nTwo?\nA. x\nB. y\nANSWER: B',
  );
  expect(questions).toMatchObject([
    { choices: ['long and wrapped', 'y'], explanation: 'So.' },
    { text: 'Two?', explanation: '' },
  ]);
});
