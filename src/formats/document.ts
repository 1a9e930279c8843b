import type { GenericSchema, InferOutput } from 'valibot';
import {
  type Document,
  isCollection,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  parseDocument,
  visit,
} from 'yaml';
import { checkValue } from './check.ts';
import { FILE_LIMITS, tooLarge } from './file-limits.ts';
import { cleaned } from './pasted.ts';
import { excerpt, failure, type Path, type Problem, type Result } from './problem.ts';
import { type OtherNames, recognise } from './spelling.ts';
import type { TidyOptions } from './tidy.ts';

export interface ReadOptions {
  /** The name to give in problems. */
  file?: string;
  /** The line of the file on which the text starts, as for front matter. */
  firstLine?: number;
  maxBytes?: number;
  otherNames?: OtherNames;
}

type Report = (problem: Problem, offset?: number) => void;

const SYNTAX_CODES: Record<string, string> = {
  TAB_AS_INDENT: 'tabs',
  BAD_INDENT: 'indent',
  BLOCK_AS_IMPLICIT_KEY: 'colon',
  MULTIPLE_DOCS: 'severalDocuments',
  RESOURCE_EXHAUSTION: 'tooDeep',
};

/** Holds the document to the limits before anything is built from it. */
function inspect(document: Document, report: Report): void {
  const anchors = new Map<string, unknown>();
  let aliases = 0;
  visit(document, {
    Alias(_, { source, range }, parents) {
      const target = anchors.get(source);
      if (!target || parents.includes(target as Document))
        report({ code: 'badAlias', values: { found: excerpt(source) } }, range?.[0]);
      else if (++aliases === FILE_LIMITS.aliases + 1)
        report({ code: 'tooManyAliases', values: FILE_LIMITS }, range?.[0]);
    },
    Value(place, node, parents) {
      if (node.anchor) anchors.set(node.anchor, node);
      // A key left empty says nothing, whereas `null` removes a rule.
      if (isScalar(node) && node.value === null && !node.source && place === 'value') node.value = undefined;
      if (isCollection(node) && parents.filter(isCollection).length >= FILE_LIMITS.depth) {
        report({ code: 'tooDeep', values: FILE_LIMITS }, node.range?.[0]);
        return visit.BREAK;
      }
      const seen = new Set<string>();
      for (const pair of isMap(node) ? node.items : []) {
        if (!isScalar(pair.key)) continue;
        pair.value ??= Object.assign(document.createNode(null), { source: '' });
        const key = String(pair.key.value);
        if (seen.has(key))
          report({ code: 'duplicateKey', values: { key: excerpt(key) } }, pair.key.range?.[0]);
        seen.add(key);
      }
      return undefined;
    },
  });
}

/** Follows paths as far as the document has them. */
function pathFinder(document: Document, otherNames?: OtherNames) {
  const indexes = new Map<unknown, Map<string, { key: unknown; value: unknown }>>();
  return (path: Path): { node: unknown; offset: number } => {
    let node: unknown = document.contents;
    let offset = document.contents?.range?.[0] ?? 0;
    for (const step of path) {
      let next = isSeq(node) ? { key: node.items[Number(step)], value: node.items[Number(step)] } : undefined;
      if (isMap(node)) {
        const pairs = indexes.get(node) ?? new Map(node.items.map((pair) => [String(pair.key), pair]));
        indexes.set(node, pairs);
        next =
          pairs.get(`${step}`) ?? node.items.find(({ key }) => recognise(`${key}`, [`${step}`], otherNames));
      }
      node = next?.value;
      if (isNode(next?.key)) offset = next.key.range?.[0] ?? offset;
    }
    return { node, offset };
  };
}

/** Reads YAML or JSON text, hands its data to `check`, and gives each problem its file and line. */
export function readWith<Value>(
  text: string,
  check: (data: unknown, options: TidyOptions) => Result<Value>,
  { file, firstLine = 1, maxBytes = FILE_LIMITS.bytes, otherNames }: ReadOptions = {},
): Result<Value> {
  if (text.length > maxBytes) return failure(tooLarge(maxBytes, file));
  const source = cleaned(text);
  const lineCounter = new LineCounter();
  // The library's own check for repeated keys takes quadratic time.
  const document = parseDocument(source, {
    lineCounter,
    merge: true,
    uniqueKeys: false,
    prettyErrors: false,
    logLevel: 'error',
  });
  const problems: Problem[] = [];
  const report: Report = (problem, offset = 0) => {
    problems.push({ ...problem, file, line: Math.max(1, lineCounter.linePos(offset).line) + firstLine - 1 });
  };

  // What follows a first mistake of syntax is mostly its echo.
  const [error] = document.errors;
  const slashes = error ? source.search(/(?<=^|\s)\/[/*]/) : -1;
  if (slashes >= 0 && /^\s*[{/]/.test(source)) report({ code: 'slashComment' }, slashes);
  else if (error) report({ code: SYNTAX_CODES[error.code] ?? 'syntax', values: FILE_LIMITS }, error.pos[0]);
  else inspect(document, report);
  if (problems.some(({ code }) => code !== 'duplicateKey')) return { ok: false, problems };

  let data: unknown;
  try {
    data = document.toJS({ maxAliasCount: FILE_LIMITS.aliases + 1 }) ?? {};
  } catch (thrown) {
    return failure({
      code: thrown instanceof ReferenceError ? 'tooManyAliases' : 'syntax',
      values: FILE_LIMITS,
      file,
    });
  }
  const find = pathFinder(document, otherNames);
  const textAt = (path: Path): string | undefined => {
    const { node } = find(path);
    return isScalar(node) ? node.source : undefined;
  };
  const result = check(data, { otherNames, textAt });
  for (const problem of result.ok ? [] : result.problems) report(problem, find(problem.path ?? []).offset);
  return problems.length
    ? { ok: false, problems: problems.sort((a, b) => (a.line ?? 0) - (b.line ?? 0)) }
    : result;
}

/** Reads YAML or JSON text against a schema. An empty text is an empty map. */
export const readDocument = <Schema extends GenericSchema>(
  text: string,
  schema: Schema,
  options?: ReadOptions,
): Result<InferOutput<Schema>> =>
  readWith(text, (data, tidying) => checkValue(schema, data, tidying), options);
