import { createHash } from 'node:crypto';

/** Random choices that the same seed repeats. */
export function diceFor(seed) {
  let throws = 0;
  const fraction = () => createHash('sha256').update(`${seed} ${throws++}`).digest().readUInt32BE() / 2 ** 32;
  return {
    fraction,
    chance: (odds) => fraction() < odds,
    pick: (list) => list[Math.floor(fraction() * list.length)],
  };
}
