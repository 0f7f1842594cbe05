import { expect, test } from './support/fixtures.ts';
import { inspect } from './support/inspect.ts';
import { button } from './support/steps.ts';

test('the API page loads under the content policy, and tries a request', async ({ visit }) => {
  const page = await visit('/api/docs');
  await button(page, /^POST.*Create a room$/i).click();
  await button(page, 'Execute').click();
  await expect(page.locator('.live-responses-table')).toContainText(/201[^]*"hostToken"/);
  await inspect(page, 'api');
});
