import { t } from '@/lib/i18n/t';
import type { Dialog } from '@/lib/page/view';
import type { Field } from '@/lib/prompt/variables/syntax';
import { Button, type DialogProps, Frame } from './frame';

function Control({ field, value, index }: { field: Field; value: string; index: number }) {
  const { type = 'text', options = [], required, placeholder, min, max } = field;
  const shared = { id: `field-${index}`, name: `field-${index}`, required, 'data-first': index === 0 || undefined };
  if (type === 'select' || options.length > 0) {
    return (
      <select {...shared}>
        {!options.includes(value) && <option value="">{placeholder}</option>}
        {options.map((option) => (
          <option key={option} selected={option === value}>
            {option}
          </option>
        ))}
      </select>
    );
  }
  if (type === 'textarea') return <textarea {...shared} rows={3} placeholder={placeholder} defaultValue={value} />;
  if (type === 'checkbox') return <input {...shared} type="checkbox" value="true" defaultChecked={value === 'true'} />;
  return (
    <input
      {...shared}
      type={type as 'text'}
      step="any"
      min={min}
      max={max}
      placeholder={placeholder}
      defaultValue={value}
    />
  );
}

export function VariablesForm({
  head,
  fields,
  values,
  submit,
  ...frame
}: DialogProps & Extract<Dialog, { kind: 'variables' }>) {
  function onSubmit(event: SubmitEvent) {
    event.preventDefault();
    const data = new FormData(event.currentTarget as HTMLFormElement);
    const filled = fields.map(
      ({ name, type }, index) =>
        [name, String(data.get(`field-${index}`) ?? (type === 'checkbox' ? 'false' : ''))] as const,
    );
    frame.onClose();
    submit(new Map(filled));
  }
  return (
    <Frame {...frame} title={t('variablesTitle', { name: head.name })}>
      <form style={{ display: 'contents' }} onSubmit={onSubmit}>
        <div class="content">
          {fields.map((field, index) => (
            <div key={field.name} class="group">
              <label for={`field-${index}`}>
                {field.label ?? field.name} {field.required && <span class="quiet">{t('variablesRequired')}</span>}
              </label>
              <Control field={field} value={values.get(field.name) ?? field.default ?? ''} index={index} />
            </div>
          ))}
        </div>
        <div class="bottom">
          <button type="submit" class="button primary">
            {t('variablesDone')}
          </button>
          <Button label={t('cancel')} onClick={frame.onClose} />
        </div>
      </form>
    </Frame>
  );
}
