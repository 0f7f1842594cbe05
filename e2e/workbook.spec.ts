import { giveName, openProjector, student } from './support/classroom.ts';
import { expect, test } from './support/fixtures.ts';
import { inspect } from './support/inspect.ts';
import { button, heading, link } from './support/steps.ts';
import { box, printedPages, row, saved, teamAtWork, turnTo } from './support/workbook.ts';

test('two teammates type in one box, one of them offline for a while, and lose nothing', async ({
  visit,
  connect,
  server,
}) => {
  const { pages, host, code } = await teamAtWork(visit, connect(), ['Ada Quill', 'Ben Okoro']);
  const [ada, ben] = pages;
  const both = async (name: string, text: string) => {
    for (const page of pages) await expect(box(page, name)).toHaveText(text);
  };
  await box(ada, 'Mission').fill('|');
  await both('Mission', '|');
  await box(ada, 'Mission').press('Home');
  await box(ben, 'Mission').press('End');
  await Promise.all([
    ada.keyboard.type('find the key', { delay: 20 }),
    ben.keyboard.type('open the door', { delay: 20 }),
  ]);
  await both('Mission', 'find the key|open the door');

  await test.step('a word that is being composed survives a teammate’s edit', async () => {
    const ime = await ben.context().newCDPSession(ben);
    await ime.send('Input.imeSetComposition', { text: 'と', selectionStart: 1, selectionEnd: 1 });
    await ada.keyboard.type('s');
    await expect(box(ada, 'Mission')).toContainText('と');
    await saved(ada);
    await ime.send('Input.imeSetComposition', { text: 'とびら', selectionStart: 3, selectionEnd: 3 });
    await ime.send('Input.insertText', { text: '扉' });
    await both('Mission', 'find the keys|open the door扉');
  });

  await test.step('offline edits are sealed, and outlast a reload and a restart', async () => {
    await ben.context().setOffline(true);
    await box(ben, 'Rules').fill('Written offline.');
    await box(ada, 'Player').fill('A locksmith');
    await saved(ada);
    const address = ben.url();
    const kept = await ben.evaluate(() =>
      Object.entries(localStorage).filter(([key]) => key.includes('draft')),
    );
    expect(kept).toHaveLength(1);
    expect(Buffer.from(kept[0][1], 'base64').includes('offline')).toBe(false);
    await ben.goto('about:blank');
    await server.restart();
    await ben.context().setOffline(false);
    await ben.goto(address);
    await both('Rules', 'Written offline.');
    await both('Player', 'A locksmith');
  });

  await test.step('the bell signs the device out, and the pass opens the workbook again', async () => {
    const { pass } = host.state.value.snapshot.view.personal[1];
    await host.play({ type: 'end-lesson', signOut: true });
    await expect(box(ben, 'Rules')).toBeHidden();
    await ben.goto(`/join/${code}`);
    await giveName(ben, 'Ben Okoro', pass);
    await link(ben, 'Open our workbook').click();
    await box(ben, 'How to win').fill('Homework');
    await saved(ben);
  });
});

