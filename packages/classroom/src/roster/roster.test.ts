import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import writeExcelFile from 'write-excel-file/node';
import { guessLayout, previewOf, sheetFromFile, sheetFromText } from './index.ts';

const NAMES = ['Zoë Marchetti', 'José Núñez', "Ngozi O'Dell", 'Łucja Wren', 'Sam Tarn', 'Sam Tarn'];
const sample = (name) => readFileSync(new URL(`../../testing/rosters/${name}`, import.meta.url), 'utf8');
const preview = (sheet) => previewOf(sheet, guessLayout(sheet));
const fromFile = async (content) => preview(await sheetFromFile(new Uint8Array(Buffer.from(content))));
const namesOf = ({ students }) => students.map(({ name }) => name);
const separatedBy = (separator) => (text) =>
  text.replace(/"[^"]*"|,/g, (part) => (part === ',' ? separator : part));

describe.each(['plain.txt', 'moodle.csv', 'canvas.csv', 'classroom.csv'])('%s', (file) => {
  test.each([
    ['as it is', (text) => text],
    ['with semicolons', separatedBy(';')],
    ['with tabs', separatedBy('\t')],
    ['with spaces after commas', separatedBy(', ')],
    ['from Windows', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
    ['with carriage returns', (text) => text.replaceAll('\n', '\r')],
    ['with empty rows', (text) => `\n${text.replaceAll('\n', '\n\n')}`],
    ['under a title', (text) => `Class 7B, autumn term\nExported 5 January\n\n${text}`],
    ['above a total', (text) => `${text}\nTotal: 6\n`],
    ['with accents as separate marks', (text) => text.normalize('NFD')],
  ])('%s', async (_how, save) => expect(namesOf(await fromFile(save(sample(file))))).toEqual(NAMES));
});

test.each([
  'Lovell, Ada\nKerr, Bo',
  '"Lovell, Ada"\n"Kerr, Bo"',
  'NAME\nLovell, Ada\nKerr, Bo',
  'Name,,\nAda Lovell,,\n,,\nBo Kerr,,',
  '1. Ada Lovell\n2. Bo Kerr',
  'Name (first),Name (last)\nAda,Lovell\nBo,Kerr',
  '"Last Name, First Name",ID\n"Lovell, Ada",1\n"Kerr, Bo",2',
  'Students\nName\nAda Lovell\nBo Kerr',
  'Ada Lovell, Bo Kerr',
  '\u202aAda Lovell\u202c\nBo Kerr',
  'Ada\tLovell\nBo\tKerr',
  'Ada,Lovell\nBo,Kerr',
  'Ada Lovell, ada@school.example\nBo Kerr, bo@school.example',
  '17;Ada Lovell\n18;Bo Kerr',
  'sep=;\nSURNAME;first_name\nLovell;Ada\nKerr;Bo',
  'Name|Surname\nAda|Lovell\nName|Surname\nBo|Kerr',
  'Students\n\nName\tTeam\nAda Lovell\tRed\nBo Kerr\t',
])('typed as %j', (text) => expect(namesOf(preview(sheetFromText(text)))).toEqual(['Ada Lovell', 'Bo Kerr']));

test('identity columns are kept as they are, and marks are not', async () => {
  const { columns, students } = await fromFile(sample('canvas.csv'));
  expect(columns).toEqual(['Student', 'ID', 'SIS User ID', 'SIS Login ID', 'Section']);
  expect(students[0]).toMatchObject({
    line: 4,
    cells: ['Marchetti, Zoë', '4101', '00731', 'zmarchetti', 'Period 2'],
  });
  expect((await fromFile(sample('moodle.csv'))).students.map(({ group }) => group)).toEqual([
    'Red',
    'Blue',
    'Red',
    'Blue',
    'Red',
    'Blue',
  ]);
});

test('a workbook is read from the sheet that has the headings', async () => {
  const data = [['Class 7B'], [], [null, 'ID', 'Name'], [null, 4101, 'Zoë Marchetti']];
  const workbook = await writeExcelFile([
    { sheet: 'Notes', data: [['Read me']] },
    { sheet: 'Class', data },
  ]).toBuffer();
  expect((await fromFile(workbook)).students).toEqual([
    { line: 4, name: 'Zoë Marchetti', group: '', cells: ['4101', 'Zoë Marchetti'] },
  ]);
});

test('each row that cannot be used is reported with its line, and the rest are kept', async () => {
  const result = await fromFile(
    `Name,Email\nAda,a@x\n,b@x\nKerr, Bo,c@x\nAda,a@x\n${'x'.repeat(101)},d@x\nCy,e@x`,
  );
  expect(namesOf(result)).toEqual(['Ada', 'Cy']);
  expect(result.skipped.map(({ line, cause }) => `${line} ${cause}`).join()).toMatch(
    /3 .*no name,4 .*more cells.*,5 .*line 2,6 .*longer/,
  );
});

test('namesakes in one section are two students', async () => {
  expect(namesOf(await fromFile('Name,Section\nSam Lee,7B\nSam Lee,7B'))).toEqual(['Sam Lee', 'Sam Lee']);
});

test('a name may begin with a quotation mark', async () => {
  expect(namesOf(await fromFile('Name,Email\n"Bud" Kerr,b@x\nAda,a@x'))).toEqual(['"Bud" Kerr', 'Ada']);
});

test('columns can be reassigned', () => {
  const { students } = previewOf(sheetFromText('Lovell\tAda\tRed'), {
    header: null,
    roles: ['last-name', 'first-name', 'group'],
  });
  expect(students).toMatchObject([{ name: 'Ada Lovell', group: 'Red' }]);
});

test.each([
  [Buffer.from('Zoë', 'latin1'), 'CSV UTF-8'],
  ['PK\x03\x04 broken', 'not an .xlsx'],
  ['x'.repeat(6 * 2 ** 20), 'at most 5 MB'],
])('a file that would be misread is refused with the cause (%#)', async (content, cause) => {
  await expect(fromFile(content)).rejects.toThrow(cause);
});
