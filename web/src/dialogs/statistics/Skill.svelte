<!-- @component Skill over time, for Statistics. -->
<script lang="ts">
  import type { Choices, Skill, Stretch } from "../../api/protocol";
  import { Query } from "../../api/query.svelte";
  import { refetchOnArrival } from "../../device/sending.svelte";
  import Button from "../../ui/controls/Button.svelte";
  import Heading from "../../ui/dialog/Heading.svelte";
  import Plot, { type Point } from "../../ui/grades/Plot.svelte";
  import { dayOf, percent } from "../../ui/grades/words";
  import Trouble from "../../ui/page/Trouble.svelte";
  import { plural } from "../../ui/words";

  interface Props {
    /** The query that names the game. */
    asked: string;
    estimated: boolean;
    onlesson?: (lesson: string) => void;
  }
  const { asked, estimated, onlesson }: Props = $props();

  const query = new Query<Skill>(
    () => `/skill${asked}`,
    (skill) => skill.ungraded + (skill.outdated ?? 0),
  );
  refetchOnArrival(query);
  const share = ({ discards, plays }: Stretch) =>
    (discards.sound + plays.sound) / (discards.made + plays.made);

  const stretches = $derived(query.value?.stretches ?? []);
  const shares = $derived(stretches.map(share));
  const points = $derived(
    shares.map((y, place): Point => ({ x: (place + 0.5) / shares.length, y, dot: true })),
  );
  const floor = $derived(Math.min(0.6, Math.floor(5 * Math.min(...shares)) / 5));
  const label = $derived(`Good choices, oldest first: ${shares.map((y) => percent(y, 0))}`);
</script>

{#snippet row(name: string, { made, sound, weight }: Choices)}
  <tr>
    <th scope="row">{name}</th>
    <td>{sound} of {made}</td>
    <td>{made ? percent(weight / made) : "–"}</td>
  </tr>
{/snippet}

<section>
  <Heading>Your skill over time</Heading>
  {#if query.value?.lately}
    {const { games, discards, plays } = $derived(query.value.lately)}
    <div class="both">
      <div>
        <p class="aside">How many of your choices were good</p>
        <Plot {label} {points} {floor} />
        <p class="ends">
          <span>From {dayOf(stretches[0].ended_at)}</span>
          <span>Latest</span>
        </p>
      </div>
      <table>
        <thead>
          <tr>
            <th scope="col">Last {games > 1 ? plural(games, "game") : "game"}</th>
            <th scope="col">Good choices</th>
            <th scope="col">Average cost</th>
          </tr>
        </thead>
        <tbody>
          {@render row("Discards", discards)}
          {@render row("Pegging", plays)}
        </tbody>
      </table>
    </div>
    <p class="aside">
      Against all opponents. A good choice is Master Quincy’s, or close to it. Cost is how much a
      choice lowered your chance of winning, so less is better. Hinted and redone choices are left
      out.
      {#if estimated}With three or four players, these figures are estimates.{/if}
    </p>
    {#if query.value.commonest}
      {const { lesson, words, times, among } = $derived(query.value.commonest)}
      <p>
        <b>Your commonest mistake is in {words}:</b>
        {times} of your {among > 1 ? `${among} latest costly choices` : "1 costly choice"}.
      </p>
      {#if onlesson}<Button onclick={() => onlesson(lesson)}>Take the lesson</Button>{/if}
    {/if}
  {:else if query.value && !query.value.ungraded}
    <p>Finish a game, and your choices will be graded here.</p>
  {/if}
  {#if query.error}
    <Trouble {query} />
  {:else if query.value?.ungraded}
    <p class="aside">Quincy has {plural(query.value.ungraded, "game")} still to go over…</p>
  {:else if query.value?.outdated}
    <p class="aside">
      Quincy has learnt more, and is going over {plural(query.value.outdated, "game")} again…
    </p>
  {/if}
</section>

<style>
  section {
    --plot-height: 6.5rem;
    display: grid;
    grid-template-columns: 100%;
    gap: 0.6rem;
  }
  .both {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 17rem), 1fr));
    gap: 0.6rem 1.5rem;
    align-items: center;
  }
  .aside,
  .ends,
  thead th {
    color: var(--ink-soft);
    font-size: 0.9rem;
    font-weight: 500;
  }
  .ends {
    display: flex;
    justify-content: space-between;
    margin: 0.2rem 0.4rem 0 2.8rem;
  }
  table {
    /* Otherwise WebKit keeps the columns as wide as they were when the window was larger. */
    table-layout: fixed;
    width: 100%;
    border-collapse: collapse;
  }
  th,
  td {
    padding: 0.25rem 0 0.25rem 0.4rem;
    font-weight: 700;
    text-align: right;
    vertical-align: bottom;
  }
  th:first-child {
    padding-left: 0;
    text-align: left;
  }
  tbody tr {
    border-top: 1px solid var(--rule);
  }
</style>
