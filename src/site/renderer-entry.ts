// The entry of the compiled renderer: see astro.config.mjs.
import { createApp } from 'astro/app/entrypoint';
import { BASE_PLACEHOLDER } from './base.ts';

const app = createApp({ streaming: false });

/** The HTML of the route of src/pages that matches `path`, which has no leading slash. */
export async function renderRoute(path: string, locals: object): Promise<string> {
  const request = new Request(`http://localhost${BASE_PLACEHOLDER}${path}`);
  const routeData = app.match(request);
  const response = routeData && (await app.render(request, { locals, routeData }));
  if (!response || response.status >= 500) throw new Error(`Could not render /${path}`);
  return response.text();
}
