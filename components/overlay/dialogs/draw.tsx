import { render } from 'preact';
import { CheckSite, type CheckSiteProps } from './check-site';
import { ChooseReply, type ChooseReplyProps } from './choose-reply';
import css from './dialogs.css?inline';
import type { DialogProps } from './frame';
import { OverLimit, type OverLimitProps } from './over-limit';
import { Panel, type PanelProps } from './panel';
import { PointAtIt, type PointAtItProps } from './point-at-it';
import { VariablesForm, type VariablesProps } from './variables-form';

export type DialogView =
  | ({ kind: 'panel' } & PanelProps)
  | ({ kind: 'choose-reply' } & ChooseReplyProps)
  | ({ kind: 'variables' } & VariablesProps)
  | ({ kind: 'over-limit' } & OverLimitProps)
  | ({ kind: 'check-site' } & CheckSiteProps)
  | ({ kind: 'point-at-it' } & PointAtItProps);

function bodyOf(view: DialogView & DialogProps) {
  switch (view.kind) {
    case 'panel':
      return <Panel {...view} />;
    case 'choose-reply':
      return <ChooseReply {...view} />;
    case 'variables':
      return <VariablesForm {...view} />;
    case 'over-limit':
      return <OverLimit {...view} />;
    case 'check-site':
      return <CheckSite {...view} />;
    case 'point-at-it':
      return <PointAtIt {...view} />;
  }
}

/** Without a view it removes the dialog. */
export function drawDialog(container: HTMLElement, view: (DialogView & DialogProps) | undefined): void {
  render(
    view && (
      <>
        <style>{css}</style>
        {bodyOf(view)}
      </>
    ),
    container,
  );
}
