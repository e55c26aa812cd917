/** Plural forms, chosen by the `count` parameter. Russian needs `one`, `few` and `many`. */
type Plural = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

/** `{name}` marks a parameter. */
export type Text = string | Plural;

export type Params = Record<string, string | number>;
