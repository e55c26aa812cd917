import { type CommandNeeds, startCommands } from './features/commands/start';
import { type DialogNeeds, startDialogs } from './features/dialogs';

/** The lazy script's share of the wiring. */
export const startLazyFeatures = (needs: CommandNeeds & DialogNeeds) => ({
  commands: startCommands(needs),
  openDialog: startDialogs(needs),
});
