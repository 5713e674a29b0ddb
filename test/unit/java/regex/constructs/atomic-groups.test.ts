import { likeJava } from '../../../../support/regex-examples.ts';

likeJava([
  ['(?>a|ab)c', 'abc', []],
  ['(?>a*)a', 'aaa', []],
  ['(?>(a))b|ac', 'ac', [['ac', 'a']]],
]);
