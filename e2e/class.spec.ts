import { BIN } from '@tiny-robots/server/process';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import writeExcelFile from 'write-excel-file/node';
import {
  codeOf,
  endNow,
  giveName,
  makeClass,
  manage,
  openProjector,
  overhear,
  podium,
  sample,
  start,
  student,
  tab,
  tile,
  tiles,
  typeCode,
  you,
} from './support/classroom.ts';
import { expect, test } from './support/fixtures.ts';
import { NEXT_HOST_NAME } from './support/host.ts';
import { button, heading, history, link, openCards, resign, result, roomOf } from './support/steps.ts';

const NAMES = ['Zoë Marchetti', 'José Núñez', "Ngozi O'Dell"];

async function report(teacher, label) {
  await tab(teacher, 'Reports');
  const [download] = await Promise.all([teacher.waitForEvent('download'), button(teacher, label).click()]);
  return readFileSync(await download.path());
}

test('two lessons, from the roster to the report, the second at another address', async ({
  visit,
  server,
}) => {
  test.slow();
  const teacher = await makeClass(visit);
  expect(await teacher.evaluate(() => isSecureContext)).toBe(false);
  await tab(teacher, 'Roster');
  await teacher.getByLabel('Or drop a CSV').setInputFiles(sample('canvas.csv'));
  await expect(teacher.getByText('Line 3: It is a gradebook’s own row')).toBeVisible();
  await teacher.getByRole('checkbox', { name: 'Sam Tarn' }).last().uncheck();
  await teacher.getByLabel('Section').selectOption('Leave out');
  await button(teacher, 'Add 5 students').click();
  await expect(heading(teacher, 'In this class: 5')).toBeVisible();
  await tab(teacher, 'Lesson');

  const projector = await openProjector(visit, teacher);
  const projected = await overhear(projector);
  const code = await codeOf(projector);
  const zoe = await student(visit, code, NAMES[0]);
  const jose = await student(visit, code, 'jose nunez');
  const ngozi = await student(visit, code, NAMES[2]);
  const students = [zoe, jose, ngozi];
  const toldToNgozi = await overhear(ngozi);
  const passes = await Promise.all(students.map((page) => page.getByTestId('pass').innerText()));
  await expect(heading(projector, '3 robots here')).toBeVisible();
  await teacher.getByRole('radio', { name: 'Missing 2' }).check();
  await expect(tiles(teacher)).toContainText(['Łucja Wren', 'Sam Tarn']);
  await teacher.getByRole('radio', { name: 'All 5' }).check();

  // Two meet each other, and the third meets a bot.
  await start(teacher, ['Duels'], 'Arena: draft');
  await Promise.all(students.map((page) => openCards(page).first().click()));
  await expect(projector.getByRole('meter').first()).toBeVisible();
  await button(teacher, /^Watch José/).click();
  await expect(history(teacher).first()).toBeVisible();
  await link(teacher, 'Back').click();
  await resign(zoe);
  await expect(result(zoe)).toContainText('resigned');
  await expect(button(zoe, 'Rematch')).toHaveCount(0);
  await expect(tile(teacher, NAMES[0])).toContainText(/Finished|Ready/);
  await endNow(teacher);

  await start(teacher, ['Tournament', 'Round robin']);
  await expect(projector.getByText('Round 1 of 3')).toBeVisible();
  await endNow(teacher);
  // Nobody moved, so only the bye has a point until the teacher corrects the match.
  await teacher.getByLabel(/^Result of/).selectOption('Draw');
  await expect(podium(projector)).toHaveCount(3);
  await expect(zoe.getByText(/^You: (0\.5 points · rank 2|1 point · rank 1)$/)).toBeVisible();

  const first = `${await report(teacher, 'Download CSV')}`.trim().split('\r\n');
  expect(first[0]).toMatch(
    /^"Student","ID","SIS User ID","SIS Login ID","Name in class",.*Duels.*Tournament/,
  );
  expect(first[1]).toMatch(/^"Marchetti, Zoë","4101","00731","zmarchetti",.*,0,(0\.5,2|1,1)$/);
  expect(first[4]).toMatch(/^"Wren, Łucja",.*",,,,$/);
  expect(`${(await report(teacher, 'Download xlsx')).subarray(0, 2)}`).toBe('PK');
  await link(teacher, NAMES[0]).click();
  await link(teacher, 'Game 1 of 1. Duels').click();
  await expect(teacher.getByText(/Nobody threw away|had a won game/).first()).toBeVisible();
  await button(teacher, 'Project this').click();
  await expect(projector.getByRole('slider')).toBeVisible();
  await link(teacher, 'Back').click();

  const [onProjector, withNgozi] = [await projected(), await toldToNgozi()];
  for (const secret of ['Marchetti', 'Núñez', 'nunez', 'Wren', passes[0], passes[1]]) {
    expect(onProjector).not.toContain(secret);
    expect(withNgozi).not.toContain(secret);
  }
  for (const own of ['Ngozi', passes[2]]) {
    expect(onProjector).not.toContain(own);
    expect(withNgozi).toContain(own);
  }
  expect(onProjector).toContain('room:events');

  await tab(teacher, 'Settings');
  await button(teacher, 'My teacher’s link').click();
  const { pathname, hash } = new URL(await teacher.getByRole('textbox', { name: 'Link' }).inputValue());
  expect(onProjector + projector.url() + teacher.url()).not.toContain(hash.slice(1));
  await teacher.keyboard.press('Escape');
  await tab(teacher, 'Lesson');
  await button(teacher, 'End the lesson').click();
  await button(teacher, 'Yes, end the lesson').click();
  for (const page of students) await expect(page.getByText('this device has been signed out')).toBeVisible();
  for (const page of [teacher, projector, ...students]) await page.close();

  await server.restart();
  const nextWeek = { baseURL: `http://${NEXT_HOST_NAME}:${server.port}` };
  const again = await visit(pathname + hash, nextWeek);
  await button(again, 'Begin lesson 2').click();
  const back = [];
  for (const [index, name] of NAMES.entries()) {
    const page = await visit('/', nextWeek);
    await typeCode(page, code);
    await giveName(page, name, index === 0 ? passes[0].toLowerCase() : '');
    await expect(index === 0 ? you(page) : heading(page, `Is that you, ${name}?`)).toBeVisible();
    back.push(page);
  }
  await button(again, 'Move all 2 seats').click();
  for (const [index, page] of back.entries())
    await expect(page.getByTestId('pass')).toHaveText(passes[index]);
  await start(again, ['Practice']);
  for (const page of back) await expect(page.getByRole('meter').first()).toBeVisible();
  await endNow(again);
  const second = `${await report(again, 'Download CSV')}`.trim().split('\r\n');
  expect(second[0]).toContain('(lesson 2)');
  expect(second.map((row, index) => row.slice(0, first[index].length))).toEqual(first);
});

test('the teacher keeps order: eyes up, help, remove, let back, move and lock', async ({ visit }) => {
  const teacher = await makeClass(visit);
  const code = await codeOf(teacher);
  const name = 'Maximiliana Theodora <b>Featherstonehaugh</b>-Quill';
  const page = await student(visit, code, name);
  await start(teacher, ['Race'], 'Arena: classic');
  const clock = you(page).getByRole('timer');
  await expect(clock).toBeVisible();

  await button(teacher, 'Eyes up').click();
  await expect(heading(page, 'Eyes up!')).toBeVisible();
  await expect(page.getByRole('meter')).toHaveCount(0);
  const stopped = await clock.innerText();
  await page.goto('/');
  await typeCode(page, code);
  await expect(heading(page, 'Eyes up!')).toBeVisible();
  await expect(clock).toHaveText(stopped);
  await button(teacher, 'Carry on').click();
  await openCards(page).first().click();

  await button(page, 'Ask for help').click();
  await button(teacher, `I have helped ${name}`).click();
  await expect(button(page, 'Ask for help')).toHaveAttribute('aria-pressed', 'false');

  await manage(teacher, name, 'Remove');
  await expect(page.getByText('Your teacher has taken you out')).toBeVisible();
  await manage(teacher, name, 'Let back in');
  await expect(tile(teacher, name)).toContainText('Offline');
  await button(page, 'Try again').click();
  await expect(you(page)).toContainText(name);

  const spare = await visit(`/join/${code}`);
  await giveName(spare, name);
  await expect(teacher.getByText('in use on another device')).toBeVisible();
  await button(teacher, 'Move their seat').click();
  await expect(you(spare)).toContainText(name);
  await expect(page.getByText('Your seat has moved to another device.')).toBeVisible();

  await tab(teacher, 'Settings');
  await button(teacher, 'Lock the class').click();
  await expect(button(teacher, 'Unlock the class')).toBeVisible();
  await button(spare, /Not you\?/).click();
  await button(spare, 'Sign out and switch student').click();
  await giveName(spare, 'Someone New');
  await expect(spare.getByRole('alert')).toContainText('locked');
  expect(await spare.evaluate(() => JSON.stringify(localStorage))).not.toContain('Maximiliana');
  await button(teacher, 'Change the code').click();
  await expect(teacher.getByTestId('code')).not.toHaveText(code);
});

test('a lost link is recovered on the command line, and the class deleted', async ({ visit, server }) => {
  const lost = await makeClass(visit);
  const code = await codeOf(lost);
  const run = (...args) =>
    execFileSync(process.execPath, [BIN, ...args], {
      env: { DATA_DIR: server.dataDir, PORT: `${server.port}` },
      encoding: 'utf8',
    });
  expect(run('classes')).toMatch(new RegExp(`${code}.*Period 2 Robotics`));

  const teacher = await visit(run('host-link', code).split('\n')[0]);
  await expect(teacher.getByRole('alert')).toContainText('Students cannot reach this address');
  expect(new URL(teacher.url()).hash).toBe('');
  await expect(heading(lost, 'This needs the teacher’s link')).toBeVisible();

  await tab(teacher, 'Settings');
  await button(teacher, 'End all other links').click();
  await button(teacher, 'Yes, end them').click();
  await expect(button(teacher, 'Yes, end them')).toHaveCount(0);
  await expect.poll(() => teacher.evaluate(() => localStorage['tiny-robots:classes'])).toContain('projector');
  await link(teacher, 'My classes').click();
  await link(teacher, 'Period 2 Robotics').click();
  await tab(teacher, 'Settings');
  const room = roomOf(teacher);
  await button(teacher, 'Delete the class').click();
  await button(teacher, 'Yes, delete').click();
  await expect(heading(teacher, 'Teach a class')).toBeVisible();
  await expect(link(teacher, 'Period 2 Robotics')).toHaveCount(0);
  await teacher.goto(`/teach/${room}`);
  await expect(heading(teacher, 'There is no such class')).toBeVisible();
});

test('a whole gradebook of 300, dropped as xlsx, is read', async ({ visit }) => {
  const quizzes = Array.from({ length: 80 }, (_, quiz) => quiz);
  const rows = Array.from({ length: 300 }, (_, row) => ['Ada Quill', `ada${row}@school.example`, ...quizzes]);
  const workbook = await writeExcelFile([['Name', 'Email', ...quizzes], ...rows]).toBuffer();
  const teacher = await makeClass(visit);
  await tab(teacher, 'Roster');
  const dataTransfer = await teacher.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], 'grades.xlsx'));
      return transfer;
    },
    [...workbook],
  );
  await teacher.getByText('Or drop a CSV').dispatchEvent('drop', { dataTransfer });
  await teacher.getByText('Add 300 students').click();
  await tab(teacher, 'Lesson');
  await expect(tiles(teacher)).toHaveCount(300);
});

