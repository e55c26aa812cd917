import { until } from '../dom/waiting';

/** What the user types while a send is in hand. It would land inside the block, so it waits and is typed afterwards. */
export class HeldKeys {
  private keys: string[] = [];
  private onTyping: (() => void) | undefined;

  /** Whether the key was taken. */
  take(event: KeyboardEvent): boolean {
    this.onTyping?.();
    if (event.ctrlKey || event.metaKey) return false;
    if (event.key === 'Backspace') this.keys.pop();
    else if (event.key === 'Enter') this.keys.push('\n');
    else if ([...event.key].length === 1) this.keys.push(event.key);
    else return false;
    return true;
  }

  /** Waits for `probe`, and asks it at once at each key or input: a recall and an IME's text cannot be held. */
  readonly until: typeof until = (probe, ms) =>
    new Promise((resolve) => {
      this.onTyping = () => {
        const value = probe();
        if (value) resolve(value);
      };
      addEventListener('beforeinput', this.onTyping, { capture: true, signal: AbortSignal.timeout(ms) });
      void until(probe, ms).then(resolve);
    });

  /** The next run of text, or one line break. Empty when all have been given out. */
  next(): string {
    const end = this.keys.indexOf('\n');
    return this.keys.splice(0, end < 0 ? this.keys.length : end || 1).join('');
  }

  get isEmpty(): boolean {
    return this.keys.length === 0;
  }
}
