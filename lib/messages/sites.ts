import { z } from '../entries/zod';
import { hintsSchema, originSchema, pillSchema, type Site, settingsSchema } from '../sites/site';
import { type Calls, returning } from './call';

export const sitesCalls = {
  'sites.list': returning<Site[]>()(z.object({})),
  /**
   * Send this in the same click as `permissions.request`, without awaiting it first. Without the grant it resolves
   * false, and the worker finishes once the grant arrives, because the prompt can close the popup.
   */
  'sites.enable': returning<boolean>()(z.object({ origin: originSchema })),
  'sites.disable': returning()(z.object({ origin: originSchema })),
  /** Disables the site, and forgets its settings and hints. */
  'sites.remove': returning()(z.object({ origin: originSchema })),
  /** Each given field replaces the stored one. */
  'sites.update': returning<Site>()(
    z.object({
      origin: originSchema,
      settings: settingsSchema.optional(),
      hints: hintsSchema.optional(),
      pill: pillSchema.optional(),
    }),
  ),
} satisfies Calls;
