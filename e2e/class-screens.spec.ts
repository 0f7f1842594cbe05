// The pages of classes and tournaments, checked by axe and for overflow.
import {
  codeOf,
  endNow,
  giveName,
  makeClass,
  openProjector,
  podium,
  sample,
  start,
  student,
  tab,
  tiles,
} from './support/classroom.ts';
import { expect, test } from './support/fixtures.ts';
import { inspect } from './support/inspect.ts';
import { button, choose, heading, join, link, openCards, resign, result } from './support/steps.ts';

test('setting a class up', async ({ visit }) => {
  const teacher = await makeClass(visit);
  await expect(button(teacher, 'Copy')).toBeVisible();
  await inspect(teacher, 'class-empty');
  await tab(teacher, 'Roster');
  await teacher.getByLabel('Paste names').fill('Class list 2027\nAda Quill\nBen Ives');
  await expect(button(teacher, 'Add 2 students')).toBeVisible();
  await teacher.getByLabel('Or drop a CSV').setInputFiles(sample('moodle.csv'));
  await expect(button(teacher, 'Add 6 students')).toBeVisible();
  await inspect(teacher, 'class-roster');
  await button(teacher, 'Add 6 students').click();
  await button(teacher, 'Print passes').click();
  await inspect(teacher, 'class-passes');
  await teacher.emulateMedia({ media: 'print' });
  await expect(teacher.getByRole('listitem')).toHaveCount(6);
  await expect(teacher.getByRole('button')).toHaveCount(0);
  await teacher.emulateMedia({ media: 'screen' });
  await teacher.keyboard.press('Escape');
  await button(teacher, 'Zoë Marchetti').click();
  await teacher.getByLabel('Time, from').selectOption('2 times as long');
  await teacher.getByLabel('Name', { exact: true }).fill('Zoë March');
  await button(teacher, 'Rename').click();
  await expect(heading(teacher, 'Zoë March')).toBeVisible();
  await expect(teacher.getByLabel('Time, from').locator(':checked')).toHaveText('2 times as long');
  await inspect(teacher, 'class-pupil');
  await teacher.keyboard.press('Escape');

  await tab(teacher, 'Teams');
  await button(teacher, 'Use the roster’s groups').click();
  await button(teacher, /^Zoë March/).click();
  await teacher.getByLabel('Role').selectOption('Game Presenter');
  await teacher.keyboard.press('Escape');
  await expect(button(teacher, 'Zoë March Game Presenter')).toBeVisible();
  await inspect(teacher, 'class-teams');

  const code = await codeOf(teacher);
  const page = await student(visit, code, 'Zoë March');
  await expect(page.getByText('You Game Presenter')).toBeVisible();
  await inspect(page, 'student-in');
  const twin = await visit(`/join/${code}`);
  await giveName(twin, 'Zoë March', 'XXXXX');
  await expect(twin.getByRole('alert')).toBeVisible();
  await inspect(twin, 'student-join');
  await giveName(twin, 'Zoë March');
  await expect(button(twin, 'Use my pass')).toBeVisible();
  await inspect(twin, 'student-asking');
  await tab(teacher, 'Settings');
  await inspect(teacher, 'class-settings');
  await button(twin, 'I am someone else with that name').click();
  await expect(heading(twin, 'You’re in!')).toBeVisible();
  await link(teacher, 'My classes').click();
  await expect(heading(teacher, 'My classes')).toBeVisible();
  await inspect(teacher, 'class-list');
});

test('a rehearsal with 44 bots', async ({ visit }) => {
  test.slow();
  const teacher = await makeClass(visit);
  const projector = await openProjector(visit, teacher);
  await button(teacher, 'Rehearse with 44 bots').click();
  const page = await student(visit, await codeOf(teacher), 'Ada Quill');
  await expect(heading(projector, '45 robots here')).toBeVisible();
  await inspect(projector, 'projector-join');

  await choose(teacher, 'Tournament', 'Knockout');
  await expect(teacher.getByText(/45 students, 6 rounds\.\s+Likely to finish at/)).toBeVisible();
  await start(teacher, []);
  await expect(openCards(page).first()).toBeVisible();
  await button(teacher, 'Eyes up').click();
  await expect(heading(page, 'Eyes up!')).toBeVisible();
  await inspect(page, 'student-eyes-up');
  await inspect(teacher, 'class-knockout');
  await button(projector, 'Bracket').click();
  await inspect(projector, 'projector-bracket');
  await button(projector, 'Bracket').click();
  await button(teacher, 'Carry on').click();
  await expect(projector.getByRole('meter').first()).toBeVisible();
  await inspect(projector, 'projector-match');
  await inspect(page, 'student-game');
  await endNow(teacher);
  await expect(podium(projector)).toHaveCount(3);
  await inspect(projector, 'projector-podium');

  await tab(teacher, 'Reports');
  await inspect(teacher, 'class-marks');
  await link(teacher, '1. Tournament').click();
  await expect(teacher.getByRole('img', { name: 'Students by points' })).toBeVisible();
  await inspect(teacher, 'class-report');
  await link(teacher, /^Game 1 of/)
    .first()
    .click();
  await expect(teacher.getByRole('slider')).toBeVisible();
  await inspect(teacher, 'class-replay');
  await link(teacher, 'Back').click();
  await link(teacher, 'All marks').click();
  await link(teacher, 'Ada Quill').click();
  await inspect(teacher, 'class-student-report');
  await expect(podium(page)).toHaveCount(3);
  await inspect(page, 'student-podium');
  await tab(teacher, 'Lesson');
  await button(teacher, 'End the rehearsal').click();
  await expect(tiles(teacher)).toHaveCount(1);
  await button(teacher, 'End the lesson').click();
  await inspect(teacher, 'class-bell');
  await button(teacher, 'Yes, end the lesson').click();
  await expect(link(page, 'Join again')).toBeVisible();
  await inspect(page, 'student-out');
  await teacher.context().setOffline(true);
  await expect(teacher.getByRole('alert')).toContainText('Connection lost');
  await inspect(teacher, 'class-over-offline');
});

test('friends hold a knockout', async ({ visit }) => {
  const host = await visit();
  await link(host, 'Hold a tournament').click();
  await choose(host, 'Knockout');
  await inspect(host, 'tournament-new');
  await button(host, 'Get an invitation').click();
  const friend = await visit(await host.getByRole('textbox', { name: 'Invitation link' }).inputValue());
  await join(friend, 'Nova');
  await expect(host.getByText('2 players so far')).toBeVisible();
  await inspect(host, 'tournament-waiting');
  const watcher = await visit(host.url().replace('/tournament/', '/watch/'));
  await button(host, 'Start the tournament').click();
  await expect(watcher.getByRole('list', { name: 'Final' })).toContainText('Nova');
  await button(watcher, /^Watch/)
    .first()
    .click();
  await Promise.all([host, friend].map((page) => openCards(page).first().click()));
  await resign(friend);
  await expect(result(watcher)).toContainText('Bolt wins!');
  for (const page of [host, friend]) await expect(podium(page).first()).toContainText('Bolt');
  await expect(friend.getByRole('list', { name: 'Final' })).toContainText(/Bolt\s*won/);
  await inspect(friend, 'tournament-podium');
  await button(friend, 'Replay the final').click();
  await expect(friend.getByRole('slider')).toBeVisible();
});
