export interface SharingStores {
  packs: { key: string; value: { id: string } };
  imports: { key: string; value: { id: string } };
  staging: { key: string; value: { id: string } };
}
