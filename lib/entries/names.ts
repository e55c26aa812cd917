export const MAX_NAME_LENGTH = 100;

/** One character of a name. Marks belong to it, since many scripts cannot write a word without them. */
export const NAME_CHARACTER = /[\p{L}\p{M}\p{N}_-]/u;

export function isValidName(name: string): boolean {
  return (
    name.length <= MAX_NAME_LENGTH &&
    /^[\p{L}\p{M}\p{N}_-]+$/u.test(name) &&
    !/^\p{N}+$/u.test(name) &&
    name === name.normalize('NFKC').toLowerCase()
  );
}

const shorten = (name: string, length: number) => name.slice(0, length).replace(/[\ud800-\udbff]$/, '');

/** The nearest valid name to any text. */
export function toName(text: string): string {
  if (isValidName(text)) return text;
  const words = text
    .normalize('NFKC')
    .toLowerCase()
    .normalize('NFKC')
    .replace(/['’]/g, '')
    .match(/[\p{L}\p{M}\p{N}_]+/gu);
  const name = shorten(words?.join('-') ?? '', MAX_NAME_LENGTH - 6).replace(/-$/, '');
  return [name, `entry-${name}`].find((candidate) => name && isValidName(candidate)) ?? 'entry';
}

/** `name`, or else the first of `name-2`, `name-3`… that is not taken. */
export function freeName(name: string, isTaken: (name: string) => boolean): string {
  let candidate = name;
  for (let number = 2; isTaken(candidate); number++) {
    candidate = `${shorten(name, MAX_NAME_LENGTH - `-${number}`.length)}-${number}`;
  }
  return candidate;
}
