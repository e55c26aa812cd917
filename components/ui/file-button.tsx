import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import { inPopup, openInTab } from '../app/navigation';
import { Button } from './button';

interface FileButtonProps {
  accept?: string;
  multiple?: boolean;
  /** Chooses a folder, and gives every file in it. */
  folder?: boolean;
  look?: 'primary';
  onChoose: (files: File[]) => void;
  children: ComponentChildren;
}

/** A file dialog closes Firefox's popup and loses the choice, so in the popup this moves the screen to a tab. */
export function FileButton({ accept, multiple, folder, look, onChoose, children }: FileButtonProps) {
  const input = useRef<HTMLInputElement>(null);
  const icon = folder ? 'folder' : 'file';
  return (
    <>
      <Button
        look={look}
        icon={inPopup ? 'external' : icon}
        onClick={() => (inPopup ? openInTab() : input.current?.click())}
      >
        {children}
      </Button>
      <input
        ref={input}
        type="file"
        hidden
        accept={accept}
        multiple={multiple}
        {...(folder && { webkitdirectory: true })}
        onChange={({ currentTarget }) => {
          if (currentTarget.files?.length) onChoose([...currentTarget.files]);
          // Choosing the same file again must count as a change.
          currentTarget.value = '';
        }}
      />
    </>
  );
}
