/** The block of a chat's first message, by the project's own code. A draft's `as` is its delivery. */
export function firstBlock(source, drafts, { count = source.countTokens, words = '', ...chosen } = {}) {
  const heads = drafts.map(({ name, description, body, as }, index) => {
    const entry = source.draftSchema.parse({ name, description, body, delivery: as });
    return { ...entry, id: `${index}`, paths: [], cost: source.costOf(entry, count) };
  });
  const settings = { ...source.DEFAULT_SETTINGS, ...chosen };
  const visible = source.visibleAt(heads, {});
  const listable = source.listableIn(visible);
  const matches = source.rank(words, listable, (head) => source.profileOf(head, head.body)).map(({ item }) => item);
  const listing = source.listingOf(source.fitIndex(listable, settings.manifest, { matches }), ({ body }) => body);
  const selection = source.select({
    visible,
    listing,
    conversation: source.newConversation('c'),
    settings,
    wanted: [],
  });
  return source.compose(selection, ({ head }) => ({ ...head, filled: head.body }));
}
