import type { KafkaVersion } from '../../facts/versions.ts';
import type { AccessRequest, Acl, Caller } from './model.ts';
import type { Workload } from './workload.ts';

export type Question = Workload | ({ readonly kind: 'request' } & Omit<AccessRequest, keyof Caller>);

/** A cluster's ACLs and settings as a reader wrote them, and one caller's question to it. */
export interface Scenario extends Caller {
  readonly version: KafkaVersion;
  readonly acls: readonly Acl[];
  /** The value of `super.users`. */
  readonly superUsers: string;
  readonly allowEveryoneIfNoAclFound: boolean;
  readonly question: Question;
}
