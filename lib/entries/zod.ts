import { z } from 'zod';

// Must run before any schema is built: zod's compiled fast path uses eval, which extension pages forbid.
z.config({ jitless: true });

export { z };
