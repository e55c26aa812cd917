import { useState } from 'preact/hooks';
import { t } from '@/lib/i18n/t';
import { inPopup, openInTab } from '../../app/navigation';
import { Button } from '../../ui/button';
import { TextArea, TextField } from '../../ui/field';
import { FileButton } from '../../ui/file-button';
import { Icon } from '../../ui/icon';
import { Card } from '../../ui/screen';
import type { GetInput } from './import-screen';
import { askForAccess, fromAddress, fromFiles, fromText } from './input';

interface SourcesProps {
  pasted: string;
  onPaste: (text: string) => void;
  onInput: (getInput: GetInput) => void;
}

function AddressForm({ onInput }: Pick<SourcesProps, 'onInput'>) {
  const [address, setAddress] = useState('');
  function submit(event: Event) {
    event.preventDefault();
    onInput(async (signal) => {
      await askForAccess(address);
      return fromAddress(address, signal);
    });
  }
  return (
    <form class="stack tight" onSubmit={submit}>
      <div class="row bottom">
        <div class="grow">
          <TextField
            label={t('importAddress')}
            placeholder="https://github.com/…"
            value={address}
            onChange={setAddress}
          />
        </div>
        <Button type="submit" disabled={!address.trim()}>
          {t('importFetch')}
        </Button>
      </div>
      <p class="small muted">{t('importAddressHint')}</p>
    </form>
  );
}

export function Sources({ pasted, onPaste, onInput }: SourcesProps) {
  const choose = (files: File[]) => onInput(() => fromFiles(files));
  return (
    <>
      {inPopup ? (
        // A file dialog or a permission prompt can close the popup.
        <Button icon="external" onClick={() => openInTab('import')}>
          {t('importChooseInTab')}
        </Button>
      ) : (
        <div class="drop-zone stack">
          <Icon name="download" />
          <h2>{t('importDropHere')}</h2>
          <div class="row wrap">
            <FileButton multiple look="primary" onChoose={choose}>
              {t('importChooseFiles')}
            </FileButton>
            <FileButton folder onChoose={choose}>
              {t('importChooseFolder')}
            </FileButton>
          </div>
          <p class="small muted">{t('importFormats')}</p>
        </div>
      )}
      <Card>
        {!inPopup && <AddressForm onInput={onInput} />}
        <TextArea label={t('importPaste')} placeholder={t('importPasteHint')} mono value={pasted} onChange={onPaste} />
        <div class="row end">
          <Button disabled={!pasted.trim()} onClick={() => onInput(() => fromText(pasted))}>
            {t('importPreviewText')}
          </Button>
        </div>
      </Card>
    </>
  );
}
