import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import { inPopup, openInTab } from '../app/navigation';
import { Button } from './button';

interface FileButtonProps {
  accept?: string;
  multiple?: boolean;
  onChoose: (files: File[]) => void;
  children: ComponentChildren;
}

/** A file dialog closes Firefox's popup and loses the choice, so in the popup this moves the screen to a tab. */
export function FileButton({ accept, multiple, onChoose, children }: FileButtonProps) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button icon={inPopup ? 'external' : 'file'} onClick={() => (inPopup ? openInTab() : input.current?.click())}>
        {children}
      </Button>
      <input
        ref={input}
        type="file"
        hidden
        accept={accept}
        multiple={multiple}
        onChange={({ currentTarget }) => {
          onChoose([...(currentTarget.files ?? [])]);
          // Choosing the same file again must count as a change.
          currentTarget.value = '';
        }}
      />
    </>
  );
}
