import type { Check } from '../finding.ts';
import { checkAcls, checkDeniedSuperUsers } from './acls.ts';
import { checkCommands } from './commands.ts';
import { checkStrimzi } from './products/strimzi.ts';
import { checkStrimziAcls } from './products/strimzi-acls.ts';
import { checkSettings } from './settings.ts';
import { checkLoginModules } from './shared/modules.ts';

/** Every check of what settings mean. They read the model, so each works in every format. */
export const CHECKS: readonly Check[] = [
  checkSettings,
  checkLoginModules,
  checkStrimzi,
  checkStrimziAcls,
  checkAcls,
  checkDeniedSuperUsers,
  checkCommands,
];
