import browser from 'webextension-polyfill';
import type { Head } from '../../entries/head';
import { ALWAYS_RANKED } from '../../ranking/limits';
import { PROFILE_VERSION, type Profile, profileOf } from '../../ranking/profile';
import { allHeads } from '../../store/library';
import { readBodies } from '../../store/listing';
import { changeProfiles, readProfiles, type StoredProfile } from '../../store/profiles';

/** Each batch is stored by itself, so a worker that is stopped loses no more, and calls are answered in between. */
const BATCH = 40;

type Profiles = Map<string, StoredProfile>;

let loading: Promise<Profiles> | undefined;
let running: Promise<void> | undefined;
/** Of entries whose turn has yet to come: their name and description, without the body. */
const provisional = new WeakMap<Head, Profile>();
const stamps = new WeakMap<Head, string>();

function stampOf(head: Head): string {
  const stamp = stamps.get(head) ?? [PROFILE_VERSION, head.rev, head.updatedAt].join();
  stamps.set(head, stamp);
  return stamp;
}

function load(): Promise<Profiles> {
  loading ??= readProfiles().then((stored) => new Map(stored.map((profile) => [profile.id, profile])));
  return loading;
}

const isStale = (head: Head, profiles: Profiles) => profiles.get(head.id)?.stamp !== stampOf(head);

const staleAmong = (heads: Head[], profiles: Profiles) => heads.filter((head) => isStale(head, profiles));

/** An entry that cannot be read is still found by its head, and must not hold up the rest. */
function bodiesOf(ids: string[]): Promise<(string | undefined)[]> {
  const oneByOne = async () =>
    ids.length > 1 ? (await Promise.all(ids.map((id) => bodiesOf([id])))).flat() : [undefined];
  return readBodies(ids).catch(oneByOne);
}

async function indexBatch(heads: Head[], profiles: Profiles): Promise<void> {
  const bodies = await bodiesOf(heads.map(({ id }) => id));
  const put = heads.flatMap((head, at) => {
    // Another caller may have done it meanwhile.
    if (!isStale(head, profiles)) return [];
    const body = bodies[at];
    return { id: head.id, stamp: stampOf(head), ...profileOf(head, typeof body === 'string' ? body : '') };
  });
  for (const profile of put) profiles.set(profile.id, profile);
  // On a full disk the index serves from memory, and is made again when the worker next starts.
  await changeProfiles({ put }).catch(console.error);
}

async function catchUp(): Promise<void> {
  const profiles = await load();
  let heads: Head[];
  do {
    heads = await allHeads();
    const ids = new Set(heads.map(({ id }) => id));
    const remove = [...profiles.keys()].filter((id) => !ids.has(id));
    for (const id of remove) profiles.delete(id);
    if (remove.length > 0) await changeProfiles({ remove }).catch(console.error);
    // In the order of their keys, both databases read and write far fewer pages.
    const stale = staleAmong(heads, profiles).sort((a, b) => (a.id < b.id ? -1 : 1));
    for (let from = 0; from < stale.length; from += BATCH) await indexBatch(stale.slice(from, from + BATCH), profiles);
  } while (heads !== (await allHeads()));
}

/** Brings the index in line with the library. What is left to do is read from the two, so any run resumes the last. */
export function updateIndex(): Promise<void> {
  if (running) return running;
  // The browser stops a worker that calls none of its APIs for 30 seconds, however busy it is.
  const keepAlive = setInterval(() => void browser.runtime.getPlatformInfo(), 20_000);
  running = catchUp().finally(() => {
    clearInterval(keepAlive);
    running = undefined;
  });
  return running;
}

export async function indexProgress(): Promise<{ done: number; total: number }> {
  const [heads, profiles] = await Promise.all([allHeads(), load()]);
  const left = staleAmong(heads, profiles).length;
  if (left > 0) updateIndex().catch(console.error);
  return { done: heads.length - left, total: heads.length };
}

/** Looks up the profile of any of `heads`. */
export async function profilesOf(heads: Head[]): Promise<(head: Head) => Profile> {
  const profiles = await load();
  const stale = staleAmong(heads, profiles);
  if (stale.length > 0) {
    updateIndex().catch(console.error);
    // A chat that sees few entries does not wait its turn behind the rest of a large library.
    while (heads.length <= ALWAYS_RANKED && stale.length > 0) {
      await indexBatch(staleAmong(stale.splice(-BATCH), profiles), profiles);
    }
  }
  return (head) => {
    const known = profiles.get(head.id) ?? provisional.get(head);
    if (known) return known;
    const profile = profileOf(head, '');
    provisional.set(head, profile);
    return profile;
  };
}
