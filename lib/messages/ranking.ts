import type { TagSwitches } from '../entries/tags';
import { z } from '../entries/zod';
import { type Calls, returning } from './call';

const owner = z.object({ type: z.enum(['site', 'project']), id: z.string().min(1) });

export const rankingCalls = {
  /** Asking also starts whatever is left to do. */
  'index.progress': returning<{ done: number; total: number }>()(z.object({})),
  /** The project's switches, then the site's. */
  'tags.at': returning<TagSwitches[]>()(z.object({ site: z.string().optional(), project: z.string().optional() })),
  'tags.switch': returning()(z.object({ owner, tag: z.string().min(1), state: z.enum(['on', 'off']).optional() })),
} satisfies Calls;
