import { afterAll, beforeAll } from 'vitest';
import { FIXTURES } from '../fixtures/sites.mjs';
import { testContract } from './suites/contract.mjs';
import { startSiteRig } from './suites/site-rig.mjs';

let rig;

beforeAll(async () => {
  rig = await startSiteRig();
});
afterAll(() => rig?.close());

for (const fixture of FIXTURES) testContract(() => rig, fixture);
