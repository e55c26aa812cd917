/**
 * A JSON object as pieces of text, one for each item of its lists, so that a large library is never one string.
 * `head` comes first, which lets a reader tell the format from the first bytes.
 */
export function jsonParts(head: object, lists: Record<string, unknown[]>): string[] {
  const parts = [JSON.stringify(head, null, 2).slice(0, -2)];
  for (const [key, items] of Object.entries(lists)) {
    parts.push(`,\n  ${JSON.stringify(key)}: [`);
    for (const [index, item] of items.entries()) {
      parts.push(`${index ? ',' : ''}\n    ${JSON.stringify(item, null, 2).replaceAll('\n', '\n    ')}`);
    }
    parts.push(items.length > 0 ? '\n  ]' : ']');
  }
  parts.push('\n}\n');
  return parts;
}
