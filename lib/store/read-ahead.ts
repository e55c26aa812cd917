const AHEAD = 64;

/** Reads for many keys in order, a few at once: waiting for each record alone is several times slower. */
export async function* readAhead<Key, Value>(keys: Key[], read: (key: Key) => Promise<Value>) {
  for (let start = 0; start < keys.length; start += AHEAD) {
    yield* await Promise.all(keys.slice(start, start + AHEAD).map(async (key) => [key, await read(key)] as const));
  }
}
