import { Component, createRef } from 'preact';
import type { Chat } from '@/lib/page/chat';
import { load } from '@/lib/page/later';
import type { Dialog } from '@/lib/page/view';

interface Props {
  dialog: Dialog;
  chat: Chat;
}

/** Holds the place of a dialog, which a script of its own draws. */
export class LazyDialog extends Component<Props> {
  private readonly container = createRef<HTMLDivElement>();
  private remove: (() => void) | undefined;

  override componentDidMount(): void {
    const { dialog, chat } = this.props;
    load('dialogs').then(
      (show) => {
        const { current } = this.container;
        if (current && this.props.dialog === dialog && !this.remove) this.remove = show(current, dialog, chat);
      },
      (error) => {
        chat.view.set({ dialog: undefined });
        chat.report('dialog', error);
      },
    );
  }

  override componentDidUpdate({ dialog }: Props): void {
    if (dialog === this.props.dialog) return;
    this.componentWillUnmount();
    this.componentDidMount();
  }

  override componentWillUnmount(): void {
    this.remove?.();
    this.remove = undefined;
  }

  render() {
    return <div ref={this.container} />;
  }
}
