import { fileTooLarge } from '../formats/allowance';
import { LIMITS } from '../formats/limits';
import { Problem } from '../i18n/problem';

const SILENCE_MS = 25_000;

function problemWith({ status, headers }: Response, host: string): Problem {
  const isLimited =
    status === 429 || headers.get('x-ratelimit-remaining') === '0' || (status === 403 && headers.has('retry-after'));
  if (isLimited) return new Problem('remoteRateLimit', { host });
  if (status === 404 || status === 410) return new Problem('remoteNotFound', { host });
  if (status === 401 || status === 403) return new Problem('remoteLogin', { host });
  return new Problem('remoteFailed', { host, status: String(status) });
}

/** Without cookies or a referrer: an address must not act with the user's sessions. */
export async function fetchFile(url: string, signal?: AbortSignal): Promise<Blob> {
  const { host } = new URL(url);
  const own = new AbortController();
  let timer = setTimeout(() => own.abort(), SILENCE_MS);
  try {
    const response = await fetch(url, {
      signal: AbortSignal.any([own.signal, ...(signal ? [signal] : [])]),
      credentials: 'omit',
      cache: 'no-cache',
      referrerPolicy: 'no-referrer',
    });
    if (!response.ok) throw problemWith(response, host);
    let size = 0;
    const watch = new TransformStream<Uint8Array, Uint8Array>({
      transform(bytes, stream) {
        clearTimeout(timer);
        timer = setTimeout(() => own.abort(), SILENCE_MS);
        size += bytes.length;
        if (size > LIMITS.fileBytes) own.abort(fileTooLarge());
        else stream.enqueue(bytes);
      },
    });
    const file = await new Response(response.body?.pipeThrough(watch)).blob();
    own.signal.throwIfAborted();
    return file;
  } catch (error) {
    signal?.throwIfAborted();
    throw (
      [error, own.signal.reason].find((cause) => cause instanceof Problem) ?? new Problem('remoteOffline', { host })
    );
  } finally {
    clearTimeout(timer);
    own.abort();
  }
}

export async function digestOf(file: Blob): Promise<string> {
  const hash = await crypto.subtle.digest('SHA-256', await file.arrayBuffer());
  return btoa(String.fromCharCode(...new Uint8Array(hash)));
}
