<!-- @component Every discard. One at a time opens to show its parts and its spread. -->
<script lang="ts">
  import type { Throw } from "../../api/protocol";
  import CardNames from "../../ui/cards/CardNames.svelte";
  import Badge from "../../ui/grades/Badge.svelte";
  import { isSound, percent, signed } from "../../ui/grades/words";
  import Outcomes from "./Outcomes.svelte";

  interface Props {
    throws: readonly Throw[];
    /** What a point in the crib is worth to the player: 1, or less than 0. */
    share: number;
    estimated: boolean;
  }
  const { throws, share, estimated }: Props = $props();
  const crib = $derived(
    share > 0 ? "plus your crib" : share === -1 ? "less their crib" : "less half their crib",
  );
  const name = $props.id();
</script>

<p class="aside">
  {#if estimated}<b>These are estimates,</b> as so many cards are hidden.{/if}
  Points are averages: your hand, {crib}, plus your edge in the pegging. Tap a discard for more.
</p>
<div>
  <p class="row heads" aria-hidden="true">
    <span>Throw</span><span>Points</span><span>To win</span>
  </p>
  {#each throws as each, place (place)}
    <details {name} open={place === 0} data-throw>
      <summary class="row">
        <span class="thrown"><CardNames cards={each.discard} /></span>
        <span>{signed(each.points, 1)}<span class="unseen"> points</span></span>
        <span>{percent(each.win)}<span class="unseen"> to win</span></span>
        <span>
          {#if isSound(each.mark)}<Badge mark={each.mark} />{/if}
        </span>
      </summary>
      <div class="parts">
        <p><b>Keep</b> <CardNames cards={each.keep} />. {each.why}</p>
        <dl>
          <div>
            <dt>Hand</dt>
            <dd>{signed(each.hand, 1)}</dd>
          </div>
          <div>
            <dt>Crib</dt>
            <dd>{signed(share * each.crib, 1)}</dd>
          </div>
          <div>
            <dt>Pegging</dt>
            <dd>{signed(each.pegging, 1)}</dd>
          </div>
        </dl>
        <Outcomes spread={each.spread} />
      </div>
    </details>
  {/each}
</div>

<style>
  .row {
    display: grid;
    grid-template-columns: 1.75fr 0.95fr 1.25fr 5.3rem;
    align-items: center;
    padding: 0 0.3rem;
    font-weight: 700;
    --names-wrap: nowrap;
  }
  .row > span:not(:first-child) {
    position: relative;
    text-align: right;
  }
  .heads,
  dt {
    color: var(--ink-soft);
    font-size: 0.88rem;
    font-weight: 600;
  }
  details {
    border-top: 1px solid var(--rule);
  }
  details[open],
  summary:hover {
    background: #fff8e2;
  }
  summary {
    min-height: 44px;
    padding-left: 0;
    cursor: pointer;
  }
  .thrown {
    display: flex;
    gap: 0.25rem;
    align-items: center;
  }
  .thrown::before {
    content: "";
    flex: none;
    width: 0.45rem;
    height: 0.6rem;
    margin-left: 0.15rem;
    background: #8f2416;
    clip-path: polygon(0 0, 100% 50%, 0 100%);
  }
  [open] .thrown::before {
    rotate: 90deg;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  .parts {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.5rem;
    padding: 0.25rem 0.3rem 0.6rem;
  }
  dl,
  dl div {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.3rem;
    align-items: baseline;
  }
  dl {
    column-gap: 0.9rem;
  }
  dd {
    font-weight: 700;
  }
</style>
