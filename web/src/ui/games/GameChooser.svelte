<!-- @component The folded choice of game: one line that says what is chosen, and opens to the rest. -->
<script lang="ts">
  import type { ComponentProps, Snippet } from "svelte";
  import Button from "../controls/Button.svelte";
  import Dialog from "../dialog/Dialog.svelte";
  import GameOptions from "./GameOptions.svelte";
  import { GAMES, matchName } from "./words";

  interface Props extends ComponentProps<typeof GameOptions> {
    /** More options, under the game's own, and a few words for the line about those. */
    children?: Snippet;
    more?: string;
    before?: Snippet;
  }
  const { children, more, before, ...options }: Props = $props();
  const { game, target, match } = $derived(options.choice);
  const extras = $derived([match && matchName(match), more].filter(Boolean).join(", "));

  let open = $state(false);
  const onclose = () => (open = false);
</script>

<button type="button" aria-haspopup="dialog" onclick={() => (open = true)}>
  <span class="chosen">
    <b>{GAMES[game].name} to {target}</b>
    {#if extras}<small>{extras}</small>{/if}
  </span>
  <span class="change">Change<span class="unseen">&nbsp;game</span></span>
</button>

{#if open}
  <Dialog title="Choose a game" width={34} {onclose}>
    {@render before?.()}
    <GameOptions {...options}>{@render children?.()}</GameOptions>
    {#snippet actions()}<Button tone="gold" onclick={onclose}>Done</Button>{/snippet}
  </Dialog>
{/if}

<style>
  button {
    display: flex;
    gap: 0.6rem;
    align-items: center;
    justify-content: space-between;
    width: 100%;
    min-height: var(--touch);
    padding: 0.1rem 0.7rem;
    border: 1px solid #7d6340;
    border-radius: 0.55rem;
    color: var(--ink);
    background: var(--card);
    box-shadow: 0 0.12rem 0 #7d6340;
    text-align: start;
  }
  .chosen {
    display: grid;
    font-size: 1.05rem;
    line-height: 1.15;
  }
  b {
    font-weight: 800;
  }
  small {
    font-size: 0.9rem;
    font-weight: 600;
  }
  .change {
    display: flex;
    gap: 0.4em;
    align-items: center;
    color: #8f2416;
    font-size: 0.95rem;
    font-weight: 700;
  }
  .change::after {
    content: "";
    width: 0.5em;
    height: 0.5em;
    margin-top: -0.3em;
    border: solid;
    border-width: 0 2px 2px 0;
    rotate: 45deg;
  }
</style>
