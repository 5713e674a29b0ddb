export { KAFKA_VERSIONS, type KafkaVersion } from './facts/versions.ts';
export type { Severity, Span } from './text/span.ts';
