import { type ComponentChildren, type FunctionComponent, h, type JSX } from 'preact';
import * as runtime from 'preact/jsx-runtime';
import { renderToString } from 'preact-render-to-string';
import { markdownToJs, mdxToJs } from 'satteri';
import { mdxComponents } from '../components/mdx/index.ts';
import { PageContext, type PageContextValue, usePage } from '../components/page-context.ts';
import { WIDGETS } from '../components/widget-markers.ts';
import type { PageSource } from './site.ts';

function Link({ href = '', ...rest }: { href?: string; children?: ComponentChildren }): ComponentChildren {
  const address = usePage().href(href);
  return address === undefined ? rest.children : h('a', { href: address, ...rest });
}

const Picture = ({ src = '', ...rest }: { src?: string }): JSX.Element =>
  h('img', { src: usePage().href(src), loading: 'lazy', ...rest });

const components = {
  a: Link,
  img: Picture,
  ...Object.fromEntries(WIDGETS.map((name) => [name, () => h('div', { 'data-widget': name })])),
  ...mdxComponents,
};

export function renderMdx(source: PageSource, context: PageContextValue): string {
  const isMdx = source.path.endsWith('x');
  const { code } = (isMdx ? mdxToJs : markdownToJs)(source.text, {
    outputFormat: 'function-body',
    elementAttributeNameCase: 'html',
    features: { headingAttributes: true, rawHtml: !isMdx },
  });
  const Content: FunctionComponent<{ components: object }> = new Function(code)(runtime).default;
  return renderToString(h(PageContext.Provider, { value: context }, h(Content, { components })));
}
