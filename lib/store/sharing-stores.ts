import type { Pack } from '../formats/pack';
import type { Chunk, ImportSummary } from '../messages/sharing';

/** What an import did to one entry, as revisions of it. 0 stands for "not in the library". */
export interface Touch {
  id: string;
  before: number;
  after: number;
}

/** All that undoing an import needs. The texts are in the entries' own history. */
export interface ImportRecord extends ImportSummary {
  touches: Touch[];
  packsBefore: Pack[];
  projectsAdded: string[];
}

export interface SharingStores {
  packs: { key: string; value: Pack };
  imports: { key: string; value: ImportRecord };
  staging: { key: string; value: { id: string; at: number; chunk: Chunk } };
}
