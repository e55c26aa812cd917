import { agentSkill, claudeCommand, claudeSubagent } from './claude';
import { copilotAgent, copilotInstructions, copilotPrompt } from './copilot';
import { cursorRule } from './cursor';
import type { Dialect } from './dialect';
import { standingRules } from './standing-rules';

/** The first that fits wins, so those known by a file's name stand before those known by its folder. */
export const DIALECTS: Dialect[] = [
  agentSkill,
  standingRules,
  copilotInstructions,
  copilotPrompt,
  copilotAgent,
  cursorRule,
  claudeCommand,
  claudeSubagent,
];
