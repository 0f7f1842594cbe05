import { fileURLToPath } from 'node:url';
import { codeOf, makeClass, now, openProjector, overhear, student, tab } from './support/classroom.ts';
import { expect, test } from './support/fixtures.ts';
import { inspect } from './support/inspect.ts';
import { button } from './support/steps.ts';

const BLOOKET = fileURLToPath(
  new URL('../packages/classroom/testing/questions/blooket.csv', import.meta.url),
);
const question = (page) => page.getByRole('region', { name: 'Question', exact: true });
const answers = (page) => page.getByRole('list', { name: 'Answers' }).getByRole('listitem');

test('a teacher imports and edits a set, and leads the class through it', async ({ visit }) => {
  test.slow();
  const teacher = await makeClass(visit);
  await tab(teacher, 'Questions');
  await button(teacher, 'New set').click();
  await teacher.getByLabel('Title').fill('Python warm-up');
  await button(teacher, 'Import questions').click();
  await teacher.getByLabel('Paste Aiken text').fill('No answer?\nA. x\nB. y\nANSWER: C');
  await expect(teacher.getByText('Line 1: Its right answer is not one of its choices')).toBeVisible();
  await teacher.getByLabel('Or drop a CSV').setInputFiles(BLOOKET);
  await expect(button(teacher, 'Add 4 questions')).toBeVisible();
  await inspect(teacher, 'questions-import');
  await button(teacher, 'Add 4 questions').click();

  const card = (number) => teacher.getByRole('region', { name: `Question ${number}` });
  for (const number of [2, 1]) await card(number).getByRole('button', { name: 'Delete question' }).click();
  await card(1).getByLabel('Explanation').fill('`range(2)` stops before 2.');
  for (const number of [1, 2]) await card(number).getByLabel('Seconds').clear();
  await card(1).getByLabel('A is Right').uncheck();
  await button(teacher, 'Save the set').click();
  await expect(teacher.getByRole('alert')).toContainText('Question 1 is not ready. No choice is marked');
  await teacher.reload();
  await card(1).getByLabel('A is Right').check();
  await inspect(teacher, 'questions-editor');
  await button(teacher, 'Save the set').click();

  const code = await codeOf(teacher);
  const [ada, bo] = [await student(visit, code, 'Ada Lovell'), await student(visit, code, 'Bo Kerr')];
  const projector = await openProjector(visit, teacher);
  const [heardByBo, heardByProjector] = [await overhear(bo), await overhear(projector)];
  await button(teacher, 'Ask the class').click();
  await button(teacher, 'Ask the first question').click();
  await expect(question(projector).locator('code')).toHaveText('for n in range(2):\n    print(n, end="")');
  await answers(ada).getByRole('button', { name: '01' }).click();
  await expect(question(projector)).toContainText('1 of 2 answered');
  await inspect(bo, 'questions-open');
  expect(await heardByBo()).not.toMatch(/stops before|Rossum/);
  await answers(bo).getByRole('button', { name: '12' }).press('Enter');
  await expect(answers(projector)).toHaveText([/01\s+Right\s+1 chose/, /12\s+1 chose/]);
  await expect(question(ada)).toContainText('Right! You have 1 point.');
  await expect(question(bo)).toContainText('stops before 2');
  await inspect(projector, 'questions-spread');
  await inspect(ada, 'questions-right');

  await button(teacher, 'Next question').click();
  await bo.getByLabel('Your answer').fill('a bored penguin');
  await button(bo, 'Send').click();
  await expect(teacher.getByText('Bo Kerr: a bored penguin')).toBeVisible();
  await inspect(teacher, 'questions-leading');
  await button(teacher, 'Show the answer').click();
  await expect(answers(projector).first()).toContainText('van Rossum or Rossum');
  expect(await heardByProjector()).not.toContain('penguin');
  await button(teacher, 'Finish').click();
  await expect(now(teacher)).toContainText(/Python warm-up[^]*Finished[^]*Ada Lovell/);
});

test('a long question that is moved up comes first, and fits the projector', async ({ visit }) => {
  const teacher = await makeClass(visit);
  await tab(teacher, 'Questions');
  await button(teacher, 'New set').click();
  await button(teacher, 'Import questions').click();
  const choices = [...'ABCDEF'].map((letter) => `${letter}. ${letter} ${'is a long answer '.repeat(5)}`);
  const long = ['Which of these is true? '.repeat(12), ...choices, 'ANSWER: E'].join('\n');
  await teacher.getByLabel('Paste Aiken text').fill(`Short?\nA. x\nB. y\nANSWER: A\n\n${long}`);
  await button(teacher, 'Add 2 questions').click();
  await button(teacher, 'Move up').last().click();
  await button(teacher, 'Save the set').click();

  const ada = await student(visit, await codeOf(teacher), 'Ada Lovell');
  await ada.setViewportSize({ width: 360, height: 640 });
  const projector = await openProjector(visit, teacher);
  await projector.setViewportSize({ width: 1920, height: 1080 });
  await button(teacher, 'Ask the class').click();
  await button(teacher, 'Ask the first question').click();
  await expect(answers(projector).nth(5)).toBeInViewport({ ratio: 0.99 });
  await answers(ada).nth(4).click();
  await expect(ada.getByText('Right! You have 1 point.')).toBeInViewport();
  await expect(answers(projector).nth(4)).toContainText('1 chose');
  await expect(question(projector)).toBeInViewport({ ratio: 0.99 });
  await button(teacher, 'Next question').click();
  await expect(ada.getByRole('heading', { name: 'Short?' })).toBeInViewport();
});
