<!-- @component One player on the chalkboard, with Challenge, or Withdraw once they are challenged. -->
<script lang="ts">
  import Button from "../../../ui/controls/Button.svelte";
  import { fit } from "../../../ui/fit";
  import { secondsLeft } from "../clock";
  import { chosen } from "../terms/chosen.svelte";
  import { isForTwo } from "../terms/terms";
  import { lobby } from "./lobby.svelte";
  import Portrait from "./Portrait.svelte";
  import type { Row } from "./rows";

  /** Challenge turns into Withdraw, which the second half of a double tap must not press. */
  const DOUBLE_TAP = 600;
  const OUTCOMES: Record<string, string> = { declined: "Declined", lapsed: "No answer" };

  const { row, ignoringTaps }: { row: Row; ignoringTaps: boolean } = $props();

  const name = $derived(row.name);
  const sent = $derived(lobby.standing?.sent.find(({ id }) => id === row.id));
  const asking = $derived(lobby.calls.some(({ id }) => id === row.id));
  const outcome = $derived(OUTCOMES[lobby.outcomes[row.id]]);
  const verb = $derived(sent ? "Withdraw" : "Challenge");
  const status = $derived.by(() => {
    if (sent) return `Waiting… ${secondsLeft(sent.seconds, lobby.standing!.receivedAt)}\u00a0s`;
    if (asking) return "Asking you";
    return row.playing ? "Playing" : (outcome ?? "Free");
  });

  let pressed = $state(false);
  function press(): void {
    void lobby.send(sent ? "withdraw" : "challenge", row.id);
    pressed = true;
    setTimeout(() => (pressed = false), DOUBLE_TAP);
  }
</script>

{#if row.gone}
  <li class="gone" aria-hidden="true"></li>
{:else}
  <li class={{ answered: sent || asking || outcome, playing: row.playing }}>
    <Portrait seed={row.id} />
    <div class="who">
      <bdi {@attach name.length > 8 && fit(name)}>{name}</bdi>
      <span>{status}</span>
    </div>
    {#if !row.playing && !asking && (sent || isForTwo(chosen.terms))}
      <Button
        tone={sent || lobby.calls.length ? "cream" : "gold"}
        aria-label="{verb} {name}"
        busy={ignoringTaps || pressed}
        onclick={press}
      >
        {verb}
      </Button>
    {/if}
  </li>
{/if}

<style>
  li {
    --button-pad: 0.2em;
    display: grid;
    grid-template: 100% / var(--portrait) minmax(0, 1fr) calc(var(--button-text, 1.05rem) * 6.4);
    gap: calc(var(--inset) * 0.7);
    align-items: center;
    height: 4.1rem;
    border-bottom: 1px dashed #f6ecd340;
  }
  /* Rubbed out. */
  .gone {
    background: radial-gradient(closest-side, #ffffff1a, transparent) 10% 50% / 65% 60% no-repeat;
  }
  .who {
    display: grid;
    grid-template-columns: 100%;
  }
  bdi {
    max-height: 2.5rem;
    color: #fff;
    font-size: calc(1.15rem * var(--fit, 1));
    font-weight: 800;
    line-height: 1.15;
    text-align: left;
    overflow-wrap: anywhere;
  }
  span {
    color: #b5e3a5;
    font-size: 0.9rem;
    white-space: nowrap;
  }
  .answered span {
    color: var(--gold-light);
    font-weight: 700;
  }
  .playing :is(bdi, span) {
    color: #c4bfae;
  }
</style>
