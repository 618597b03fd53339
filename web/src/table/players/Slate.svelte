<!-- @component A player's name and score, chalked on a slate. Its frame is lit on their turn. -->
<script lang="ts">
  import PegMark from "../../ui/cards/PegMark.svelte";
  import { fit } from "../../ui/fit";
  import { shortened } from "../../ui/names";
  import { textWidth } from "../../ui/words";

  interface Props {
    name: string;
    score: number;
    mine?: boolean;
    tag?: string;
    deals: boolean;
    toMove: boolean;
    /** It has one line for the name. */
    low: boolean;
  }
  const { name, score, mine = false, tag, deals, toMove, low }: Props = $props();

  /** A longer word would be too small to read. It is cut short, and never broken. */
  const WORD_ROOM = 11;
  const written = $derived(
    low ? shortened(name) : name.replace(/[^\s-]+/g, (word) => shortened(word, WORD_ROOM)),
  );
</script>

<div class={["frame", { toMove }]} data-slate={mine ? "mine" : "theirs"}>
  <div class={["slate", { long: textWidth(written) > 8, deals }]}>
    <div class="who">
      <PegMark lane={mine ? 0 : 1} />
      <bdi title={name} {@attach fit(written)}>{written}</bdi>
    </div>
    {#key score}<b data-score>{score}</b>{/key}
    {#if deals}<span class="tag crib"><span class="unseen">has the</span> crib</span>{/if}
    {#if tag}<span class="tag level">{tag}</span>{/if}
  </div>
</div>

<style>
  .frame {
    position: relative;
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
    position: absolute;
    inset: max(3px, 6cqh);
    display: grid;
    grid-template: minmax(0, 1fr) auto / 100%;
    justify-items: center;
    padding: 3cqh 3cqw 8cqh;
    border-radius: 0.28rem;
    box-shadow: inset 0 1px 4px #000;
  }
  .who {
    display: flex;
    gap: 0.35em;
    align-items: center;
    max-width: 100%;
    min-height: 0;
    font-size: clamp(0.9rem, 22cqh, 1.05rem);
  }
  bdi {
    min-width: 0;
    max-height: 100%;
    font-size: calc(1em * var(--fit, 1));
    font-weight: 700;
    line-height: 1;
    white-space: nowrap;
  }
  b {
    color: #fff;
    font-size: 45cqh;
    font-weight: 800;
    line-height: 0.95;
    animation: chalk 450ms ease-out;
  }
  .long {
    padding-block: 2cqh;
    & bdi {
      white-space: normal;
    }
    & b {
      font-size: 37cqh;
    }
  }
  .tag {
    position: absolute;
    bottom: -0.95rem;
    padding: 0 0.5em;
    border-radius: 0.3rem;
    box-shadow: 0 1px 3px #000a;
    font-size: 0.78rem;
    font-weight: 800;
    line-height: 1.3;
  }
  .crib {
    right: -0.25rem;
    color: var(--ink);
    background: var(--gold-light);
  }
  .level {
    top: -0.85rem;
    bottom: auto;
    background: var(--wood-dark);
    font-weight: 600;
  }
  @container (max-height: 4.3rem) {
    .level {
      display: none;
    }
  }
  /* Too low for two lines: the score stands beside the name. */
  @container (max-height: 3.2rem) {
    .slate {
      grid-template: minmax(0, 1fr) / minmax(0, 1fr) auto;
      column-gap: 4px;
      justify-items: start;
      padding: 0 3cqw;
    }
    .who {
      gap: 0.25em;
      font-size: 0.88rem;
    }
    .deals:not(.long) .who {
      padding-bottom: 0.9rem;
    }
    b {
      align-self: center;
      font-size: min(54cqh, 19cqw);
    }
    .crib {
      inset: auto auto 0.08rem 0.8rem;
      line-height: 1.05;
    }
    /* A long name has the whole width, and the score goes under it. */
    .long {
      grid-template: minmax(0, 1fr) auto / 100%;
      & bdi {
        white-space: nowrap;
      }
      & b {
        justify-self: end;
        font-size: 42cqh;
      }
    }
  }
  @keyframes chalk {
    from {
      scale: 1.35;
    }
  }
</style>
