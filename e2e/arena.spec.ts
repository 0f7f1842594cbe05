import type { Locator, Page } from '@playwright/test';
import { expect, test } from './support/fixtures.ts';
import {
  button,
  card,
  duel,
  heading,
  history,
  join,
  link,
  openCards,
  resign,
  result,
  roomOf,
} from './support/steps.ts';

async function tabTo(page: Page, target: Locator) {
  await expect(target.first()).toBeVisible();
  const focused = target.and(page.locator(':focus'));
  for (let presses = 0; presses < 40 && (await focused.count()) === 0; presses++)
    await page.keyboard.press('Tab');
  await expect(focused).toHaveCount(1);
}

test('two strangers meet by quick match', async ({ visit }) => {
  const [first, second] = [await visit(), await visit()];
  await button(first, 'Quick match').click();
  await expect(heading(first, 'Looking for a rival…')).toBeVisible();
  await button(second, 'Quick match').click();
  await openCards(second).first().click();
  expect(roomOf(first)).toBe(roomOf(second));
  await expect(history(first)).toHaveText([/^\s*\w+ \w+ picked /]);
  await expect(openCards(first)).toHaveCount(7);
  await expect(first.getByRole('timer')).toHaveText(/^(30|2\d)$/);
});

test('a quick match offers a bot when nobody comes', async ({ visit }) => {
  const page = await visit();
  await button(page, 'Quick match').click();
  await expect(heading(page, 'Looking for a rival…')).toBeVisible();
  await expect(button(page, 'Medium')).toBeHidden();
  await button(page, 'Medium').click();
  await expect(openCards(page)).toHaveCount(7);
});

test('a draft is played from the home page to its result by keyboard alone', async ({ visit, connect }) => {
  const page = await visit();
  await tabTo(page, link(page, 'Invite a friend'));
  await page.keyboard.press('Enter');
  await tabTo(page, button(page, 'Get an invitation'));
  await page.keyboard.press('Enter');

  const rival = connect();
  const { room, token } = await rival.join({
    code: await page.getByTestId('code').innerText(),
    name: 'Nova',
  });
  const nova = rival.open(room, { token });
  const novaPlays = async () => {
    for (;;) {
      const { snapshot } = await nova.state.until(
        (state) => state.snapshot?.legal?.length || state.snapshot?.outcome,
      );
      if (snapshot.outcome) return;
      await nova.play(snapshot.legal[0]);
    }
  };
  const novaIsDone = novaPlays();

  for (let turn = 0; ; turn++) {
    await expect(openCards(page).or(result(page)).first()).toBeVisible();
    if (await result(page).isVisible()) break;
    const played = await history(page).count();
    if (turn % 2 === 0) {
      await tabTo(page, openCards(page));
      await page.keyboard.press('Enter');
    } else {
      await page.keyboard.press(await openCards(page).first().getAttribute('aria-keyshortcuts'));
    }
    await expect(history(page).nth(played)).toBeAttached();
  }
  await novaIsDone;
  await expect(history(page).filter({ hasText: 'Bolt picked' })).toHaveCount(3);
  await expect(result(page)).toContainText('Knockout');
  await page.keyboard.press('Tab');
  await expect(button(page, 'Rematch')).toBeFocused();
});

test('the clock plays for a silent player, who loses at the third timeout', async ({ visit, connect }) => {
  const { code } = await connect().create({ game: 'arena', name: 'Bolt', options: { turnSeconds: 1 } });
  const page = await visit(`/join/${code}`);
  await join(page, 'Nova');
  await expect(result(page)).toContainText('You win! Bolt ran out of time 3 turns in a row.');
  await expect(history(page).last()).toContainText('Time ran out. Bolt hit for 1 with Guard Tap.');
});

test('a device whose clock is wrong shows the true time left', async ({ visit, connect }) => {
  const { code } = await connect().create({ game: 'arena', name: 'Bolt', options: { turnSeconds: 60 } });
  const page = await visit();
  await page.clock.install({ time: Date.now() + 3 * 3600_000 });
  await page.goto(`/join/${code}`);
  await join(page, 'Nova');
  await expect(page.getByRole('timer')).toHaveText(/^5\d$/);

  // A device that slept has lost track of time, and must ask again when it wakes.
  await page.clock.fastForward(40_000);
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(page.getByRole('timer')).toHaveText(/^[45]\d$/);
});

test('a series swaps sides for its second leg', async ({ visit, connect }) => {
  const moves = [{ name: 'Bonk', energyCost: 0, impact: 10 }];
  const { bolt, nova } = await duel(visit, connect(), { series: true, moves });
  await card(bolt, 'Bonk').click();
  await expect(nova.getByText('Bolt takes leg 1')).toBeVisible();
  await card(nova, 'Bonk').click();
  await expect(bolt.getByRole('meter').first()).toHaveAccessibleName('Nova’s shield');
  await expect(result(bolt)).toContainText('It’s a draw');
});

test('a rematch pressed by both at once is one match, and the spectator comes along', async ({
  visit,
  connect,
}) => {
  const { bolt, nova, room } = await duel(visit, connect());
  const watcher = await visit(`/watch/${room}`);
  await expect(bolt.getByText('1 watching')).toBeVisible();
  await resign(bolt);
  await Promise.all([bolt, nova].map((page) => button(page, 'Rematch').click()));
  for (const page of [bolt, nova, watcher]) await expect(heading(page, 'Nova vs Bolt')).toBeAttached();
  const rematch = roomOf(bolt);
  expect([roomOf(nova), roomOf(watcher)]).toEqual([rematch, rematch]);
  await card(nova, 'Jab').click();
  await expect(history(watcher)).toContainText(['Nova hit for 3']);

  await bolt.goBack();
  await expect(button(bolt, 'Go to the rematch')).toBeVisible();
  expect(roomOf(bolt)).toBe(room);
  await button(bolt, 'Go to the rematch').click();
  await card(bolt, 'Spark').click();
  await expect(history(watcher)).toHaveCount(2);
});

test('the walk-through takes four taps, and is not pressed on anyone twice', async ({ visit }) => {
  const page = await visit();
  await link(page, 'Learn in four taps').click();
  for (const move of ['Rocket Fist', 'Rocket Fist', 'Rocket Fist', 'Guard Tap']) {
    await expect(openCards(page)).toHaveCount(1);
    await card(page, move).click();
  }
  await button(page, 'Let’s play').click();
  await expect(link(page, 'How to play')).toBeVisible();
  await expect(link(page, 'Learn in four taps')).toBeHidden();
});

test('the walk-through costs nobody clock time', async ({ visit, connect }) => {
  const { code } = await connect().create({ game: 'arena', options: { turnSeconds: 30 } });
  const page = await visit(`/join/${code}`);
  await link(page, 'Learn in four taps').click();
  await button(page, 'Skip').click();
  await expect(page.getByLabel('Join code')).toHaveValue(code);
  await join(page, 'Bolt');

  await button(page, 'Learn while you wait').click();
  await card(page, 'Rocket Fist').click();
  await connect().join({ code, name: 'Nova' });
  await expect(page.getByRole('dialog')).toBeHidden();
  await card(page, 'Jab').click();
  await expect(history(page)).toHaveCount(1);
});
