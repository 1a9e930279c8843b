import { posix } from 'node:path';
import { unescape as unescapeQuery } from 'node:querystring';
import type { Edition, PageSource, Site } from './site.ts';

/** Folders that the build makes beside those of the languages. */
const SHARED_FOLDERS = ['pdf', 'embed'];

export const isExternal = (link: string): boolean => /^([a-z][a-z\d+.-]*:|\/\/)/i.test(link);

export const encodePath = (path: string): string => encodeURI(path).replace(/[#?]/g, encodeURIComponent);

export const decodePath = (path: string): string => unescapeQuery(path).normalize();

export const slugOf = (relativePath: string): string =>
  relativePath.normalize().replace(/((^|\/)index)?\.mdx?$/i, '');

/** The slug of the page at a path from the site's root. */
export const slugAt = (path: string): string => slugOf(path.split('/').filter(Boolean).slice(1).join('/'));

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

/** The path of the file that a link names, now due to be published. A translation may share another's pictures. */
function publish({ files, attachments, data }: Site, source: PageSource, path: string): string | undefined {
  const inOthers = path.startsWith(`${source.lang}/`)
    ? data.languages.map((lang) => lang + path.slice(source.lang.length))
    : [];
  const found = [path, ...inOthers].find((each) => files.has(each) || attachments.has(each));
  const attachment = found && attachments.get(found);
  if (attachment) files.set(found, attachment);
  return found;
}

/**
 * Adds the base and the language to a link in `source`, as shown in `edition`. A link to a built-in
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
    const file = publish(site, source, path);
    if (file) return base + encodePath(file) + suffix;
    const top = path.split('/').find(Boolean);
    const isNamed = written.split('/', 2)[1] === top && written.startsWith('/');
    const shown = isNamed || top !== source.lang ? site.editions.find(({ lang }) => lang === top) : edition;
    const slug = slugAt(path);
    const target = shown?.sources.get(slug);
    if (!shown || !target) continue;
    // An anchor belongs to one text: a translation or a replacement of that text has its own.
    const isOtherText =
      (source.builtIn && !target.builtIn) ||
      (shown.lang !== source.lang && !isNamed && target.lang !== source.lang);
    return pageHref(site, shown.lang, slug) + (isOtherText ? suffix.replace(/#.*/s, '') : suffix);
  }

  const [path = ''] = paths;
  // Without a home page, a language's root still leads somewhere.
  if (paths.map(slugAt).some((slug) => slug && site.leftOut.has(slug))) return undefined;
  const leavesPagesOut = !site.settings.builtInPages || site.settings.leaveOut.length > 0;
  const isShared = SHARED_FOLDERS.includes(path.split('/')[0] ?? '');
  return source.builtIn && !isShared && leavesPagesOut ? undefined : base + encodePath(path) + suffix;
}
