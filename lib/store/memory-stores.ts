export interface MemoryStores {
  proposals: { key: string; value: { id: string } };
}
