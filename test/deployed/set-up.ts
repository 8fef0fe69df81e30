import { spawnSync } from 'node:child_process';
import { seedWith } from '../support/seed';

export default function setUp() {
  process.env.PATH += ':/usr/sbin';
  for (const [program, flag] of [
    ['nginx', '-v'],
    ['systemd-analyze', '--version'],
  ]) {
    if (spawnSync(program, [flag]).error)
      throw new Error(`These tests need ${program}. On Debian: sudo apt-get install nginx-light systemd`);
  }
  return seedWith([]);
}
