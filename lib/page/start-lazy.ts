import { type CommandNeeds, startCommands } from './features/commands/start';
import { type DialogNeeds, startDialogs } from './features/dialogs';
import { type FolderNeeds, startFolder } from './features/folder/start';

/** The lazy script's share of the wiring. */
export const startLazyFeatures = (needs: CommandNeeds & DialogNeeds & FolderNeeds) => ({
  commands: startCommands(needs),
  folder: startFolder(needs),
  openDialog: startDialogs(needs),
});
