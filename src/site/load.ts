import { globSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import * as v from 'valibot';
import { parse } from 'yaml';
import { frontMatterSchema, siteSchema } from '../formats/site.ts';
import { localeFor } from '../i18n/catalog.ts';
import { defaultRuleset, sampleParty } from '../rules/defaults.generated.ts';
import { normalizeBase } from './base.ts';
import { packageFile } from './package-files.ts';
import type { PageSource, Site } from './site.ts';

function readPages(folder: string, lang: string, builtIn: boolean): PageSource[] {
  return globSync('**/*.{md,mdx}', { cwd: join(folder, lang) }).map((relativePath) => {
    const path = join(folder, lang, relativePath);
    const text = readFileSync(path, 'utf8');
    const frontMatter = v.parse(frontMatterSchema, parse(text.split(/^---$/m)[1] ?? ''));
    const slug = relativePath.replace(/((^|\/)index)?\.mdx?$/, '');
    return { ...frontMatter, lang, slug, path, file: relative('.', path), relativePath, text, builtIn };
  });
}

export function loadSite(folder: string, base = '/'): Site {
  const settings = v.parse(siteSchema, parse(readFileSync(join(folder, 'bivouac.yaml'), 'utf8')));
  const { title, description, languages, accent } = settings;
  const pagesIn = (lang: string): PageSource[] => [
    ...readPages(packageFile('src/content'), lang, true),
    ...readPages(join(folder, 'pages'), lang, false),
  ];
  const editions = languages.map((lang) => ({
    lang,
    locale: localeFor(lang, settings.units),
    paper: settings.paper ?? 'a4',
    sources: new Map([...languages.toReversed(), lang].flatMap(pagesIn).map((page) => [page.slug, page])),
  }));
  const data = { title, description, languages, accent, base: normalizeBase(base) };
  return {
    folder,
    settings,
    editions,
    leavesPagesOut: false,
    files: new Map(),
    data: { ...data, ruleset: defaultRuleset, party: sampleParty },
  };
}
