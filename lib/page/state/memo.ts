/** Keeps the last result for as long as each of its inputs stays the same value. */
export class Memo<Value> {
  private last: { inputs: unknown[]; value: Value } | undefined;

  get(inputs: unknown[], compute: () => Value): Value {
    const { last } = this;
    if (last && inputs.every((input, index) => input === last.inputs[index])) return last.value;
    this.last = { inputs, value: compute() };
    return this.last.value;
  }

  clear(): void {
    this.last = undefined;
  }
}
