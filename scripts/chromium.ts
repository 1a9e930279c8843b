import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

export const findOnPath = (name: string): string | undefined =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);

/** The one named by CHROMIUM_PATH, one on PATH, or Playwright's own. */
export const findChromium = (): string | undefined =>
  process.env.CHROMIUM_PATH ||
  [...NAMES.map(findOnPath), chromium.executablePath()].find((path) => path && existsSync(path));

export const launchChromium = (): Promise<Browser> => chromium.launch({ executablePath: findChromium() });
