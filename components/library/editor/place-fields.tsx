import { scopeKey } from '@/lib/entries/entry';
import type { Project } from '@/lib/entries/project';
import { t } from '@/lib/i18n/t';
import { useSites } from '../../sites/use-sites';
import { Button } from '../../ui/button';
import { Select, TextField } from '../../ui/field';
import { projectScope, scopeName } from '../words';
import { ListField } from './list-field';
import type { FormProps } from './use-editor';

export function PlaceFields({ form, update, projects }: FormProps & { projects: Project[] }) {
  const { value: sites = [] } = useSites();
  const { scope, boundTo, onlyOn } = form;
  // The entry's own scope may be a conversation or a deleted project, which nobody can choose anew.
  const choices = [projectScope(''), ...projects.map(({ id }) => projectScope(id)), scope];
  const scopes = new Map(choices.map((choice) => [scopeKey(choice), choice]));

  return (
    <>
      <Select
        label={t('editorScope')}
        hint={t('editorScopeHint')}
        options={[...scopes].map(([key, choice]) => [key, scopeName(choice, projects)])}
        value={scopeKey(scope)}
        onChange={(key) => update({ scope: scopes.get(key) ?? scope })}
      />
      <div class="stack tight">
        <strong class="group-label">{t('editorBindings')}</strong>
        <p class="small muted">{t('editorBindingsHint')}</p>
        {boundTo.map((binding, index) => (
          <div key={index} class="row bottom">
            <div class="grow">
              <TextField
                label={t('librarySite')}
                suggestions={sites.map(({ origin }) => origin)}
                value={binding.site}
                onChange={(site) => update({ boundTo: boundTo.with(index, { ...binding, site }) })}
              />
            </div>
            <div class="grow">
              <TextField
                label={t('libraryModel')}
                placeholder={t('libraryAnyModel')}
                value={binding.model ?? ''}
                onChange={(model) => update({ boundTo: boundTo.with(index, { ...binding, model }) })}
              />
            </div>
            <Button
              look="quiet"
              icon="close"
              label={t('editorRemoveBinding')}
              onClick={() => update({ boundTo: boundTo.toSpliced(index, 1) })}
            />
          </div>
        ))}
        <div>
          <Button icon="add" onClick={() => update({ boundTo: [...boundTo, { site: '' }] })}>
            {t('editorAddBinding')}
          </Button>
        </div>
      </div>
      <ListField
        label={t('editorOnlyOn')}
        hint={t('editorOnlyOnHint')}
        placeholder={t('editorAllSites')}
        value={onlyOn}
        onChange={(allowed) => update({ onlyOn: allowed })}
      />
    </>
  );
}
