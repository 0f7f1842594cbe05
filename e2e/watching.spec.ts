import { readFile } from 'node:fs/promises';
import { expect, test } from './support/fixtures.ts';
import {
  button,
  card,
  expectMeter,
  heading,
  link,
  result,
  scripted,
  strangers,
  THROWN_GAME,
} from './support/steps.ts';

test('a replay steps, scrubs, plays, reviews and downloads, but only after the end', async ({
  visit,
  connect,
  server,
}) => {
  const { room, sessions } = await scripted(connect, THROWN_GAME.slice(0, -1));
  const page = await visit(`/replay/${room}`);
  await expect(heading(page, 'This match is not over')).toBeVisible();
  await expect(heading(page, 'Review')).toBeHidden();
  await sessions[1].play({ type: 'move', move: 'Jab' });
  await server.restart();
  await page.reload();

  await expectMeter(page, 'Bolt’s shield', 10);
  await button(page, 'Step forward').click();
  await page.keyboard.press('ArrowRight');
  await expect(page.getByRole('status', { name: 'This step' })).toContainText('Nova hit for 3 with Jab.');
  await button(page, 'Step back').click();
  await expectMeter(page, 'Bolt’s shield', 10);
  await page.getByRole('slider').fill('4');
  await expectMeter(page, 'Bolt’s shield', 3);
  await button(page, 'Play').click();
  await expect(page.getByText('Nova wins!')).toBeVisible();
  await expect(button(page, 'Play')).toBeVisible();
  await expect(
    page.getByRole('img', { name: 'Shield by turn: Bolt from 10 to 0; Nova from 10 to 5' }),
  ).toBeVisible();

  await button(page, /Bolt had a won game, but chose to play Guard Tap\. Better: play Jab/).click();
  await expect(card(page, 'Guard Tap')).toContainText('Played');
  await expect(card(page, 'Jab')).toContainText('Better');

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download JSON').click(),
  ]);
  const saved = JSON.parse(await readFile(await download.path(), 'utf8'));
  expect(saved).toMatchObject({ room, game: 'arena', outcome: { winner: 1, reason: 'knockout' } });
  expect(saved.events.flatMap((event) => event.result?.move ?? [])).toEqual(THROWN_GAME);
});

test('the live list shows quick matches and no others', async ({ visit, connect }) => {
  await scripted(connect, ['Jab']);
  const page = await visit('/live');
  await expect(heading(page, 'No live matches')).toBeVisible();
  const { title, room } = await strangers(connect);
  await expect(link(page, / vs /)).toHaveText([title]);
  await link(page, title).click();
  await expect(page).toHaveURL(`/watch/${room}`);
  await expect(page.getByRole('group', { name: 'Moves to pick' })).toBeVisible();
});

test('the channel waits for a match, follows it to its end and moves on', async ({ visit, connect }) => {
  const page = await visit('/channel');
  await expect(heading(page, 'Waiting for the next match')).toBeVisible();
  const first = await strangers(connect);
  await expect(heading(page, first.title)).toBeAttached();
  const second = await strangers(connect);
  await first.sessions[0].play({ type: 'resign' });
  await expect(result(page)).toContainText('resigned');
  await expect(heading(page, second.title)).toBeAttached();
  await expect(page).toHaveURL('/channel');
});
