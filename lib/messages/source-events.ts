/** Between the worker and the extension's own pages. Checks are frequent, and no chat tab needs to hear of them. */
export type SourceEvent = 'changed' | 'check-folders';

const CHANNEL = 'sources';

export function postSourceEvent(event: SourceEvent): void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.postMessage(event);
  channel.close();
}

/** Returns the function that stops listening. */
export function onSourceEvent(event: SourceEvent, listener: () => void): () => void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.onmessage = ({ data }) => data === event && listener();
  return () => channel.close();
}
