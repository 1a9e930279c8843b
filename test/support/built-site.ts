import { globSync } from 'node:fs';
import { dirname } from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from 'playwright-core';
import { inject, onTestFinished } from 'vitest';
import type { ServeOptions } from '../../src/site/serve.ts';
import { serve } from './browser.ts';

/** The address of each page of our own site that matches, such as `en/rules/camp/`. */
export const pagesOf = (pattern: string): string[] =>
  globSync(`${pattern}/index.html`, { cwd: inject('dist') })
    .map((file) => `${dirname(file)}/`)
    .sort();

/** A server of the test's own, which it may stop early. */
export async function serveForTest(folder: string, options?: ServeOptions) {
  const server = await serve(folder, options);
  onTestFinished(() => server.close());
  return server;
}

export async function searchFor(page: Page, words: string): Promise<void> {
  await page.keyboard.press('Control+k');
  await page.getByRole('searchbox').fill(words);
}

export const hits = (page: Page) => page.locator('dialog li a');

export const savedForOffline = (page: Page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated', null, {
    timeout: 90_000,
  });

/** What axe finds on the whole page, in the light theme and then the dark. */
export async function violationsOf(page: Page): Promise<string[]> {
  const found: string[] = [];
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme });
    const axe = new AxeBuilder({ page }).options({
      rules: { 'target-size': { enabled: true } },
      resultTypes: ['violations'],
    });
    // Only colours differ between the themes.
    const { violations } = await (colorScheme === 'dark'
      ? axe.withRules(['color-contrast', 'link-in-text-block'])
      : axe
    ).analyze();
    found.push(...violations.map(({ id, nodes }) => `${colorScheme} ${id}: ${nodes[0]?.html}`));
  }
  return found;
}
