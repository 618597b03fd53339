<!--
@component
Someone asking for a game. In the lobby it is a card; over a dialog or any other screen, a dialog.
-->
<script lang="ts">
  import { untrack } from "svelte";
  import { Attempt } from "../../../api/attempt.svelte";
  import type { Outgoing } from "../../../api/transport";
  import { notices } from "../../../player/notices.svelte";
  import Button from "../../../ui/controls/Button.svelte";
  import Dialog from "../../../ui/dialog/Dialog.svelte";
  import { fit } from "../../../ui/fit";
  import { isolated } from "../../../ui/names";
  import { plural } from "../../../ui/words";
  import { quincy } from "../../quincy/game.svelte";
  import { flagTab, nudge } from "../attention";
  import { secondsLeft } from "../clock";
  import { lobby, type Call } from "./lobby.svelte";
  import VisitorCard from "./VisitorCard.svelte";

  /** A tap meant for whatever was here before must not answer it. */
  const IGNORE_TAPS_FOR = 500;

  /** `more` are waiting behind it. */
  const { call, more }: { call: Call; more: number } = $props();

  const name = $derived(isolated(call.name));
  const challenge = $derived(call.kind === "challenge");
  const headline = $derived(challenge ? `${name} challenges you!` : `${name} is here to play!`);
  const detail = $derived.by(() => {
    if (call.kind === "invitation") return more ? `${more} more waiting` : "They opened your link.";
    const left = secondsLeft(call.seconds, call.receivedAt);
    return more
      ? `${left}\u00a0s left, and ${more} more waiting`
      : `${plural(left, "second")} to answer`;
  });

  let asDialog = $state(!lobby.onScreen || !!document.querySelector("dialog[open]"));
  let ignoringTaps = $state(true);
  $effect(() =>
    untrack(() => {
      nudge();
      notices.announce(`${headline} Accept or decline.`);
      const timer = setTimeout(() => (ignoringTaps = false), IGNORE_TAPS_FOR);
      return () => clearTimeout(timer);
    }),
  );
  $effect(() => flagTab(headline));

  const attempt = new Attempt();
  const busy = $derived(ignoringTaps || attempt.busy);

  async function carryOut(message: Outgoing): Promise<boolean> {
    const done = await attempt.make(message);
    // The call may have gone by now, and this with it.
    if (!done) lobby.tell(attempt.failure!.message);
    return done;
  }

  async function answer(accept: boolean): Promise<void> {
    const guest = call.id;
    const message: Outgoing = challenge
      ? { type: accept ? "accept" : "decline", guest }
      : { type: "answer_invite", guest, accept };
    if ((await carryOut(message)) && !accept) lobby.stopLingering();
  }

  async function block(): Promise<void> {
    const news = `${name} is blocked. Settings can undo it.`;
    if (await carryOut({ type: "block", guest: call.id, on: true })) lobby.tell(news);
  }

  /** Closing the dialog is no answer: the card waits in the lobby. */
  function setAside(): void {
    if (ignoringTaps) return;
    asDialog = false;
    if (!lobby.onScreen) notices.warn(`${name} is still waiting. To answer, go to Play Online.`);
  }
</script>

{#snippet answers()}
  <Button tone="gold" {busy} onclick={() => answer(true)}>Accept</Button>
  <Button {busy} onclick={() => answer(false)}>Decline</Button>
  <Button tone="red" icon="block" {busy} onclick={block}>Block</Button>
{/snippet}

{#if asDialog}
  <Dialog title={challenge ? "A challenge" : "Your invitation"} width={26} onclose={setAside}>
    <p class="said">
      <b>{headline}</b><br />{detail}
      {#if !lobby.onScreen && quincy.underWay}<br />Your game with Quincy will be kept.{/if}
    </p>
    {#if attempt.failure}<p class="failure" role="alert">{attempt.failure.message}</p>{/if}
    {#snippet actions()}<div class="answers">{@render answers()}</div>{/snippet}
  </Dialog>
{:else if lobby.onScreen}
  <VisitorCard seed={call.id} urgent actions={answers}>
    <h2 {@attach fit(headline)}>{headline}</h2>
    <p>{detail}</p>
  </VisitorCard>
{/if}

<style>
  .said {
    font-size: 1.15rem;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .failure {
    margin-top: 0.5rem;
    color: #8f2416;
    font-weight: 700;
    text-align: center;
  }
  .answers {
    --button-pad: 0.5em;
    display: grid;
    flex: 1;
    grid-template-columns: 1fr 1fr auto;
    gap: 0.5rem;
  }
</style>
