import type { ContextProps } from '@/components/overlay/dialogs/panel-context';
import { isSite } from '../../../entries/visibility';
import type { ActNeeds } from '../commands/act';

/** The project and the model, which decide what this conversation sees. */
export function contextSection({
  site,
  library,
  conversation,
}: Pick<ActNeeds, 'site' | 'library' | 'conversation'>): ContextProps {
  const { opened, resend, model } = conversation.current;
  const boundModels = [...library.visible.values()].flatMap(({ head }) =>
    head.boundTo.flatMap((binding) => (binding.model && isSite(binding.site, location.origin) ? binding.model : [])),
  );
  return {
    projects: library.projects,
    project: library.project,
    mayHaveNoProject: !library.projectHere,
    shownModel: site.model.peek(),
    namedModel: model,
    boundModels: [...new Set(boundModels)],
    // A running conversation gets what now applies with its next message.
    onChange: (choices) => void conversation.choose({ ...choices, resend: opened ? (resend ?? 'update') : null }),
  };
}
