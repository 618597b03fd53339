<!-- @component A player's name and score, chalked on a slate. Its frame is lit on their turn. -->
<script lang="ts">
  import { fit } from "../parts/fit";
  import PegMark from "../parts/PegMark.svelte";

  interface Props {
    name: string;
    score: number;
    mine?: boolean;
    tag?: string;
    deals: boolean;
    toMove: boolean;
  }
  const { name, score, mine = false, tag, deals, toMove }: Props = $props();
</script>

<div class={["frame", { toMove }]} data-slate={mine ? "mine" : "theirs"}>
  <div class="slate">
    <div class="who">
      <PegMark {mine} />
      <bdi class={{ long: name.length > 9 }} {@attach fit(name)}>{name}</bdi>
    </div>
    {#key score}<b data-score>{score}</b>{/key}
    <div class="tags">
      {#if tag}<span class="level">{tag}</span>{/if}
      {#if deals}<span class="crib"><span class="unseen">has the</span> crib</span>{/if}
    </div>
  </div>
</div>

<style>
  .frame {
    height: 100%;
    border-radius: 0.5rem;
    background: linear-gradient(#c4915a, #8a5a30);
    box-shadow: 0 2px 5px #0008;
    container-type: size;
  }
  .toMove {
    background: linear-gradient(#ffe9a3, var(--gold));
    box-shadow: 0 0 0.7rem #ffd970a6;
  }
  .slate {
    --frame: max(3px, 6cqh);
    position: absolute;
    inset: var(--frame);
    display: grid;
    grid-template: minmax(0, 1fr) auto / auto minmax(0, 1fr);
    padding: 2cqh 5cqw;
    border-radius: 0.28rem;
    box-shadow: inset 0 1px 4px #000;
  }
  .frame {
    position: relative;
  }
  .who {
    display: flex;
    grid-column: 1 / -1;
    gap: 0.35em;
    align-items: center;
    min-height: 0;
    font-size: clamp(0.9rem, 22cqh, 1.05rem);
  }
  bdi {
    min-width: 0;
    max-height: 100%;
    font-size: calc(1em * var(--fit, 1));
    font-weight: 700;
    line-height: 1.15;
    white-space: nowrap;
  }
  .long {
    line-height: 1;
    white-space: normal;
    overflow-wrap: anywhere;
  }
  b {
    color: #fff;
    font-size: 46cqh;
    font-weight: 800;
    line-height: 1;
    animation: chalk 700ms ease-out;
  }
  .tags {
    display: flex;
    flex-direction: column;
    align-items: end;
    justify-content: end;
    padding-bottom: 3cqh;
    font-size: 0.75rem;
    font-weight: 800;
    line-height: 1.25;
  }
  .level {
    color: #cfc8b4;
    font-weight: 600;
  }
  .crib {
    padding: 0 0.45em;
    border-radius: 1em;
    color: var(--ink);
    background: var(--gold-light);
  }
  @container (max-height: 70px) {
    .level {
      display: none;
    }
  }
  /* Too low for two lines: the score stands beside the name. */
  @container (max-height: 52px) {
    .slate {
      grid-template: minmax(0, 1fr) auto / minmax(0, 1fr) auto;
      column-gap: 2px;
      padding: 0 4cqw;
    }
    .who {
      grid-column: 1;
      gap: 0.25em;
      font-size: 0.85rem;
    }
    b {
      grid-area: 1 / 2 / 3;
      align-self: center;
      font-size: min(56cqh, 20cqw);
    }
    .tags {
      align-items: start;
      line-height: 1.05;
    }
  }
  @keyframes chalk {
    from {
      color: var(--gold-light);
      scale: 1.25;
    }
  }
</style>
