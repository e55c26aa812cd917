import { z } from '../entries/zod';

/** What an address held when it was last fetched, so that a check can tell a change cheaply. */
export const versionSchema = z.object({
  /** Of a file's bytes, or of a listing. Empty if it is not known, so that the next check looks again. */
  digest: z.string(),
  etag: z.string().optional(),
  modified: z.string().optional(),
  /** On GitHub: the commit, the branch or tag that led to it, and the paths that the digest covers. */
  commit: z.string().optional(),
  ref: z.string().optional(),
  watched: z.array(z.string()).optional(),
});

export type Version = z.output<typeof versionSchema>;
