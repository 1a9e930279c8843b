/** The components that a page can use without importing them. */
export const mdxComponents = {};
