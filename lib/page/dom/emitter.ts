/** Listeners for one kind of event. */
export class Emitter<Value = void> {
  private readonly listeners = new Set<(value: Value) => void>();

  /** Returns the function that ends the subscription. */
  on(listener: (value: Value) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  emit(value: Value): void {
    for (const listener of [...this.listeners]) listener(value);
  }
}
