interface Section {
  title: string;
  url: string;
  /** HTML in which Pagefind has escaped the page's text and marked the words found. */
  excerpt: string;
  weighted_locations: { balanced_score: number }[];
}

interface Found {
  url: string;
  meta: { title: string };
  sub_results: Section[];
}

interface Pagefind {
  options(options: object): Promise<void>;
  search(query: string): Promise<{ results: { data(): Promise<Found> }[] }>;
}

export interface Hit {
  page: string;
  /** The heading that the hit lands on, unless it is the top of the page. */
  section?: string;
  url: string;
  excerpt: string;
}

const SECTIONS_PER_PAGE = 2;

const score = ({ weighted_locations }: Section): number =>
  weighted_locations.reduce((sum, { balanced_score }) => sum + balanced_score, 0);

let engine: Pagefind | undefined;

async function loadEngine(base: string): Promise<Pagefind> {
  if (engine) return engine;
  const loaded: Pagefind = await import(/* @vite-ignore */ `${base}pagefind/pagefind.js`);
  await loaded.options({ baseUrl: base, excerptLength: 18 });
  engine = loaded;
  return engine;
}

/** The best sections of the first `limit` pages that match, in the page's language. */
export async function find(
  base: string,
  query: string,
  limit: number,
): Promise<{ pages: number; hits: Hit[] }> {
  const { results } = await (await loadEngine(base)).search(query);
  const found = await Promise.all(results.slice(0, limit).map((result) => result.data()));
  const hits = found.flatMap(({ meta, sub_results }) =>
    sub_results
      .toSorted((a, b) => score(b) - score(a))
      .slice(0, SECTIONS_PER_PAGE)
      .map(({ title, url, excerpt }) => ({
        page: meta.title,
        section: url.includes('#') ? title : undefined,
        url,
        excerpt,
      })),
  );
  return { pages: results.length, hits };
}
