import type { Plugin } from 'vite';

const PDF_LIB = /node_modules\/(pdf-lib|@pdf-lib\/standard-fonts)\//;

/** Lets a bundle hold only the parts of pdf-lib that the painter calls, and fontkit's data with no file beside it. */
export const leanPdfCode = (): Plugin => ({
  name: 'lean-pdf-code',
  enforce: 'pre',
  resolveId: {
    filter: { id: /^(pdf-lib|@pdf-lib\/standard-fonts|#binary-trie)$/ },
    handler(id, importer) {
      if (id === '#binary-trie') return this.resolve('./binaryTrie.browser.js', importer);
      return this.resolve(`${id}/es/index.js`, importer);
    },
  },
  // pdf-lib does not declare that its modules have no side effects, and so brings its parser and fourteen fonts.
  transform: { filter: { id: PDF_LIB }, handler: (code) => ({ code, map: null, moduleSideEffects: false }) },
});
