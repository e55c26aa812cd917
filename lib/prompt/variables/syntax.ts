/** A value to ask the user for. */
export interface Field {
  name: string;
  /** `textarea`, `select`, or the type of an `<input>`. */
  type?: string;
  label?: string;
  default?: string;
  placeholder?: string;
  options?: string[];
  min?: string;
  max?: string;
  required?: boolean;
}

/** What fills itself. */
export interface Surroundings {
  now: Date;
  timeZone: string;
  language: string;
  /** What the user typed after the mention. */
  typed: string;
  /** Names for the positional arguments. */
  argumentNames: string[];
}

export interface Syntax {
  pattern: RegExp;
  /** A field to ask for, or the text that replaces the match at once. */
  read(match: RegExpMatchArray, surroundings: Surroundings): Field | string;
}
