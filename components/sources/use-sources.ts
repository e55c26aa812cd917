import { useEffect, useState } from 'preact/hooks';
import { keptFolders } from '@/lib/folders/access';
import { onSourceEvent } from '@/lib/messages/source-events';
import { useAsk } from '../app/use-ask';

/** The sources, and the kept folders with their grants, which only a page can tell without holding on to them. */
export function useSources() {
  const { value: sources, error, reload } = useAsk('sources.list', {});
  const [folders, setFolders] = useState<Awaited<ReturnType<typeof keptFolders>>>();
  useEffect(() => onSourceEvent('changed', reload), []);
  useEffect(() => {
    if (sources) keptFolders().then(setFolders, () => setFolders([]));
  }, [sources]);
  return { sources, folders, error, reload };
}
