interface Section {
  title: string;
  url: string;
  /** HTML in which Pagefind has escaped the page's text and marked the words found. */
  excerpt: string;
  weighted_locations: { balanced_score: number; location: number }[];
}

interface Found {
  /** The page's words, which locations count. */
  content: string;
  meta: { title: string };
  sub_results: Section[];
}

interface Pagefind {
  options(options: object): Promise<void>;
  search(query: string): Promise<{ results: { data(): Promise<Found> }[] }>;
}

interface Hit {
  page: string;
  /** The heading that the hit lands on, unless it is the top of the page. */
  section?: string;
  url: string;
  excerpt: string;
}

export interface Findings {
  pages: number;
  hits: Hit[];
  hasMore: boolean;
}

/** Pages read to choose the best sections from. */
const PAGES_READ = 20;

const score = ({ weighted_locations }: Section): number =>
  weighted_locations.reduce((sum, { balanced_score }) => sum + balanced_score, 0);

const fold = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

let engine: Pagefind | undefined;

async function loadEngine(base: string): Promise<Pagefind> {
  if (engine) return engine;
  const loaded: Pagefind = await import(/* @vite-ignore */ `${base}pagefind/pagefind.js`);
  await loaded.options({ baseUrl: base, excerptLength: 18 });
  engine = loaded;
  return engine;
}

/**
 * Sections that match, in the page's language, best first. Pagefind matches stems, which makes "repit" find
 * "repas" too, so sections with the very words typed, in their heading above all, are moved to the front.
 */
export async function find(base: string, query: string, limit: number): Promise<Findings> {
  const { results } = await (await loadEngine(base)).search(query);
  const found = await Promise.all(
    results.slice(0, Math.max(limit, PAGES_READ)).map((result) => result.data()),
  );
  const typed = fold(query).match(/[\p{L}\d]+/gu) ?? [];
  const countTyped = (text: string): number => typed.filter((word) => fold(text).includes(word)).length;

  const hits = found.flatMap(({ meta, content, sub_results }) => {
    const words = content.split(/[ \n]+/);
    return sub_results
      .toSorted((a, b) => score(b) - score(a))
      .map(({ title, url, excerpt, weighted_locations }) => ({
        page: meta.title,
        section: url.includes('#') ? title : undefined,
        url,
        excerpt,
        closeness:
          countTyped(title) +
          countTyped(`${title} ${weighted_locations.map(({ location }) => words[location])}`),
      }));
  });
  return {
    pages: results.length,
    hits: hits.sort((a, b) => b.closeness - a.closeness).slice(0, limit),
    hasMore: hits.length > limit || results.length > found.length,
  };
}
