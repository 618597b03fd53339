<!-- @component From an even chance to the result, as a sum. -->
<script lang="ts">
  import { other } from "../../table/state/steps";
  import { signed } from "../../ui/grades/words";
  import type { Perspective } from "./perspective";

  const { perspective }: { perspective: Perspective } = $props();

  const { account, seat, them, review } = $derived(perspective);
  // Luck takes up the rounding, so that the figures shown add up too.
  const end = $derived(Math.round(50 + 100 * account.result));
  const [lost, gained] = $derived(
    [seat, them].map((of) => {
      const { discards, plays, miscounts } = review.accounts[of];
      return Math.round(100 * (discards + plays + miscounts));
    }),
  );
  const skill = $derived(gained - lost);
  const luck = $derived(end - 50 - skill);
  const longest = $derived(Math.max(30, Math.abs(luck), Math.abs(skill)));
  const finished = $derived(review.result?.ending === "pegged_out");
  const muggins = $derived(review.accounts.some((each) => each.miscounts) ? " and muggins" : "");
  const named = (of: 0 | 1) => (of === perspective.own ? "you" : perspective.name(of));

  const verdict = $derived.by(() => {
    const better = skill > 0 ? seat : them;
    const play =
      Math.abs(skill) < 3
        ? "The play was even"
        : `${perspective.name(better)} outplayed ${named(other(better))}`;
    if (Math.abs(luck) < 10) return `${play}, and the cards ran evenly.`;
    const joint = Math.abs(skill) < 3 || luck > 0 === skill > 0 ? "and" : "but";
    return `${play}, ${joint} the cards favoured ${named(luck > 0 ? seat : them)}.`;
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
    <tr><th scope="row" colspan="2">Chance at the start</th><td data-figure>50%</td></tr>
    {@render row("Luck", luck)}
    {@render row("Skill", skill)}
    <tr class="sum">
      <th scope="row" colspan="2">{finished ? (end ? "A win" : "A loss") : "When it stopped"}</th>
      <td data-figure>{end}%</td>
    </tr>
  </tbody>
</table>
<p class="aside">
  Skill weighs one side’s poor choices{muggins} against the other’s. The rest is luck, which swung most
  in {swing}.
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
