/** Assets are compiled before any site is known, under this path. Each build swaps it for the site's own. */
export const BASE_PLACEHOLDER = '/__bivouac_base__/';

export const applyBase = (text: string, base: string): string => text.replaceAll(BASE_PLACEHOLDER, base);

/** With one slash at each end, and escaped as in an address, so that it is safe in HTML, CSS and script. */
export function normalizeBase(path: string): string {
  const written = /^https?:\/\//.test(path) ? new URL(path).pathname : path;
  const { pathname } = new URL(
    `/${written}/`.replace(/[/\\]+/g, '/').replace(/[?#]/g, encodeURIComponent),
    'http://localhost',
  );
  return pathname.replace(/['()$&]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`);
}