test('a team draws, tests and hands in; the teacher projects, returns and accepts', async ({
  visit,
  connect,
}) => {
  const { pages, host, console } = await teamAtWork(visit, connect(), ['Ada Quill']);
  const [ada] = pages;
  await expect(ada.getByText('Focus:')).toBeVisible();
  await box(ada, 'Game name').fill('Lock <b>Pick</b>');
  await turnTo(ada, 'Class blueprint');
  await box(ada, 'Child class').fill('LockPick');
  await expect(ada.getByRole('figure', { name: 'Class diagram' })).toContainText('LockPick');

  await turnTo(ada, 'Flowchart');
  for (const [kind, text] of [
    ['a step', 'Ask'],
    ['a decision', 'Right?'],
    ['an end', 'Win'],
  ]) {
    await button(ada, `Add ${kind}`).press('Enter');
    await ada.keyboard.type(text);
  }
  await ada.getByLabel('If no, go to').selectOption('1. Ask');
  await expect(ada.getByRole('img', { name: 'Step 2: Right?; yes: step 3, no: step 1.' })).toBeVisible();
  await inspect(ada, 'workbook-flowchart');

  await turnTo(ada, 'Bug Hunter');
  await ada.getByLabel('Run against').selectOption('Vault Breaker');
  for (const [name, input] of [
    ['Normal', '427'],
    ['Wrong answer', '200'],
  ]) {
    await box(ada, `${name} Set-up`).fill('secret=427');
    await box(ada, `${name} Inputs`).fill(input);
    await row(ada, name).getByLabel('We expect').selectOption('The game is won');
  }
  await button(ada, 'Run the tests').click();
  await expect(row(ada, 'Normal')).toContainText('Pass');
  await expect(row(ada, 'Wrong answer')).toContainText(/Fail.*The code is higher than 200/s);
  await inspect(ada, 'workbook-bugs');
  await link(ada, 'Review').click();
  await button(ada, 'Hand in').click();

  const teacher = await visit(console);
  const projector = await openProjector(visit, teacher);
  const card = teacher.getByRole('list', { name: 'Teams' }).getByRole('listitem');
  await expect(card).toContainText(/Lock <b>Pick<\/b>.*Handed in/s);
  await card.getByRole('link').click();
  await button(teacher, 'Project this sheet').click();
  await expect(heading(projector, 'Idea canvas')).toBeVisible();
  await box(teacher, 'Mission').fill('Typed later');
  await saved(teacher);
  await expect(projector.getByText('Lock <b>Pick</b>').first()).toBeVisible();
  await expect(projector.getByText('Typed later')).toBeHidden();
  await button(teacher, 'Stop projecting').click();
  await expect(heading(projector, 'Idea canvas')).toBeHidden();

  await link(teacher, 'Review').click();
  await teacher.getByRole('checkbox', { name: 'The blueprint' }).check();
  await box(teacher, 'Comment for the team').fill('Add the rules.');
  await button(teacher, 'Return it for changes').click();
  const review = ada.getByRole('region', { name: 'Review' });
  await expect(review).toContainText(/Returned.*The blueprint: done.*Add the rules/s);
  await expect(review.getByRole('textbox')).toHaveCount(0);
  await inspect(teacher, 'workbook-review');
  await button(ada, 'Hand in').click();
  await expect(teacher.getByRole('region', { name: 'Review' })).toContainText('Handed in');
  await button(teacher, 'Accept the work').click();
  await expect(review).toContainText('Accepted');

  await host.play({ type: 'make-teams', by: 'random' });
  await expect(review).toContainText('In progress');
  await link(teacher, 'All workbooks').click();
  await teacher.getByLabel('Give the workbook of').selectOption({ index: 1 });
  await expect(review).toContainText('Accepted');
});

test('the examples run green, the fullest poster prints on one page, and the blank on seven', async ({
  visit,
  connect,
}) => {
  const page = await visit('/workbook?sheet=6');
  for (const game of ['Robot Rescue', 'Mission to Mars', 'Vault Breaker']) {
    await link(page, game).click();
    await expect(page.getByText('5 of 5 green')).toBeVisible();
  }
  await turnTo(page, 'Final blueprint');
  await inspect(page, 'workbook-poster');
  expect(await printedPages(page, 'poster', 'A4')).toBe(1);
  for (const format of ['A4', 'Letter']) {
    await page.evaluate(() => (window.print = () => {}));
    await button(page, 'Print a blank workbook').click();
    expect(await printedPages(page, 'blank', format)).toBe(7);
  }

  const [ada] = (await teamAtWork(visit, connect(), ['Ada Quill'])).pages;
  await turnTo(ada, 'Final blueprint');
  await expect(box(ada, 'Theme')).toBeVisible();
  for (const each of (await ada.getByRole('textbox').all()).slice(1)) await each.fill('WWW MM '.repeat(42));
  await box(ada, 'Theme').fill('W'.repeat(61));
  await expect(ada.getByRole('alert')).toContainText('up to 60 characters');
  expect(await printedPages(ada, 'fullest-poster', 'Letter')).toBe(1);
});

test('a student’s page loads Yjs only with the workbook', async ({ visit, connect, server }) => {
  const client = connect();
  const { room, code, hostToken } = await client.create({ game: 'class' });
  const page = await student(visit, code, 'Ada Quill');
  const hasYjs = async () => {
    const addresses = await page.evaluate(() =>
      performance.getEntriesByType('resource').map(({ name }) => name),
    );
    const paths = addresses
      .map((address) => new URL(address).pathname)
      .filter((path) => path.endsWith('.js'));
    const scripts = await Promise.all(paths.map(async (path) => (await fetch(server.url + path)).text()));
    return scripts.some((script) => script.includes('Yjs was already imported'));
  };
  await client.open(room, { hostToken }).play({ type: 'make-teams', by: 'random' });
  await expect(link(page, 'Open our workbook')).toBeVisible();
  expect(await hasYjs()).toBe(false);
  await link(page, 'Open our workbook').click();
  await expect(box(page, 'Mission')).toBeVisible();
  expect(await hasYjs()).toBe(true);
});
