/** 10,000 names, spread evenly over five rules: the work by which mapping speed is measured. */
export function mappingWorkload() {
  const rules = [
    'RULE:^CN=(.*?),OU=ServiceUsers.*$/$1/',
    'RULE:^CN=(.*?),OU=(.*?),O=(.*?),L=(.*?),ST=(.*?),C=(.*?)$/$1@$2/L',
    String.raw`RULE:^CN=([a-z0-9-]+)\.brokers\.example\.com(,.*|$)/$1/U`,
    String.raw`RULE:^(?:(?:[^,\\]|\\.)*,)*?CN=((?:[^,\\]|\\.)+)(?:,.*)?$/$1/`,
    'DEFAULT',
  ].join(',');
  const shapes = [
    (n: number) => `CN=billing-${n},OU=ServiceUsers,O=Example Corp,C=DE`,
    (n: number) => `CN=Reports-${n},OU=Finance,O=Example Corp,L=Berlin,ST=Berlin,C=DE`,
    (n: number) => `CN=kafka-${n}.brokers.example.com,O=Example Corp`,
    (n: number) => `C=DE,O=Example\\, Inc.,OU=Data Platform,CN=etl-${n}`,
    (n: number) => `UID=job-${n},OU=Batch,DC=example,DC=com`,
  ];
  return { rules, names: Array.from({ length: 10_000 }, (_, n) => shapes[n % shapes.length](n)) };
}