test('a server with a password asks for it', async ({ visit, server }) => {
  server.launch = { env: { CLASS_PASSWORD: 'chalk and cheese' } };
  await server.restart();
  const page = await visit('/teach');
  await page.getByLabel('Class name').fill('Club');
  await page.getByLabel('password').fill('wrong');
  await button(page, 'Make the class').click();
  await expect(page.getByRole('alert')).toBeVisible();
  await page.getByLabel('password').fill('chalk and cheese');
  await button(page, 'Make the class').click();
  await expect(heading(page, 'Club')).toBeVisible();
});

test('a hunt takes in a latecomer, and pauses itself when the network drops everyone', async ({ visit }) => {
  const teacher = await makeClass(visit);
  const code = await codeOf(teacher);
  const students = [await student(visit, code, NAMES[0])];
  await start(teacher, ['All together'], 'Dinosaur hunt');
  students.push(await student(visit, code, NAMES[1]));
  for (const page of students) await button(page, /Turn left/).click();

  for (const page of students) await page.goto('about:blank');
  await expect(teacher.getByText('Most of the class lost its connection')).toBeVisible();
  await expect(tiles(teacher)).toContainText(['Offline', 'Offline']);
  for (const page of students) await page.goBack();
  for (const page of students) await button(page, /Turn left/).click();
  await button(teacher, /^Watch Zoë/).click();
  await expect(teacher.getByText('dinosaurs left').first()).toBeVisible();
  await link(teacher, 'Back').click();
  await endNow(teacher);
  for (const page of students) await expect(page.getByText('You: 0 points')).toBeVisible();
});
