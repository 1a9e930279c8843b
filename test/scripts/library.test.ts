import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { packageFile } from '../../src/site/package-files.ts';
import { execute, temporaryFolder } from '../support/command.ts';

const manual = readFileSync(packageFile('docs/library.md'), 'utf8');
const examples = [...manual.matchAll(/```js\n(.+?)```/gs)].map(([, code]) => code);
const promised = (code) => [...code.matchAll(/\/\/ → (.*)/g)].map(([, line]) => line);

/** A user's project, which knows Bivouac only by its package's exports. */
function project(files) {
  const folder = temporaryFolder(files);
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(packageFile(''), join(folder, 'node_modules/bivouac'));
  return folder;
}

test.each(examples)('example %# of the manual prints what it says, in plain Node', async (code) => {
  const { stdout, stderr } = await execute(process.execPath, ['main.mjs'], project({ 'main.mjs': code }));
  expect(stderr).toBe('');
  expect(stdout.trim().split('\n')).toEqual(promised(code));
});

async function browserBundle(code) {
  const root = project({ 'main.js': code });
  const lib = { entry: 'main.js', formats: ['iife'], name: 'example' };
  const [{ output }] = await build({
    root,
    configFile: false,
    logLevel: 'silent',
    build: { write: false, lib },
  });
  return output[0];
}

test.each(examples.filter((code) => !code.includes('node:')))(
  'example %# does the same in a browser bundle, with nothing of Node',
  async (code) => {
    const bundle = await browserBundle(code);
    const printed = [];
    runInNewContext(bundle.code, {
      console: { log: (value) => printed.push(String(value)) },
      structuredClone,
    });
    expect(printed).toEqual(promised(code));
    expect(bundle.moduleIds.filter((id) => /astro|browser-external/.test(id))).toEqual([]);
  },
);

test('the sheets bundle for a browser, with nothing of Node', async () => {
  const { moduleIds } = await browserBundle("export { loadFonts, makeSheet } from 'bivouac/sheets';");
  expect(moduleIds.some((id) => id.includes('pdf-lib'))).toBe(true);
  expect(moduleIds.filter((id) => /astro|browser-external/.test(id))).toEqual([]);
});

test('the types accept right use and refuse wrong use', async () => {
  const folder = project({
    'main.mts': `import { campChances, defaultRuleset, type Party } from 'bivouac/rules';
import { readParty } from 'bivouac/formats';
import { hasBlanks } from 'bivouac/sheets';
// @ts-expect-error
hasBlanks('shopping-list');
const read = readParty(defaultRuleset, '');
const party: Party | undefined = read.ok ? read.value : undefined;
export const chances: number[] = party ? campChances(defaultRuleset, party) : [];
// @ts-expect-error
campChances(defaultRuleset, { scoring: 'sideways', characters: [] });
`,
  });
  const compiler = packageFile('node_modules/typescript/bin/tsc');
  const outcome = await execute(
    process.execPath,
    [compiler, '--noEmit', '--strict', '--module', 'nodenext', 'main.mts'],
    folder,
  );
  expect(outcome).toMatchObject({ status: 0, stdout: '' });
});

test('the manual names every export, and the schemas can be imported', async () => {
  const code = `import schema from 'bivouac/schemas/rules.json' with { type: 'json' };
const modules = await Promise.all(['rules', 'formats', 'sheets'].map((name) => import('bivouac/' + name)));
console.log(JSON.stringify([schema.title, ...modules.flatMap(Object.keys)]));`;
  const { stdout } = await execute(process.execPath, ['main.mjs'], project({ 'main.mjs': code }));
  const [title, ...names] = JSON.parse(stdout);
  expect(title).toBe('Bivouac house rules');
  expect(names.filter((name) => !new RegExp(`\\b${name}\\b`).test(manual))).toEqual([]);
});
