import { expect, test } from 'vitest';
import { lanUrl, localUrl } from './addresses.ts';

const v4 = (address, internal = false) => [{ family: 'IPv4', address, internal }];
const laptop = () => ({
  lo: v4('127.0.0.1', true),
  docker0: v4('172.17.0.1'),
  eth0: v4('169.254.3.3'),
  wlan0: v4('192.0.2.7'),
});

test.each([
  ['127.0.0.1', laptop, null],
  ['::1', laptop, null],
  ['0.0.0.0', laptop, 'http://192.0.2.7:80'],
  ['0.0.0.0', () => ({ lo: v4('127.0.0.1', true) }), null],
  ['2001:db8::1', laptop, 'http://[2001:db8::1]:80'],
])('bound to %s, other devices are sent to the right address (%#)', (host, interfaces, expected) => {
  expect(lanUrl(host, 80, interfaces)).toBe(expected);
});

test('this machine is never sent to the wildcard address', () => {
  expect(localUrl('0.0.0.0', 80)).toBe('http://127.0.0.1:80');
});
