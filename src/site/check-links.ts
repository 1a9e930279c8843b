import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { decodeHTML } from 'entities/decode';
import type { PageData } from '../components/page-data.ts';
import type { Problem } from '../formats/problem.ts';
import { didYouMean } from '../formats/spelling.ts';
import { defaultRuleset } from '../rules/defaults.generated.ts';
import { decodePath, isExternal, pagePath } from './links.ts';
import { lineAt } from './sources.ts';
import type { Build } from './steps/step.ts';

const attributeValues = (html: string, pattern: RegExp): string[] =>
  Array.from(html.matchAll(pattern), ([, value = '']) => decodeHTML(value));

const idsIn = (html: string): string[] =>
  attributeValues(html, / (?:id|name)="([^"]*)"/g).map((id) => id.normalize());

/** The link as its author wrote it, and its line: the longest end of the resolved link that the source holds. */
function findWritten(text: string, link: string): { written: string; line?: number } {
  const ends = Array.from(link.matchAll(/^|(?<=\/)(?=.)|(?=#)/g), ({ index }) => link.slice(index));
  for (const end of ends) {
    const escaped = end.replace(/[^\w/]/g, '\\$&').replace(/\/(?=\\#|$)/, '(?:/|\\.mdx?)?');
    const found = new RegExp(`(?<=[(<"']|\\]: )[^\\s()<>"']*${escaped}(?=[)>"'\\s]|$)`).exec(text);
    if (found) return { written: found[0], line: lineAt(text, found.index) };
  }
  return { written: link };
}

/** Every link and picture in a page's body that leads nowhere. Paths that match `unbuilt` are not checked. */
export function checkLinks({ site, pages, folder, written }: Build, unbuilt: RegExp[]): Problem[] {
  const { base } = site.data;
  const bodies = new Map(pages.map((page) => [`${pagePath(page.lang, page.slug)}index.html`, page]));
  const idsByFile = new Map<string, Set<string>>();
  function idsOf(file: string): Set<string> {
    const ids = idsByFile.get(file) ?? new Set(idsIn(readFileSync(join(folder, file), 'utf8')));
    idsByFile.set(file, ids);
    return ids;
  }

  // Each suggestion compares every page, and only the first problems are shown.
  let suggestionsLeft = 50;
  const slugs = [...new Set(pages.map(({ slug }) => `/${slug}/`))];
  const nearestPage = (path: string): string | undefined =>
    suggestionsLeft-- > 0 ? didYouMean(path.replace(/^[^/]*/, ''), slugs) : undefined;

  function check(page: PageData, link: string): Problem | undefined {
    const [, address = '', fragment = ''] = /^([^?#]*)[^#]*#?(.*)$/s.exec(link) ?? [];
    const absolute = address.startsWith('/') ? address : page.href + address;
    const path = absolute.startsWith(base) ? decodePath(absolute.slice(base.length)) : '..';
    if (unbuilt.some((pattern) => pattern.test(path))) return undefined;
    const file = [path, posix.join(path, 'index.html')].find((each) => written.has(each));
    if (!file) return { code: 'build.brokenLink', suggestion: nearestPage(path) };
    const anchor = decodePath(fragment);
    const target = bodies.get(file);
    // A page with no body failed to render, and is reported for that.
    if (!target?.html || ['', 'top'].includes(anchor)) return undefined;
    if (target.headings.some(({ id }) => id === anchor) || idsOf(file).has(anchor)) return undefined;
    return {
      code: 'build.brokenAnchor',
      suggestion: didYouMean(
        anchor,
        target.headings.map(({ id }) => `#${id}`),
      ),
    };
  }

  return pages.flatMap((page) => {
    const source = site.editions.find(({ lang }) => lang === page.lang)?.sources.get(page.slug);
    // House rules can remove what a built-in page points at, and the site's author cannot mend that page.
    if (!source || (source.builtIn && site.data.ruleset !== defaultRuleset)) return [];
    return [...new Set(attributeValues(page.html, / (?:href|src)="([^"]*)"/g))].flatMap((link) => {
      const problem = isExternal(link) ? undefined : check(page, link);
      if (!problem) return [];
      const { written: shown, line } = findWritten(source.text, decodePath(link));
      return { ...problem, file: page.file, line, values: { link: shown } };
    });
  });
}
