import { type WrittenLink, writeLink } from '../share/link.ts';
import type { ClientId } from './clients/catalog.ts';
import { resolveBrokerDraft } from './form/broker/resolve.ts';
import { draftOf } from './form/draft-of.ts';
import { resolveDraft } from './form/resolve.ts';
import { GENERATOR_LINK, sharedDraft } from './link.ts';
import type { ClusterSetup, Setup } from './model.ts';

/** A link that opens the generator on `setup`, less its secrets. */
export function linkTo(setup: Setup | ClusterSetup, client: ClientId = 'java'): WrittenLink {
  const draft = { ...draftOf(setup), client };
  const brokerFields = 'broker' in setup ? resolveBrokerDraft(draft, setup).fields : [];
  const shared = sharedDraft([...resolveDraft(draft).fields, ...brokerFields]);
  return writeLink(GENERATOR_LINK, { ...shared, view: draft.view });
}
