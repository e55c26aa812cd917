/** Plural forms, chosen by the `count` parameter. Russian needs `one`, `few` and `many`. */
export type Plural = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

/** One text in every language. `{name}` marks a parameter. */
export type Translation = Record<'en' | 'zh' | 'ru', string | Plural>;

/** Keys are letters and digits only, and unique in any letter case: the browser's rule for `_locales`. */
export type Catalog = Record<string, Translation>;

export type Params = Record<string, string | number>;
