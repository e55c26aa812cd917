import type { Head } from '../entries/head';
import type { Part } from '../prompt/select';
import type { Values } from '../prompt/variables';
import type { Field } from '../prompt/variables/syntax';
import type { Composer } from './composer/composer';
import { Emitter } from './dom/emitter';
import type { Plan } from './planner';
import type { Gesture } from './send/gesture';

export interface Action {
  label: string;
  /** The notice stays after this action. */
  stays?: boolean;
  run(): void;
}

export interface Notice {
  text: string;
  /** A problem stays until it is dealt with. So does anything with actions, unless it is `brief`. */
  tone?: 'problem' | 'brief';
  actions?: Action[];
}

export interface PickerView {
  options: Part[];
  /** -1 while nothing is selected. */
  selected: number;
  at: DOMRect;
  accept(index: number): void;
}

export interface PillView {
  /** What the next send adds. Unknown while the worker has not answered. */
  tokens: number | undefined;
  isOff: boolean;
  /** Something in the panel deserves a look. */
  attention: boolean;
  x: number;
  y: number;
}

/** The rarely used parts of the overlay, which load when first opened. */
export type Dialog =
  | { kind: 'panel' | 'check-site' | 'point-at-it' }
  | { kind: 'variables'; head: Head; fields: Field[]; values: Values; submit(values: Values): void }
  | { kind: 'over-limit'; composer: Composer; gesture: Gesture; plan: Plan };

export interface ViewState {
  /** The composer with its controls. */
  frame?: DOMRect;
  isDark: boolean;
  picker?: PickerView;
  pill?: PillView;
  marks: DOMRect[];
  notices: Record<string, Notice>;
  dialog?: Dialog;
}

const NOTICE_MS = 8000;

/** All that the overlay draws. The page's logic writes it, and the components only read it. */
export class View {
  readonly changed = new Emitter();
  state: ViewState = { isDark: false, marks: [], notices: {} };
  /** A place inside the closed shadow root for measuring text. */
  readonly scratch = document.createElement('div');
  readonly host = document.createElement('sigil-overlay');

  set(fields: Partial<ViewState>): void {
    this.state = { ...this.state, ...fields };
    this.changed.emit();
  }

  /** Each topic has one notice at most. */
  notify(topic: string, notice: Notice): void {
    this.set({ notices: { ...this.state.notices, [topic]: notice } });
    if (notice.tone === 'brief' || !(notice.tone || notice.actions)) {
      setTimeout(() => this.state.notices[topic] === notice && this.dismiss(topic), NOTICE_MS);
    }
  }

  dismiss(topic: string): void {
    const { [topic]: gone, ...notices } = this.state.notices;
    if (gone) this.set({ notices });
  }
}
