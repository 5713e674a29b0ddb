// Prints the milliseconds of the fastest of N rounds of the mapping workload: node time-mapping.ts N
import { compileSslRules } from '../../src/core/principal/ssl/mapper.ts';
import { cpuMillis } from './cpu-time.ts';
import { mappingWorkload } from './mapping-workload.ts';

const { rules, names } = mappingWorkload();
const mapper = compileSslRules(rules);
const round = () => cpuMillis(() => names.map((name) => mapper.map(name).outcome));
console.log(Math.min(...Array.from({ length: Number(process.argv[2]) }, round)));
