import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.ts';
import { hits, searchFor } from '../support/built-site.ts';

const { open } = useBrowser();

test('search loads only when opened, and "repit" finds what "répit" does', async () => {
  const page = await open('/fr/rules/pace/');
  const loaded = () =>
    page.evaluate(() =>
      performance
        .getEntriesByType('resource')
        .map(({ name }) => name)
        .join(),
    );
  expect(await loaded()).not.toMatch(/pagefind|preact/);

  const found = [];
  for (const word of ['repit', 'répit']) {
    await page.reload();
    await searchFor(page, word);
    await hits(page).first().waitFor();
    expect(await hits(page).first().innerText()).toMatch(/répit/i);
    found.push(await hits(page).evaluateAll((links) => links.map((link) => link.pathname + link.hash)));
  }
  expect(await loaded()).toMatch(/pagefind/);
  for (const addresses of found) expect(addresses.slice(0, 5)).toContain('/fr/rules/tasks/#tasks');
  expect(found.flat().filter((address) => !address.startsWith('/fr/'))).toEqual([]);
});

test('from the keyboard alone, a search lands on the heading', async () => {
  const page = await open('/en/');
  await page.keyboard.press('/');
  await page.getByRole('searchbox').waitFor();
  await page.keyboard.type('choosing qualifiers\n');
  await page.waitForURL(/\/en\/rules\/camp\/#./);
  const heading = page.locator('h2:target');
  expect(await heading.innerText()).toBe('Choosing qualifiers');
  await expect.poll(async () => (await heading.boundingBox()).y).toBeLessThan(60);
});

test('arrows move through the hits, more can be asked for, and Escape gives the focus back', async () => {
  const page = await open('/en/');
  await page.getByRole('button', { name: 'Search' }).press('Enter');
  await page.getByRole('searchbox').fill('party');
  await page.getByRole('button', { name: 'More results' }).click();
  await expect.poll(() => hits(page).count()).toBe(16);
  await page.getByRole('searchbox').press('ArrowDown');
  await page.keyboard.press('ArrowDown');
  expect(await page.locator(':focus').getAttribute('href')).toBe(
    await hits(page).nth(1).getAttribute('href'),
  );
  await page.keyboard.press('Escape');
  expect(await page.locator(':focus').innerText()).toBe('Search');
});

test('a search with no hit says so, and a slash typed in a field stays there', async () => {
  const page = await open('/en/tools/journey/');
  await page.getByLabel('Destination').fill('A');
  await page.keyboard.type('/B');
  expect(await page.getByLabel('Destination').inputValue()).toBe('A/B');
  await searchFor(page, 'жжж');
  await page.getByRole('status').getByText('Nothing found').waitFor();
});

test('search finds a ligature typed plainly, and drops words that share only a short stem', async () => {
  const page = await open('/fr/');
  await searchFor(page, 'coeurs');
  await hits(page).first().waitFor();
  expect(await hits(page).first().innerText()).toMatch(/Cœurs/);
  await page.reload();
  await searchFor(page, 'repit');
  await hits(page).first().waitFor();
  expect((await hits(page).allInnerTexts()).filter((text) => !/répit/i.test(text))).toEqual([]);
});
