import type { Proposal } from '../prompt/commands/proposal';

export interface MemoryStores {
  proposals: { key: string; value: Proposal };
}
