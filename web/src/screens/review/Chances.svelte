<!-- @component The chance to win through the game, with the costliest choices numbered. -->
<script lang="ts">
  import Plot, { type Point } from "../../ui/grades/Plot.svelte";
  import { percent } from "../../ui/grades/words";
  import type { Perspective } from "./perspective";

  const { perspective }: { perspective: Perspective } = $props();

  const { moments, chances, variant, estimated } = $derived(perspective.review);
  const { start } = $derived(perspective.account);
  const across = (moment: number) => (moment + 1) / moments.length;
  const points = $derived([
    { x: 0, y: start },
    ...chances[perspective.seat].flatMap((y, at): Point[] => {
      const flag = perspective.costliest.findIndex(({ moment }) => moment === at) + 1;
      return y === null ? [] : [{ x: across(at), y, flag }];
    }),
  ]);
  const starts = $derived(moments.flatMap(({ what }, at) => (what === "deal" ? [at] : [])));
  const spans = $derived(starts.map((at, deal) => ({ x: across(at - 1), text: `${deal + 1}` })));
  const label = $derived(
    starts
      .filter((at) => !perspective.hasLeft(perspective.seat, at))
      .map((_, deal) => perspective.chanceAt((starts[deal + 1] ?? moments.length) - 1) ?? start)
      .map((chance, deal) => `After deal ${deal + 1}, ${percent(chance, 0)}.`)
      .join(" "),
  );
</script>

<Plot even={1 / variant.sides} {label} {points} {spans} />
<p class="aside">
  Deal by deal, {estimated ? "estimated from" : "on"} what could be known at the time.
</p>
