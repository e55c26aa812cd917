import Papa from 'papaparse';
import { Problem } from '../i18n/problem';
import { BODY_KEYS, readPrompt, TITLE_KEYS } from './prompts';
import { type Reading, readEach } from './reading';
import { looseKey } from './values';

const DELIMITERS = [',', ';', '\t', '|'];
/** How far down the header may stand, below a title and notes. */
const HEADER_ROWS = 30;

const isHeader = (cells: string[]) =>
  [TITLE_KEYS, BODY_KEYS].every((keys) => cells.some((cell) => keys.includes(looseKey(cell))));

/** The header shows the delimiter. Counting cannot, since prompts are full of commas. */
export function findHeader(text: string): { delimiter: string; line: number } | undefined {
  for (const [line, content] of text.split('\n', HEADER_ROWS).entries()) {
    const cellsBy = (delimiter: string) => Papa.parse<string[]>(content, { delimiter }).data[0] ?? [];
    const delimiter = DELIMITERS.find((candidate) => isHeader(cellsBy(candidate)));
    if (delimiter) return { delimiter, line };
  }
  return undefined;
}

export function readCsv(path: string, text: string): Reading {
  const header = findHeader(text);
  if (!header) throw new Problem('formatNoHeader');
  const { delimiter, line } = header;
  const skipped = text.split('\n', line).reduce((length, above) => length + above.length + 1, 0);
  const parse = (table: string) => Papa.parse<string[]>(table, { delimiter, newline: '\n' });
  const table = text.slice(skipped);
  // Someone who types a space after each delimiter does so in the header too, and before quotes.
  const spaced = table.split('\n', 1)[0]?.includes(`${delimiter} `);
  const { data, errors } = parse(spaced ? closeUp(table, delimiter) : table);
  const keys = (data[0] ?? []).map(looseKey);
  const doubled = keys.find((key, at) => [...TITLE_KEYS, ...BODY_KEYS].includes(key) && keys.indexOf(key) < at);
  if (doubled) throw new Problem('formatDoubledColumn', { column: doubled });
  const misquoted = new Set(errors.map(({ row }) => row));
  const rows = data
    .map((cells, index) => ({ cells, index }))
    .filter(({ cells }) => cells.some((cell) => cell.trim()))
    .filter(
      ({ cells }) =>
        cells.length !== keys.length || !cells.every((cell, at) => looseKey(cell.slice(0, 100)) === keys[at]),
    );
  return readEach(
    path,
    rows,
    ({ cells, index }, source) => {
      if (misquoted.has(index)) throw new Problem('formatBadQuotes');
      if (cells.slice(keys.length).some((cell) => cell.trim())) throw new Problem('formatExtraCells', { delimiter });
      return readPrompt(Object.fromEntries(keys.map((key, at) => [key, cells[at] ?? ''])), source);
    },
    ({ index }) => `#${line + index + 1}`,
  );
}

/** Removes the spaces that follow a delimiter, outside quoted cells. */
const closeUp = (table: string, delimiter: string) =>
  table.replace(new RegExp(`("[^"]*")|[${delimiter}] +`, 'g'), (_match, quoted?: string) => quoted ?? delimiter);
