// The write by `ctx.step` with `tx`, beside the same ORM's own transaction inside the request.
import { atLeast, figure, times } from '../harness/report.mjs';
import { deliveryRate, interleave, LIMIT } from '../harness/trial.mjs';
import { orms as ORMS } from '../server/orms.mjs';

export default async function orms() {
  const contenders = Object.keys(ORMS).flatMap((orm) => [
    { name: orm, store: 'postgres', work: 'write', orm },
    { ...LIMIT, name: `${orm} inline`, orm },
  ]);
  const results = await interleave(contenders, deliveryRate);
  const rows = Object.keys(ORMS).flatMap((orm) => {
    const [ours, inline] = [orm, `${orm} inline`].map((name) => results[name]?.perSecond);
    atLeast(`\`ctx.step\` with ${orm}'s \`tx\`, beside inline`, ours / inline, 0.55);
    return ours || inline ? [[orm, figure(ours), figure(inline), times(ours / inline)]] : [];
  });
  return [['Write by `ctx.step`', 'Ours', 'Inline', 'Ratio'], ...rows];
}
