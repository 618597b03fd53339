<!-- @component One game in a list, leading to its review. -->
<script lang="ts">
  import Icon from "../../art/Icon.svelte";
  import { router } from "../../ui/router.svelte";

  interface Props {
    address: string;
    main: string;
    /** Which game it was, if not the usual one. */
    kind: string;
    about: string;
    outcome?: string;
    /** The share of good choices. */
    figure?: string;
  }
  const { address, main, kind, about, outcome = "", figure = "" }: Props = $props();
</script>

<button type="button" class="game {outcome}" onclick={() => router.go(address)}>
  <span class="words">
    <b>{main}</b>
    {#if kind}<small class="kind">{kind}</small>{/if} <small>{about}</small>
  </span>
  {#if figure}<span class="figure"><b>{figure}</b> <small>good choices</small></span>{/if}
  <span class="on"><span class="unseen">Review</span><Icon name="back" /></span>
</button>

<style>
  .game {
    position: relative;
    display: flex;
    gap: 0.5rem;
    align-items: center;
    flex: 1;
    min-width: 0;
    padding: 0.45rem 0.5rem 0.45rem 0.65rem;
    border-left: 0.4rem solid #a8946f;
    border-radius: 0.4rem;
    background: var(--card);
    box-shadow: 0 1px 3px #2e1d1259;
    text-align: left;
  }
  .game:hover {
    background: #fff3cd;
  }
  .won {
    border-color: var(--blue);
  }
  .lost {
    border-color: var(--red);
  }
  .words {
    flex: 1;
    overflow-wrap: anywhere;
  }
  .figure {
    flex: 0 1 min(6.5rem, 19%);
    text-align: right;
  }
  b,
  small {
    display: block;
  }
  b {
    font-size: 1.1rem;
    font-weight: 800;
  }
  small {
    color: var(--ink-soft);
    font-size: 0.9rem;
    line-height: 1.2;
  }
  .kind {
    color: inherit;
    font-weight: 700;
  }
  .on {
    flex: none;
    width: 1.3rem;
    height: 1.3rem;
    color: #8f2416;
    rotate: 180deg;
  }
</style>
