export { authorize, type Decision } from './acl/kafka/authorize.ts';
export type { AccessRequest, Acl, AclPolicy } from './acl/kafka/model.ts';
export { certificateSubject, readSubjects } from './certificate/read-subjects.ts';
export type { Subject } from './certificate/subject.ts';
export { KAFKA_VERSIONS, type KafkaVersion } from './facts/versions.ts';
export { type ParsedJaasFile, parseJaasFile } from './jaas/file.ts';
export { type ParsedJaas, parseJaas } from './jaas/inline.ts';
export { type ParsedProperties, parseProperties } from './java/properties/parse.ts';
export type { Severity, Span } from './text/span.ts';
