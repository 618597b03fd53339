<!-- @component /analysis/chances: the chance to win from every score, as a picture. -->
<script lang="ts">
  import { USUAL_GAME, type Chances } from "../../api/protocol";
  import { Query } from "../../api/query.svelte";
  import Choice from "../../ui/controls/Choice.svelte";
  import { percent } from "../../ui/grades/words";
  import Columns from "../../ui/page/Columns.svelte";
  import Page from "../../ui/page/Page.svelte";
  import Sheet from "../../ui/page/Sheet.svelte";
  import Trouble from "../../ui/page/Trouble.svelte";
  import { router } from "../../ui/router.svelte";
  import { enteredIn } from "./address";

  const HOLES = USUAL_GAME.target;
  const TICKS = [0, 30, 60, 90, 120];
  /** From a sure loss to a sure win, in the pegs' colours. Each stands for a tenth. */
  const BANDS = [
    ...["#7a1a10", "#a83a28", "#cf6a50", "#e8a183", "#f7d9c4"],
    ...["#d5e5f0", "#9dc3e0", "#5f9bc9", "#2f6faa", "#174678"],
  ];

  const first = enteredIn(router.search);
  const onBoard = (score: number) => Math.max(0, Math.min(HOLES - 1, Math.round(score) || 0));
  let dealer = $state(first.dealer ? "1" : "0");
  let scores = $state(first.scores.slice(0, 2).map((score) => onBoard(+score)));
  const query = new Query<Chances>(() => `/analysis/chances?dealer=${dealer}`);
  const chance = $derived(query.value?.thousandths[scores[0]][scores[1]]);
  const along = (score: number) => `${(100 * (score + 0.5)) / HOLES}%`;

  function paint(canvas: HTMLCanvasElement): void {
    const brush = canvas.getContext("2d")!;
    query.value?.thousandths.forEach((row, mine) =>
      row.forEach((thousandths, theirs) => {
        brush.fillStyle = BANDS[Math.min(9, Math.floor(thousandths / 100))];
        brush.fillRect(mine, HOLES - 1 - theirs, 1, 1);
      }),
    );
  }

  function point({ offsetX, offsetY, currentTarget }: PointerEvent): void {
    const size = (currentTarget as HTMLElement).clientWidth;
    scores = [offsetX, size - offsetY].map((at) => onBoard((HOLES * at) / size - 0.5));
  }
</script>

<Page title="Chances" back="/analysis">
  <Columns>
    {#snippet left()}
      <Sheet>
        <p role="status">
          <b>
            {#if chance === undefined}Working it out…{:else}
              At {scores[0]} to {scores[1]}, your chance to win is
              {percent(Math.min(Math.max(chance, 0.4), 999.6) / 1000)}.
            {/if}
          </b>
        </p>
        <Trouble {query} />
        <div
          class="picture"
          role="img"
          aria-label="Your chance to win from every score. It rises with your lead, and the deal is worth most near the end."
        >
          <canvas width={HOLES} height={HOLES} {@attach paint} onpointerdown={point}></canvas>
          <i style:left={along(scores[0])} style:bottom={along(scores[1])}></i>
          {#each TICKS as tick (tick)}
            <small class="across" style:left={along(tick)}>{tick}</small>
            <small class="up" style:bottom={along(tick)}>{tick}</small>
          {/each}
        </div>
        <p class="aside">Your score runs across, and theirs goes up. Tap anywhere on it.</p>
        <div class="key" aria-hidden="true">
          0%
          {#each BANDS as band (band)}<span style:background={band}></span>{/each}
          100%
        </div>
      </Sheet>
    {/snippet}
    {#snippet right()}
      <Sheet title="Before the deal">
        <Choice
          label="Who deals next?"
          options={{ 0: "You", 1: "Opponent" } as Record<string, string>}
          value={dealer}
          onchange={(to) => (dealer = to)}
        />
        {#each ["Your score", "Their score"] as label, side (label)}
          <label>
            {label}: {scores[side]} <input type="range" max={HOLES - 1} bind:value={scores[side]} />
          </label>
        {/each}
        <p class="aside">
          These are the chances between two masters, in six-card to 121. The ripples are the deals:
          a few holes can decide who gets to count first at the end.
        </p>
      </Sheet>
    {/snippet}
  </Columns>
</Page>

<style>
  .picture {
    position: relative;
    width: min(100% - 3rem, 62dvh);
    margin: 0.5rem 1rem 1.4rem 2rem;
  }
  canvas {
    display: block;
    width: 100%;
    background: var(--card);
    cursor: crosshair;
    image-rendering: pixelated;
  }
  :is(i, small) {
    position: absolute;
    pointer-events: none;
  }
  i {
    width: 0.9rem;
    height: 0.9rem;
    border: 3px solid var(--gold-light);
    border-radius: 50%;
    box-shadow: 0 0 0 2px var(--ink);
    translate: -50% 50%;
  }
  small {
    font-size: 0.85rem;
    font-weight: 700;
  }
  .across {
    top: calc(100% + 0.3rem);
    translate: -50%;
  }
  .up {
    right: calc(100% + 0.35rem);
    translate: 0 50%;
  }
  .key {
    display: flex;
    font-size: 0.9rem;
    font-weight: 700;
  }
  .key span {
    flex: 1;
  }
  .key span:first-of-type {
    margin-left: 0.4rem;
  }
  .key span:last-of-type {
    margin-right: 0.4rem;
  }
  label {
    display: grid;
    font-weight: 800;
  }
  input {
    min-height: 44px;
  }
</style>
