/** What a file that is not valid Unicode can be read as. */
export const ENCODINGS = {
  gbk: 'GBK',
  'windows-1251': 'Windows-1251',
  'windows-1252': 'Windows-1252',
  'utf-8': 'UTF-8',
};

export type Encoding = keyof typeof ENCODINGS;
