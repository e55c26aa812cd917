/** Requests that are under way, by what they ask for, so that nothing is asked for twice at once. */
export class InFlight {
  private readonly requests = new Map<string, Promise<void>>();

  /** Calls `request` with those `keys` that are not under way, and waits for all of them. */
  async fetch(keys: string[], request: (unasked: string[]) => Promise<void>): Promise<void> {
    const unasked = keys.filter((key) => !this.requests.has(key));
    if (unasked.length > 0) {
      const done = request(unasked).finally(() => {
        for (const key of unasked) this.requests.delete(key);
      });
      for (const key of unasked) this.requests.set(key, done);
    }
    await Promise.all(keys.map((key) => this.requests.get(key)));
  }
}
