// What teachers and students do, by role and name.
import { expect, type Page } from '@playwright/test';
import { fileURLToPath } from 'node:url';
import type { Visit } from './fixtures.ts';
import { button, choose, heading, link } from './steps.ts';

export const sample = (name: string) =>
  fileURLToPath(new URL(`../../packages/classroom/testing/rosters/${name}`, import.meta.url));
export const you = (page: Page) => page.getByRole('region', { name: 'You', exact: true });
export const now = (page: Page) => page.getByRole('region', { name: 'Now' });
export const podium = (page: Page) => page.getByRole('list', { name: 'Podium' }).getByRole('listitem');
export const tiles = (page: Page) => page.getByRole('region', { name: 'Students' }).getByRole('listitem');
export const tile = (page: Page, name: string) => tiles(page).filter({ hasText: name });
export const codeOf = (page: Page) => page.getByTestId('code').innerText();

export async function tab(page: Page, name: string) {
  await page.getByRole('navigation', { name: 'Console' }).getByRole('link', { name }).click();
}

export async function makeClass(visit: Visit, title = 'Period 2 Robotics') {
  const teacher = await visit('/teach');
  await teacher.getByLabel('Class name').fill(title);
  await button(teacher, 'Make the class').click();
  await expect(heading(teacher, title)).toBeVisible();
  return teacher;
}

export async function openProjector(visit: Visit, teacher: Page) {
  const address = await link(teacher, 'Open projector').evaluate((anchor: HTMLAnchorElement) => anchor.href);
  return visit(address);
}

export async function giveName(page: Page, name: string, pass = '') {
  await page.getByLabel('Your first and last name').fill(name);
  await page.getByLabel('Your pass').fill(pass);
  await button(page, 'Join').click();
}

export async function typeCode(page: Page, code: string) {
  await page.getByLabel('Got a code?').fill(code.toLowerCase());
  await button(page, 'Join').click();
}

export async function student(visit: Visit, code: string, name: string) {
  const page = await visit(`/join/${code}`);
  await giveName(page, name);
  await expect(you(page)).toContainText(`You are ${name}`);
  return page;
}

export async function start(teacher: Page, choices: string[], game?: string) {
  await choose(teacher, ...choices);
  if (game) await teacher.getByLabel('Game', { exact: true }).selectOption({ label: game });
  await button(teacher, 'Start for everyone').click();
  await expect(button(teacher, 'End now')).toBeVisible();
}

export async function endNow(page: Page) {
  await button(page, 'End now').click();
  await button(page, 'Yes, end now').click();
  await expect(now(page)).toContainText('Finished');
}

export async function manage(teacher: Page, name: string, action: string) {
  await button(teacher, `Manage ${name}`).click();
  await button(teacher, action).click();
}

/** Reloads the page, and from then on keeps all that the server sends it over the socket and the API. */
export async function overhear(page: Page) {
  const heard: string[] = [];
  page.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => heard.push(`${payload}`)));
  page.on('response', async (response) => {
    if (/\/(api|socket\.io)\//.test(response.url())) heard.push(await response.text().catch(() => ''));
  });
  await page.reload();
  return async () => [...heard, await page.content()].join('\n');
}
