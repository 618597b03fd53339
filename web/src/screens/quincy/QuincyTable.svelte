<!-- @component The table with Quincy in the chair: his moods, Undo, Hint and Pause. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Mood } from "../../art/folk/mood";
  import { me } from "../../connection/guest.svelte";
  import type { View } from "../../connection/protocol";
  import { Coach } from "../../learn/coach.svelte";
  import Button from "../../parts/Button.svelte";
  import IconButton from "../../parts/IconButton.svelte";
  import { LEVELS } from "../../parts/words";
  import { router } from "../../router.svelte";
  import CommonTools from "../../table/CommonTools.svelte";
  import Scores from "../../table/Scores.svelte";
  import type { Moment } from "../../table/steps";
  import Table from "../../table/Table.svelte";
  import { dialogs } from "../dialogs/open.svelte";
  import { quincy } from "./game.svelte";
  import { Hints } from "./hints.svelte";
  import { reactionTo, remarkOn } from "./remarks";

  const { sitting } = quincy;
  const hints = new Hints(sitting);
  $effect(() => hints.listen());
  const coach = new Coach(sitting);
  $effect(() => coach.listen());

  let paused = $state(false);
  let scoresOpen = $state(false);
  let mood = $state<Mood>("idle");
  let remark = $state("");

  function react(moment: Moment | null, view: View): void {
    const reaction = reactionTo(moment, view);
    if (reaction) [mood, remark] = [reaction[0], reaction[1] ? remarkOn(reaction[1]) : ""];
  }
  $effect(() => {
    untrack(() => react(null, sitting.view!));
    return sitting.watch(react);
  });

  const id = $derived(sitting.game?.game);
  $effect(() => {
    if (id) paused = false;
  });

  // Nothing happens behind a dialog, or while the player is on another screen.
  $effect(() => {
    const held = paused || scoresOpen || !!dialogs.current;
    untrack(() => sitting.setPaused(held));
  });
  $effect(() => () => sitting.setPaused(true));

  $effect(() => {
    if (!paused) return;
    const running = document.getAnimations().filter(({ playState }) => playState === "running");
    running.forEach((animation) => animation.pause());
    return () => running.forEach((animation) => animation.play());
  });

  const view = $derived(sitting.view!);
  const over = $derived(view.phase === "over");
  const thinking = $derived(view.opponent_to_move && !view.move && !sitting.settling);
  const opponent = $derived({
    name: "Quincy",
    mood: thinking && mood === "idle" ? "thinking" : mood,
    says: me.settings.remarks ? remark : "",
    tag: LEVELS[sitting.game!.level!],
  });

  const keys = $derived({
    u: () => sitting.undo(),
    h: () => over || hints.ask(),
    l: () => (scoresOpen = true),
    ...(paused ? { escape: () => (paused = false) } : {}),
  });
</script>

{#snippet pause()}
  <div class="pause paper">
    <h2 class="sign">Paused</h2>
    <p>Quincy will wait as long as you like.</p>
    <Button tone="gold" big icon="play" data-next onclick={() => (paused = false)}>Resume</Button>
  </div>
{/snippet}

{#key id}
  <Table
    {sitting}
    {opponent}
    advice={hints.advice ?? coach.advice}
    {keys}
    cover={paused ? pause : undefined}
  >
    {#snippet toolbar()}
      <IconButton icon="restart" label="Restart" onclick={() => quincy.restart()} />
      <IconButton
        icon="pause"
        label="Pause"
        aria-pressed={paused}
        onclick={() => (paused = !paused)}
      />
      <CommonTools />
    {/snippet}
    {#snippet shelf()}
      <Button
        icon={coach.offering ? undefined : "undo"}
        tone={coach.offering ? "gold" : "cream"}
        disabled={!sitting.canUndo}
        onclick={keys.u}
      >
        {coach.offering ? "Take back" : "Undo"}
      </Button>
      <Button icon="hint" disabled={over || paused} onclick={keys.h}>Hint</Button>
      <Button icon="scores" onclick={keys.l}>Scores</Button>
      <Button icon="menu" onclick={() => dialogs.open("menu")}>Menu</Button>
    {/snippet}
    {#snippet ending()}
      <Button tone="gold" big data-next busy={quincy.starting} onclick={() => quincy.restart()}>
        Another game
      </Button>
      <Button big onclick={() => router.go(`/review/${id}`)}>Review</Button>
    {/snippet}
  </Table>
{/key}

{#if scoresOpen}<Scores {sitting} opponent="Quincy" onclose={() => (scoresOpen = false)} />{/if}

<style>
  .pause {
    display: grid;
    gap: 0.7rem;
    padding: 1.3rem 1.5rem 1.5rem;
    border-radius: 0.7rem;
    outline: 3px double var(--red);
    outline-offset: -0.55rem;
    box-shadow: var(--raised);
    text-align: center;
  }
  h2 {
    color: #9c2d1f;
    font-size: 2.2rem;
  }
</style>
