import { z } from '@/lib/entries/zod';
import { Problem } from '@/lib/i18n/problem';
import { hintsSchema, type Site } from '@/lib/sites/site';

const FORMAT = 'sigil-site-hints';
const VERSION = 1;
const headerSchema = z.object({ format: z.literal(FORMAT), version: z.int().positive(), hints: z.unknown() });

/** `origin` is only for the reader: the hints of a self-hosted chat fit it at any address. */
export const writeHints = ({ origin, hints }: Pick<Site, 'origin' | 'hints'>): string =>
  `${JSON.stringify({ format: FORMAT, version: VERSION, origin, hints }, null, 2)}\n`;

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch {
    return undefined;
  }
}

export function readHints(text: string): Site['hints'] {
  const { data: file } = headerSchema.safeParse(parseJson(text));
  if (!file) throw new Problem('sitesNotHints');
  if (file.version > VERSION) throw new Problem('sitesNewerHints');
  const hints = hintsSchema.safeParse(file.hints);
  if (!hints.success) throw new Problem('errorInvalid', { detail: z.prettifyError(hints.error) });
  return hints.data;
}
