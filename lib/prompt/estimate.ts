/** Tokens in o200k_base, guessed from the scripts in `text`. It stands in until the tokenizer has counted. */
export function estimateTokens(text: string): number {
  let tokens = 0;
  const pieces =
    /([A-Z]*[a-z]+|[A-Z]+)|([\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]+)|(\p{L}+)|(\d+)|(\s+)|[^\s\p{L}\d]+/gu;
  for (const [piece, latin, cjk, letters, digits, space] of text.matchAll(pieces)) {
    const { length } = piece;
    if (latin) tokens += 1 + Math.max(0, length - 7) / 6;
    else if (cjk) tokens += 0.25 + length * 0.73;
    else if (letters) tokens += 0.8 + length / 5.8;
    else if (digits) tokens += Math.ceil(length / 3) + 0.4;
    else if (space) tokens += piece === ' ' ? 0 : 0.65 + length / 40;
    else tokens += 0.6 + length / 6;
  }
  return Math.round(tokens);
}
