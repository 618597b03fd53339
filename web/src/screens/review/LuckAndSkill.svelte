<!-- @component From the chance at the start to the result, as a sum. -->
<script lang="ts">
  import { signed } from "../../ui/grades/words";
  import { within, type Perspective } from "./perspective";

  const { perspective }: { perspective: Perspective } = $props();

  const { account, seat, seating, review } = $derived(perspective);
  const partnered = $derived(seating.partner !== undefined);
  // Luck takes up the rounding, so that the figures shown add up too.
  const whole = (share: number) => Math.round(100 * share);
  const start = $derived(whole(account.start));
  const end = $derived(whole(account.start + account.result));
  const lost = $derived(account.discards + account.plays + account.miscounts);
  const skill = $derived(whole(account.skill + lost) - whole(lost));
  const partner = $derived(whole(account.partner));
  const luck = $derived(end - start - skill - partner);
  const longest = $derived(Math.max(30, ...[luck, skill, partner].map(Math.abs)));
  const muggins = $derived(review.accounts.some((each) => each.miscounts) ? " and muggins" : "");
  const outcome = $derived.by(() => {
    if (perspective.hasLeft(seat)) return "On leaving";
    if (review.result?.ending !== "pegged_out") return "When it stopped";
    return end ? "A win" : "A loss";
  });

  const verdict = $derived.by(() => {
    const ours = partnered ? perspective.sideName(seating.side) : perspective.name(seat);
    const theirs = seating.many ? "The others" : perspective.name(seating.others[0]);
    const edge = skill + partner;
    const [better, worse] = edge > 0 ? [ours, theirs] : [theirs, ours];
    const play = Math.abs(edge) < 3 ? "The play was even" : `${better} outplayed ${within(worse)}`;
    if (Math.abs(luck) < 10) return `${play}, and the cards ran evenly.`;
    const joint = Math.abs(edge) < 3 || luck > 0 === edge > 0 ? "and" : "but";
    return `${play}, ${joint} the cards favoured ${within(luck > 0 ? ours : theirs)}.`;
  });
  const swing = $derived.by(() => {
    const sizes = account.luck_by_deal.map(Math.abs);
    const deal = sizes.indexOf(Math.max(...sizes));
    return `${deal ? `deal ${deal}` : "the cut"} (${signed(100 * account.luck_by_deal[deal])}%)`;
  });
</script>

{#snippet row(name: string, figure: number)}
  <tr>
    <th scope="row">{name}</th>
    <td class="bar">
      <span class={{ down: figure < 0 }} style:--share={Math.abs(figure) / longest}></span>
    </td>
    <td data-figure>{signed(figure)}%</td>
  </tr>
{/snippet}

<p><b>{verdict}</b></p>
<table>
  <tbody>
    <tr><th scope="row" colspan="2">Chance at the start</th><td data-figure>{start}%</td></tr>
    {@render row("Luck", luck)}
    {@render row("Skill", skill)}
    {#if partnered}{@render row("Partner", partner)}{/if}
    <tr class="sum">
      <th scope="row" colspan="2">{outcome}</th>
      <td data-figure>{end}%</td>
    </tr>
  </tbody>
</table>
<p class="aside">
  {#if partnered}
    Skill weighs {within(perspective.whose(seat))} own poor choices{muggins} against an average opponent’s.
    Partner does the same for {within(perspective.name(seating.partner!))}.
  {:else if seating.many}
    Skill weighs {within(perspective.whose(seat))} poor choices{muggins} against what was gained from
    the others’.
  {:else}
    Skill weighs one side’s poor choices{muggins} against the other’s.
  {/if}
  The rest is luck, which swung most in {swing}.
</p>

<style>
  table {
    border-collapse: collapse;
  }
  th,
  td {
    padding: 0.12rem 0;
    font-weight: 700;
    text-align: left;
  }
  th {
    width: 3.4rem;
    padding-right: 0.3rem;
  }
  [data-figure] {
    width: 4.2rem;
    text-align: right;
  }
  .bar {
    background: linear-gradient(var(--ink-soft), var(--ink-soft)) 50% / 1px 100% no-repeat;
  }
  span {
    display: block;
    width: calc(var(--share) * 48%);
    height: 0.95rem;
    margin-left: 50%;
    border-radius: 0 0.2rem 0.2rem 0;
    background: var(--blue);
  }
  .down {
    background: var(--red);
    transform: scaleX(-1);
    transform-origin: left;
  }
  .sum {
    border-top: 2px solid var(--ink);
  }
</style>
