const HEADING = /(<h([23]) [^>]*\bid="([^"]*)"[^>]*>)(.*?)(<\/h\2>)/gs;

/** Makes each section's heading a link to itself, unless it already holds a link. */
export const linkHeadings = (html: string): string =>
  html.replace(HEADING, (_, open: string, _depth, id: string, text: string, close: string) =>
    text.includes('<a ')
      ? `${open}<span>${text}</span>${close}`
      : `${open}<a class="anchor" href="#${id}">${text}</a>${close}`,
  );
