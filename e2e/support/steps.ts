// What players do, by role and name.
import { expect, type Page } from '@playwright/test';
import type { Client } from '@tiny-robots/client';
import type { Visit } from './fixtures.ts';

export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
export const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name });
export const heading = (page: Page, name: string | RegExp) =>
  page.getByRole('heading', { name, exact: true });
export const card = (page: Page, move: string) => page.getByRole('button', { name: `${move}, costs` });
export const openCards = (page: Page) => page.getByRole('button', { name: /, costs/, disabled: false });
export const history = (page: Page) => page.getByRole('list', { name: 'History' }).getByRole('listitem');
export const result = (page: Page) => page.getByRole('region', { name: 'Result' });
export const connection = (page: Page) => page.getByRole('status', { name: 'Connection' });
export const roomOf = (page: Page) => new URL(page.url()).pathname.split('/')[2];

export async function expectMeter(page: Page, name: string, value: number) {
  await expect(page.getByRole('meter', { name })).toHaveAttribute('aria-valuenow', `${value}`);
}

export async function choose(page: Page, ...labels: string[]) {
  for (const name of labels) await page.getByRole('radio', { name, exact: true }).check();
}

/** Makes a match from the form, and returns its invitation link. */
export async function invite(page: Page, name: string, ...choices: string[]) {
  await page.getByLabel('Your robot’s name').fill(name);
  await choose(page, ...choices);
  await button(page, 'Get an invitation').click();
  return page.getByRole('textbox', { name: 'Invitation link' }).inputValue();
}

export async function join(page: Page, name: string) {
  await page.getByLabel('Your robot’s name').fill(name);
  await page.keyboard.press('Enter');
}

export async function resign(page: Page) {
  await button(page, 'Resign').click();
  await button(page, 'Yes, resign').click();
}

/** Bolt and Nova in a running match, each in a browser of their own. */
export async function duel(visit: Visit, client: Client, options = {}) {
  const { room, code, hostToken } = await client.create({ game: 'arena', options });
  const pages = [];
  for (const name of ['Bolt', 'Nova']) {
    const page = await visit(`/join/${code}`);
    await join(page, name);
    await page.waitForURL(`/play/${room}`);
    pages.push(page);
  }
  for (const page of pages) await expect(heading(page, 'Bolt vs Nova')).toBeAttached();
  return { bolt: pages[0], nova: pages[1], room, code, hostToken };
}

/** Two players without browsers, in a classic match that has had these moves. */
export async function scripted(connect: () => Client, moves: string[]) {
  const clients = [connect(), connect()];
  const first = await clients[0].create({ game: 'arena', name: 'Bolt' });
  const second = await clients[1].join({ code: first.code, name: 'Nova' });
  const sessions = [first, second].map(({ room, token }, seat) => clients[seat].open(room, { token }));
  for (const [turn, move] of moves.entries()) {
    const session = sessions[turn % 2];
    await session.state.until(({ snapshot }) => snapshot?.legal?.length);
    await session.play({ type: 'move', move });
  }
  return { room: first.room, code: first.code, sessions };
}

/** Bolt starts with a forced win, and gives it away with Guard Tap. */
export const THROWN_GAME = ['Guard Tap', 'Jab', 'Guard Tap', 'Jab', 'Guard Tap', 'Jab'];

/** A listed match between two players without browsers. */
export async function strangers(connect: () => Client) {
  const sessions = [];
  for (const client of [connect(), connect()]) {
    const { room, token } = await client.quickMatch({ game: 'arena' });
    sessions.push(client.open(room, { token }));
  }
  const { snapshot } = await sessions[0].state.until((state) => state.snapshot?.status === 'running');
  return { sessions, room: snapshot.room, title: snapshot.view.players.map(({ name }) => name).join(' vs ') };
}
