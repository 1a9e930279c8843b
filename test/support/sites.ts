/** Options of `bivouac build` that leave out what a test of pages does not look at. */
export const QUICK = ['--skip', 'sheets,handouts,previews,embeds,search,offline'];

export const ownPagesOnly = { 'bivouac.yaml': 'title: Test\nlanguages: [en, fr]\nbuiltInPages: false\n' };

/** The body starts on line 5. */
export const page = (title: string, body = 'Text.'): string => `---\ntitle: ${title}\n---\n\n${body}\n`;
