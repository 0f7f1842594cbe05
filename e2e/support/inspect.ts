// Checks a page by axe and for overflow. SCREENSHOTS names a folder in which to save each.
import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';
import { card } from './steps.ts';

const SIZES = { phone: { width: 360, height: 640 }, projector: { width: 1920, height: 1080 } };

/** With `fits`, the meters and cards must also be on screen without scrolling. */
export async function inspect(page: Page, state: string, { fits = false } = {}) {
  for (const [size, viewport] of Object.entries(SIZES)) {
    await page.setViewportSize(viewport);
    await page.evaluate(() => scrollTo(0, 0));
    const width = await page.evaluate(() => document.documentElement.scrollWidth);
    expect.soft(width, `${state} on a ${size}`).toBeLessThanOrEqual(viewport.width);
    for (const part of fits ? [page.getByRole('meter').first(), card(page, '').last()] : []) {
      await expect.soft(part, `${state} on a ${size}`).toBeInViewport({ ratio: 0.99, timeout: 1000 });
    }
    for (const colorScheme of ['dark', 'light'] as const) {
      await page.emulateMedia({ colorScheme });
      const name = `${state}-${size}-${colorScheme}`;
      if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png` });
      // Each size and each theme once: axe is the slow part.
      if ((size === 'phone') !== (colorScheme === 'dark')) continue;
      const { violations } = await new AxeBuilder({ page })
        .setLegacyMode()
        .options({ resultTypes: ['violations'] })
        .analyze();
      const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
      expect.soft(found, name).toEqual([]);
    }
  }
}
