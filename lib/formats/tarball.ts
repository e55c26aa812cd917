import { createTarDecoder } from 'modern-tar';

export interface TarItem {
  name: string;
  size: number;
  /** Where a link leads: from its own folder, or for a hard link from the top. */
  link?: { target: string; isHard: boolean };
  /** Call it before asking for the next item, or not at all. */
  read(): Promise<Blob>;
}

/** The files and links of a `.tar.gz` as they arrive, so that what is not wanted is never held. */
export async function* tarItems(gzip: ReadableStream<BufferSource>): AsyncGenerator<TarItem> {
  const reader = gzip
    .pipeThrough(new DecompressionStream('gzip'))
    .pipeThrough(createTarDecoder({ strict: true }))
    .getReader();
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      const { header, body } = next.value;
      const { name, size, type, linkname = '' } = header;
      const link = type === 'symlink' || type === 'link' ? { target: linkname, isHard: type === 'link' } : undefined;
      let wasRead = false;
      const read = () => {
        wasRead = true;
        return new Response(body).blob();
      };
      if (link || type === 'file') yield { name, size, link, read };
      if (!wasRead) await body.cancel();
    }
  } finally {
    await reader.cancel().catch(() => {});
  }
}
