/** Every reading of a page must take the same syntax as the one that compiles it. */
export const features = { headingAttributes: true, frontmatter: false };
