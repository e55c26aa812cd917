import type { ComponentChildren } from 'preact';
import { useId, useState } from 'preact/hooks';
import type { Mode } from '@/lib/folders/access';
import { droppedFolder, hasFolderHandles, pickFolder } from '@/lib/folders/choose';
import { t } from '@/lib/i18n/t';
import { inPopup, openInTab } from '../app/navigation';
import { useAction } from '../app/use-action';
import { Button } from './button';
import { Icon } from './icon';
import { Failure } from './notice';

interface FolderDropProps {
  /** The region's name and heading. */
  label: string;
  mode?: Mode;
  /** If this rejects, the error shows under the region. */
  onFolder: (handle: FileSystemDirectoryHandle) => unknown;
  /** For a browser without folder handles: what stands in for the button, and what takes a drop. */
  fallback?: { control: ComponentChildren; onDrop?: (transfer: DataTransfer) => unknown };
  children?: ComponentChildren;
}

/** A region that takes one folder, dropped or picked. */
export function FolderDrop({ label, mode, onFolder, fallback, children }: FolderDropProps) {
  const id = useId();
  const { run, error } = useAction();
  const [isOver, setOver] = useState(false);

  function onDragOver(event: DragEvent) {
    event.preventDefault();
    setOver(true);
  }

  function onDrop(event: DragEvent) {
    event.preventDefault();
    setOver(false);
    const transfer = event.dataTransfer;
    if (!transfer) return;
    void run(async () => (hasFolderHandles() ? onFolder(await droppedFolder(transfer)) : fallback?.onDrop?.(transfer)));
  }

  async function pick() {
    const handle = await pickFolder(mode);
    if (handle) await onFolder(handle);
  }

  return (
    <>
      <section
        class={`drop-zone stack${isOver ? ' over' : ''}`}
        aria-labelledby={id}
        onDragOver={onDragOver}
        onDragLeave={() => setOver(false)}
        onDrop={onDrop}
      >
        <Icon name="folder" />
        <h2 id={id}>{label}</h2>
        {hasFolderHandles() ? (
          <Button
            look="primary"
            icon={inPopup ? 'external' : undefined}
            onClick={() => run(inPopup ? openInTab : pick)}
          >
            {t('folderChoose')}
          </Button>
        ) : (
          fallback?.control
        )}
        {children && <p class="small muted">{children}</p>}
      </section>
      <Failure error={error} />
    </>
  );
}
