import { useState } from 'preact/hooks';
import { draftSchema, TEMPLATES, type Template } from '@/lib/entries/entry';
import type { Form } from '@/lib/entries/form';
import { t } from '@/lib/i18n/t';
import { Checkbox, Select, TextArea, TextField } from '../../ui/field';
import { ListField } from './list-field';
import type { FormProps } from './use-editor';

const EXAMPLES: Record<Template, string> = {
  braces: '{{topic}}',
  dollar: '${topic:default}',
  input: '${input:topic:hint}',
  arguments: '$ARGUMENTS, $0, $1',
  hash: '#topic#',
};

function parseExtra(text: string): Form['extra'] | undefined {
  try {
    return draftSchema.shape.extra.parse(JSON.parse(text.trim() || '{}'));
  } catch {
    return undefined;
  }
}

export function DetailFields({ form, update, onValidity }: FormProps & { onValidity: (valid: boolean) => void }) {
  const [extraText, setExtraText] = useState(() =>
    Object.keys(form.extra).length > 0 ? JSON.stringify(form.extra, null, 2) : '',
  );

  function changeExtra(text: string) {
    const extra = parseExtra(text);
    setExtraText(text);
    onValidity(!!extra);
    if (extra) update({ extra });
  }

  return (
    <>
      <div class="columns">
        <TextField
          label={t('editorTitleField')}
          hint={t('editorTitleHint')}
          value={form.title ?? ''}
          onChange={(title) => update({ title })}
        />
        <ListField
          label={t('editorTags')}
          hint={t('libraryCommaHint')}
          value={form.tags}
          onChange={(tags) => update({ tags })}
        />
      </div>
      <div class="columns">
        <Select<Template | ''>
          label={t('editorTemplate')}
          hint={t(form.template ? 'editorTemplateHint' : 'editorNoTemplateHint')}
          options={[
            ['', t('editorNoTemplate')],
            ...TEMPLATES.map((template) => [template, EXAMPLES[template]] as const),
          ]}
          value={form.template ?? ''}
          onChange={(template) => update({ template: template || undefined })}
        />
        <Select<Form['author']>
          label={t('editorAuthor')}
          hint={t('editorAuthorHint')}
          options={[
            ['human', t('editorAuthorHuman')],
            ['ai', t('editorAuthorAi')],
          ]}
          value={form.author}
          onChange={(author) => update({ author })}
        />
      </div>
      <Checkbox
        label={t('editorActive')}
        hint={t('editorActiveHint')}
        value={form.active}
        onChange={(active) => update({ active })}
      />
      <TextArea
        mono
        label={t('editorExtra')}
        hint={t('editorExtraHint')}
        error={parseExtra(extraText) ? undefined : t('editorExtraInvalid')}
        rows={3}
        value={extraText}
        onChange={changeExtra}
      />
    </>
  );
}
