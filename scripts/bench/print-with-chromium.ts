// What a script that prints with Chromium does: node print-with-chromium.ts PAGE.html OUT.pdf
import { pathToFileURL } from 'node:url';
import { launchChromium } from '../chromium.ts';

const [source = '', path] = process.argv.slice(2);
const browser = await launchChromium();
const page = await browser.newPage();
await page.goto(pathToFileURL(source).href);
await page.pdf({ path, tagged: true, preferCSSPageSize: true });
await browser.close();
