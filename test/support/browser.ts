import type { Browser, BrowserContext, BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, beforeAll, inject, onTestFinished } from 'vitest';
import { launchChromium } from '../../scripts/chromium.ts';
import { type StaticServer, serve } from '../../src/site/serve.ts';

export { serve };

/** Call at the top of a test file: starts Chromium and serves our built site for its tests. */
export function useBrowser() {
  let browser: Browser;
  let server: StaticServer;
  beforeAll(async () => {
    [browser, server] = await Promise.all([launchChromium(), serve(inject('dist'))]);
  });
  afterAll(async () => {
    await browser.close();
    await server.close();
  });

  /** A fresh profile, closed when the test ends. Service workers are off unless the options allow them. */
  async function newContext(options: BrowserContextOptions = {}): Promise<BrowserContext> {
    const context = await browser.newContext({ baseURL: server.url, serviceWorkers: 'block', ...options });
    onTestFinished(() => context.close());
    return context;
  }

  /** Opens a path of our site, or any address, in a fresh profile, and waits for its widgets to wake. */
  async function open(path: string, options?: BrowserContextOptions): Promise<Page> {
    const page = await (await newContext(options)).newPage();
    await page.goto(path);
    await hydrated(page);
    return page;
  }

  return { open, newContext, url: (path = '') => new URL(path, server.url).href };
}

export async function hydrated(page: Page): Promise<void> {
  await page.waitForFunction(() => !document.querySelector('astro-island[ssr]'));
}
