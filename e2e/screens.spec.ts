// Every page and state, checked by axe and for overflow. SCREENSHOTS names a folder in which to save each.
import { expect, test } from './support/fixtures.ts';
import { inspect } from './support/inspect.ts';
import {
  button,
  card,
  choose,
  heading,
  history,
  join,
  link,
  openCards,
  resign,
  result,
  roomOf,
  scripted,
  strangers,
  THROWN_GAME,
} from './support/steps.ts';

test('the ways in', async ({ visit, connect }) => {
  const page = await visit();
  await expect(button(page, 'Quick match')).toBeVisible();
  await inspect(page, 'home');
  await link(page, 'Play a bot').click();
  await expect(heading(page, 'Make a match')).toBeVisible();
  await inspect(page, 'new');
  await choose(page, 'Custom');
  await page.getByLabel('Move 2 Name').fill('Jab');
  await button(page, 'Start the match').click();
  await expect(page.getByRole('alert')).toBeVisible();
  await inspect(page, 'custom');

  await page.goto('/join/AAAAAA');
  await join(page, 'Nova');
  await expect(page.getByRole('alert')).toBeVisible();
  await inspect(page, 'join');
  await page.getByLabel('Join code').fill((await scripted(connect, [])).code);
  await join(page, 'Sprocket');
  await expect(link(page, 'Watch this match')).toBeVisible();
  await inspect(page, 'full');

  await page.goto('/learn');
  await card(page, 'Rocket Fist').click();
  await inspect(page, 'learn', { fits: true });
  await page.goto('/watch/never-made');
  await expect(heading(page, 'Match not found')).toBeVisible();
  await inspect(page, 'not-found');
  await page.goto('/');
  await button(page, 'Quick match').click();
  await expect(heading(page, 'Looking for a rival…')).toBeVisible();
  await inspect(page, 'quick');
});

test('a draft, from its invitation to its result', async ({ visit, connect }) => {
  const page = await visit('/new');
  await choose(page, '60 s');
  await button(page, 'Get an invitation').click();
  await expect(button(page, 'Copy')).toBeVisible();
  await inspect(page, 'waiting');
  await button(page, 'Learn while you wait').click();
  await inspect(page, 'waiting-learn');

  const rival = connect();
  const { room, token } = await rival.join({
    code: await page.getByTestId('code').textContent(),
    name: 'Nova',
  });
  const nova = rival.open(room, { token });
  let turns = 0;
  const play = async (order: string) => {
    for (const mover of order) {
      if (mover === 'B') await openCards(page).first().click();
      else
        await nova.play(
          (await nova.state.until(({ snapshot }) => snapshot?.legal?.length)).snapshot.legal[0],
        );
      await expect(history(page)).toHaveCount(++turns);
    }
  };
  await play('NB');
  await inspect(page, 'draft', { fits: true });
  await play('BNNBBNBN');
  await inspect(page, 'fight', { fits: true });
  const watcher = await visit(`/watch/${roomOf(page)}`);
  await expect(history(watcher)).toHaveCount(turns);
  await inspect(watcher, 'watch', { fits: true });

  rival.close();
  await expect(page.getByText('Nova is away.')).toBeVisible();
  await inspect(page, 'away');
  await button(page, 'Spectator link').click();
  await expect(button(page, 'Copy')).toBeVisible();
  await inspect(page, 'share');
  await page.keyboard.press('Escape');
  await button(page, 'Resign').click();
  await inspect(page, 'resign');
  await page.keyboard.press('Escape');
  await resign(page);
  await expect(result(page)).toBeVisible();
  await inspect(page, 'result');
  await link(page, 'Replay and review').click();
  await page.getByRole('slider').fill('8');
  await inspect(page, 'replay-draft');
  await link(page, 'Tiny Robot Tournament').click();
  await expect(link(page, 'Bolt vs Nova')).toBeVisible();
  await inspect(page, 'recent');
});

test('watching', async ({ visit, connect }) => {
  const { room } = await scripted(connect, THROWN_GAME);
  const page = await visit(`/replay/${room}`);
  await button(page, /had a won game/).click();
  await inspect(page, 'replay', { fits: true });
  await page.getByRole('slider').fill('6');
  await inspect(page, 'knockout');

  for (let match = 0; match < 3; match++) await strangers(connect);
  await page.goto('/live');
  await expect(page.getByRole('meter')).toHaveCount(6);
  await inspect(page, 'live');
  await link(page, 'Watch the channel').click();
  await expect(page.getByRole('timer')).toBeVisible();
  await inspect(page, 'channel', { fits: true });
});

test('the longest names and the most moves, offline', async ({ visit, connect }) => {
  const long = (letter: string) => letter.padEnd(32, 'W');
  const moves = [...'ABCDEFGHIJKL'].map((letter, index) => ({
    name: long(letter),
    energyCost: index && 999,
    impact: 999,
  }));
  const { code } = await connect().create({
    game: 'arena',
    name: long('X'),
    options: { moves, turnSeconds: 3600 },
  });
  const page = await visit(`/join/${code}`);
  await join(page, long('Y'));
  await expect(page.getByRole('timer')).toBeVisible();
  await page.context().setOffline(true);
  await expect(page.getByRole('alert')).toBeVisible();
  await inspect(page, 'extremes');
});
