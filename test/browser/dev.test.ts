import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { packageFile } from '../../src/site/package-files.ts';
import { useBrowser } from '../support/browser.ts';
import { temporaryFolder, writeFiles } from '../support/command.ts';
import { page } from '../support/sites.ts';

const { open } = useBrowser();

test('bivouac dev reloads on changed, added and removed pages and rules, and shows mistakes', async () => {
  const folder = temporaryFolder({
    'bivouac.yaml': 'title: T',
    'pages/en/inn.md': page('Inn', 'First text.'),
  });
  const server = spawn(process.execPath, [packageFile('scripts/bivouac.js'), 'dev', folder, '--port', '0']);
  onTestFinished(() => void server.kill());
  const url = /http:\S+/.exec(String(await once(server.stdout, 'data')))?.[0];
  const tab = await open(`${url}en/inn/`);

  writeFiles(folder, { 'pages/en/inn.md': page('Inn', 'Second text.') });
  await tab.getByText('Second text.').waitFor();

  writeFiles(folder, { 'pages/en/lore/mill.md': page('The old mill') });
  const link = tab.locator('a[href="/en/lore/mill/"]').first();
  await link.waitFor({ state: 'attached' });
  rmSync(join(folder, 'pages/en/lore'), { recursive: true });
  await link.waitFor({ state: 'detached' });

  await tab.goto(`${url}en/rules/supplies/`);
  writeFiles(folder, { 'rules.yaml': 'supplies: { creatures: { mule: { caries: 777 } } }' });
  await tab.getByRole('alert').getByText('Did you mean “carries”?').waitFor();
  writeFiles(folder, { 'rules.yaml': 'supplies: { creatures: { mule: { carries: 777 } } }' });
  await tab.getByText('777').first().waitFor();

  const sheet = await fetch(`${url}pdf/en/a4/camp-sheet.pdf`);
  expect(await sheet.text()).toMatch(/^%PDF/);
  expect(readdirSync(folder).sort()).toEqual(['bivouac.yaml', 'pages', 'rules.yaml']);
});
