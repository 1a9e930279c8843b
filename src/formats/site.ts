import * as v from 'valibot';

const text = v.pipe(v.string(), v.trim(), v.nonEmpty());

export const siteSchema = v.strictObject({
  title: text,
  description: v.optional(text),
  address: v.optional(v.pipe(v.string(), v.url())),
  languages: v.optional(v.array(text), ['en']),
  accent: v.optional(text),
  logo: v.optional(text),
  font: v.optional(text),
  paper: v.optional(v.picklist(['a4', 'letter'])),
  units: v.optional(v.picklist(['imperial', 'metric'])),
});
export type SiteSettings = v.InferOutput<typeof siteSchema>;

export const frontMatterSchema = v.strictObject({
  title: text,
  description: v.optional(text),
  order: v.optional(v.number()),
  handout: v.optional(v.boolean()),
});
export type FrontMatter = v.InferOutput<typeof frontMatterSchema>;
