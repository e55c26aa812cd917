import { Tiktoken } from 'js-tiktoken/lite';
import o200k from 'js-tiktoken/ranks/o200k_base';
import { expect, test } from 'vitest';
import { countTokens } from '@/components/library/tokens/count-tokens';

const encoder = new Tiktoken(o200k);
const exact = (text) => encoder.encode(text, [], []).length;

const CHINESE =
  '每周五下午请把本周完成的工作整理成简短的报告先写结论再写原因并列出下周计划以及需要其他同事协助解决的问题如果项目进度落后请说明影响范围和补救办法不要使用空洞的形容词所有数据都要注明来源';

test.each([
  ['nothing', ''],
  ['English', 'Review the code.\n\n- Find real faults first.\n'],
  ['Russian', 'Проверяйте каждое утверждение, прежде чем на него полагаться.'],
  ['Chinese', '请先写结论，再写原因。'],
  ['code', `const a = [1, 2];\n// ${'-'.repeat(80)}\n`],
  ['a special token', 'Stop at <|endoftext|> here.'],
])('%s is counted exactly', (_, text) => {
  expect(countTokens(text)).toBe(exact(text));
});

test.each([
  ['Chinese', CHINESE.repeat(5)],
  ['one letter', 'a'.repeat(1500)],
  ['emoji', '😀🎉'.repeat(150)],
])('an unbroken run of %s is within 3 percent', (_, run) => {
  const text = `Before ${run} after.`;
  expect(Math.abs(countTokens(text) / exact(text) - 1)).toBeLessThan(0.03);
});

test('a run too long for the tokenizer to finish whole is counted', () => {
  expect(countTokens('a'.repeat(100_000))).toBe(100 * exact('a'.repeat(1000)));
});
