<!-- @component A visitor's card on the counter: a visitor's face, an h2 and a line, and buttons. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Portrait from "./Portrait.svelte";

  interface Props {
    seed: string;
    urgent?: boolean;
    children: Snippet;
    actions: Snippet;
  }
  const { seed, urgent, children, actions }: Props = $props();
</script>

<div class={["card paper", { urgent }]} data-calling-card>
  <Portrait {seed} />
  <div class="words">{@render children()}</div>
  <div class="actions">{@render actions()}</div>
</div>

<style>
  .card {
    display: grid;
    grid-template-columns: calc(var(--portrait) * 1.3) minmax(0, 1fr);
    gap: calc(var(--inset) * 0.6) var(--inset);
    align-items: center;
    padding: calc(var(--inset) * 0.8) var(--inset) var(--inset);
    border: 3px solid var(--wood-light);
    border-radius: 0.7rem;
    box-shadow: var(--raised);
  }
  .urgent {
    border-color: var(--red);
    box-shadow:
      0 0 0 3px var(--gold-light),
      0 0 1.8rem 0.4rem #ffd970b3;
    animation: knock 600ms ease-out;
  }
  .words :global(h2) {
    max-height: calc(var(--heading) * 2);
    color: #8f2416;
    font-size: calc(var(--heading) * 0.85 * var(--fit, 1));
    font-weight: 900;
    overflow-wrap: anywhere;
  }
  .words :global(p) {
    font-size: calc(0.5rem + var(--heading) * 0.3);
    font-weight: 600;
    line-height: 1.2;
  }
  .actions {
    --button-pad: 0.5em;
    display: flex;
    grid-column: 1 / -1;
    gap: 0.5rem;
  }
  .actions > :global(:not(:nth-child(3))) {
    flex: 1;
  }
  @keyframes knock {
    20% {
      rotate: -2deg;
    }
    50% {
      rotate: 1.5deg;
    }
    75% {
      rotate: -0.7deg;
    }
  }
</style>
