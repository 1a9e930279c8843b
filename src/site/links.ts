import { posix } from 'node:path';
import { unescape as unescapeQuery } from 'node:querystring';
import type { Edition, PageSource, Site } from './site.ts';

/** Folders that the build makes beside those of the languages. */
const SHARED_FOLDERS = ['pdf', 'embed'];

export const isExternal = (link: string): boolean => /^([a-z][a-z\d+.-]*:|\/\/)/i.test(link);

export const encodePath = (path: string): string => path.split('/').map(encodeURIComponent).join('/');

export const decodePath = (path: string): string => unescapeQuery(path).normalize();

export const slugOf = (relativePath: string): string =>
  relativePath.normalize().replace(/((^|\/)index)?\.mdx?$/i, '');

/** From the site's root, such as `en/rules/camp/`. */
export const pagePath = (lang: string, slug: string): string => (slug ? `${lang}/${slug}/` : `${lang}/`);

export const pageHref = (site: Site, lang: string, slug: string): string =>
  site.data.base + encodePath(pagePath(lang, slug));

/** Where a link may lead, from the site's root, most likely first. */
function candidates(site: Site, source: PageSource, path: string): string[] {
  const { lang } = source;
  if (!path.startsWith('/')) {
    const besideFile = posix.join(lang, posix.dirname(source.relativePath), path);
    const belowAddress = posix.join(lang, source.slug, path);
    return posix.extname(path) ? [besideFile, belowAddress] : [belowAddress, besideFile];
  }
  const top = path.split('/')[1] ?? '';
  const fromRoot = posix.join('.', path);
  return SHARED_FOLDERS.includes(top) || site.data.languages.includes(top)
    ? [fromRoot]
    : [posix.join(lang, path), fromRoot];
}

/**
 * Adds the base and the language to a link in `source`, as shown in `edition`. A built-in page's link to a
 * page that the site left out has no address. Other broken links are kept, for the link check to report.
 */
export function resolveLink(
  site: Site,
  edition: Edition,
  source: PageSource,
  link: string,
): string | undefined {
  const [, written = '', suffix = ''] = /^([^?#]*)(.*)$/s.exec(link) ?? [];
  if (!written || isExternal(link)) return link;
  const { base } = site.data;
  const paths = candidates(site, source, decodePath(written));

  for (const path of paths) {
    if (site.files.has(path)) return base + encodePath(path) + suffix;
    const [top, ...rest] = path.split('/').filter(Boolean);
    const isNamed = written.startsWith(`/${top}/`);
    const shown = isNamed || top !== source.lang ? site.editions.find(({ lang }) => lang === top) : edition;
    const slug = slugOf(rest.join('/'));
    const target = shown?.sources.get(slug);
    if (!shown || !target) continue;
    // An anchor belongs to one text: a translation or a replacement of that text has its own.
    const isOtherText =
      (source.builtIn && !target.builtIn) ||
      (shown.lang !== source.lang && !isNamed && target.lang !== source.lang);
    return pageHref(site, shown.lang, slug) + (isOtherText ? suffix.replace(/#.*/s, '') : suffix);
  }

  const [path = ''] = paths;
  const isShared = SHARED_FOLDERS.includes(path.split('/')[0] ?? '');
  return source.builtIn && !isShared && site.leavesPagesOut ? undefined : base + encodePath(path) + suffix;
}
