<!-- @component The 15 discards. One at a time opens to show its parts and its spread. -->
<script lang="ts">
  import type { Throw } from "../../connection/protocol";
  import CardNames from "../../parts/CardNames.svelte";
  import Badge from "../parts/Badge.svelte";
  import { percent, signed } from "../words";
  import Outcomes from "./Outcomes.svelte";

  const { throws, dealer }: { throws: readonly Throw[]; dealer: boolean } = $props();
  const name = $props.id();
</script>

<div>
  <p class="row heads" aria-hidden="true">
    <span>Throw</span><span>Points</span><span>Wins</span>
  </p>
  {#each throws as each, place (place)}
    <details {name} open={place === 0} data-throw>
      <summary class="row">
        <CardNames cards={each.discard} />
        <span>{each.points.toFixed(1).replace("-", "−")}<span class="unseen"> points</span></span>
        <span>{percent(each.win)}<span class="unseen"> to win</span></span>
        <span><Badge mark={each.mark} /></span>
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
            <dd>{signed(dealer ? each.crib : -each.crib, 1)}</dd>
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
    grid-template-columns: 1.5fr 0.9fr 1.25fr 5.3rem;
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
    cursor: pointer;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  .parts {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.5rem;
    padding: 0 0.3rem 0.6rem;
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
