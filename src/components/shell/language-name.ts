const names = new Map<string, string>();

/** What `lang` is called in `inLang`. Remembered, as asking costs more than rendering a page. */
export function languageName(lang: string, inLang = lang): string {
  const key = `${lang} ${inLang}`;
  const name = names.get(key) ?? new Intl.DisplayNames(inLang, { type: 'language' }).of(lang) ?? lang;
  names.set(key, name);
  return name;
}
