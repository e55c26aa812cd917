import type { Proposal } from '../messages/memory';

export interface MemoryStores {
  proposals: { key: string; value: Proposal };
}
