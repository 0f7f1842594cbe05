import { expect, test } from './support/fixtures.ts';
import {
  button,
  choose,
  connection,
  heading,
  invite,
  join,
  link,
  openCards,
  resign,
  roomOf,
  scripted,
} from './support/steps.ts';

test('a code is read as typed, and a full duel’s code offers to watch', async ({ visit, connect }) => {
  const { code, room } = await scripted(connect, ['Jab']);
  const page = await visit();
  await page.getByLabel('Got a code?').fill(`${code.slice(0, 3)} - ${code.slice(3)}`.toLowerCase());
  await page.keyboard.press('Enter');
  await join(page, 'Late');
  await link(page, 'Watch this match').click();
  await expect(page).toHaveURL(`/watch/${room}`);
  await expect(heading(page, 'Bolt vs Nova')).toBeAttached();
  await expect(openCards(page)).toHaveCount(0);
  await expect(page.getByText(code)).toHaveCount(0);
});

test('a refused code or name is explained at its field', async ({ visit, connect }) => {
  const { code } = await connect().create({ game: 'arena', name: 'Bolt' });
  const page = await visit('/join/AAAAAA');
  const [codeField, nameField] = [page.getByLabel('Join code'), page.getByLabel('Your robot’s name')];
  await join(page, 'Nova');
  await expect(codeField).toHaveAccessibleDescription(/code/);
  await codeField.fill(code);
  await join(page, '   ');
  await expect(nameField).toHaveAccessibleDescription('A name cannot be blank');
  await join(page, 'bolt');
  await expect(nameField).toHaveAccessibleDescription(/name|taken/i);
  await join(page, 'Nova');
  await expect(heading(page, 'Bolt vs Nova')).toBeAttached();
});

test('invented and deleted rooms say so', async ({ visit }) => {
  const watcher = await visit('/no/such/page');
  await expect(heading(watcher, 'Page not found')).toBeVisible();
  for (const kind of ['play', 'watch', 'replay']) {
    await watcher.goto(`/${kind}/never-made`);
    await expect(heading(watcher, 'Match not found')).toBeVisible();
  }

  const host = await visit('/new');
  await choose(host, 'A bot', 'Classic');
  await button(host, 'Start the match').click();
  await resign(host);
  await watcher.goto(`/watch/${roomOf(host)}`);
  await expect(host.getByText('1 watching')).toBeVisible();
  await button(host, 'Delete match').click();
  await button(host, 'Yes, delete').click();
  for (const page of [host, watcher]) await expect(heading(page, 'Match not found')).toBeVisible();
  await watcher.reload();
  await expect(heading(watcher, 'Match not found')).toBeVisible();
  await link(host, 'Back to the workshop').click();
  await expect(host.getByRole('region', { name: 'My recent matches' })).toContainText('None yet');
});

test('an invitation is copied on plain HTTP, and can be cancelled', async ({ visit }) => {
  const page = await visit('/new');
  const invitation = await invite(page, 'Bolt');
  expect(invitation).toBe(new URL(`/join/${await page.getByTestId('code').textContent()}`, page.url()).href);
  await expect(page.getByRole('img', { name: 'QR code' })).toBeVisible();
  await button(page, 'Copy').click();
  await expect(button(page, 'Copied')).toBeVisible();
  await button(page, 'Cancel match').click();
  await expect(heading(page, 'This match is closed')).toBeVisible();

  await link(page, 'Back to the workshop').click();
  await page.getByLabel('Got a code?').press('ControlOrMeta+V');
  await expect(page.getByLabel('Got a code?')).toHaveValue(invitation);
});

test('an invitation warns when only this machine can open it, and prefers the public address', async ({
  visit,
  server,
}) => {
  const page = await visit(`${server.url}/new`);
  expect(await invite(page, 'Bolt')).toContain(`${server.url}/join/`);
  await expect(page.getByText('Only this machine can open the link')).toBeVisible();

  server.launch = { env: { PUBLIC_URL: 'https://robots.example' } };
  await server.restart();
  await page.reload();
  await expect(page.getByRole('textbox', { name: 'Invitation link' })).toHaveValue(
    /^https:\/\/robots\.example\/join\/\w+$/,
  );
  await expect(page.getByText('Only this machine')).toBeHidden();
});

for (const game of ['arena', 'class']) {
  test(`the join page loads under 100 KB for the game ${game}`, async ({ visit, connect }) => {
    const page = await visit(`/join/${(await connect().create({ game })).code}`);
    await expect(page.getByLabel('name')).toBeVisible();
    await expect(connection(page)).toHaveText('Online');
    const bytes = await page.evaluate(async () => {
      await document.fonts.ready;
      const entries = [
        ...performance.getEntriesByType('navigation'),
        ...performance.getEntriesByType('resource'),
      ];
      return entries.reduce((sum, entry) => sum + (entry as PerformanceResourceTiming).encodedBodySize, 0);
    });
    expect(bytes).toBeGreaterThan(20_000);
    expect(bytes).toBeLessThan(100_000);
  });
}

test('sound starts off, and the chosen sound and theme are remembered', async ({ visit }) => {
  const page = await visit('/', { colorScheme: 'light' });
  await expect(button(page, 'Sound')).toHaveAttribute('aria-pressed', 'false');
  await button(page, 'Sound').click();
  await button(page, 'Switch to the dark theme').click();
  await page.reload();
  await expect(button(page, 'Sound')).toHaveAttribute('aria-pressed', 'true');
  await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(20, 16, 41)');
});
