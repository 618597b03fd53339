<!--
@component
Someone asking for a game. It is a dialog, except for the usual game in the lobby, where it is a card.
-->
<script lang="ts">
  import { untrack } from "svelte";
  import { Attempt, type Request } from "../../../api/attempt.svelte";
  import { inbox } from "../../../player/inbox.svelte";
  import { notices } from "../../../player/notices.svelte";
  import Button from "../../../ui/controls/Button.svelte";
  import Dialog from "../../../ui/dialog/Dialog.svelte";
  import { fit } from "../../../ui/fit";
  import { gameName } from "../../../ui/games/words";
  import { isolated } from "../../../ui/names";
  import { screen } from "../../../ui/screen.svelte";
  import { plural } from "../../../ui/words";
  import { quincy } from "../../quincy/game.svelte";
  import { flagTab, nudge } from "../attention";
  import { secondsLeft } from "../clock";
  import { earlyTaps } from "../earlyTaps.svelte";
  import { invitation } from "../invite/invitation.svelte";
  import NameOffer from "../NameOffer.svelte";
  import { areUsual, termsName } from "../terms/terms";
  import TermsInFull from "../terms/TermsInFull.svelte";
  import type { Call } from "./calls";
  import { lobby } from "./lobby.svelte";
  import VisitorCard from "./VisitorCard.svelte";

  const WORDS = {
    challenge: { title: "A challenge", does: "challenges you!", detail: "" },
    friend: {
      title: "Your invitation",
      does: "is here to play!",
      detail: "They opened your link.",
    },
    host: { title: "An invitation", does: "invites you to play!", detail: "" },
    invited: { title: "A challenge", does: "would like to play now!", detail: "" },
    found: { title: "A game is found", does: "is looking for a game too!", detail: "" },
  };

  /** `more` are waiting behind it. */
  const { call, more }: { call: Call; more: number } = $props();

  const name = $derived(isolated(call.name));
  const words = $derived(WORDS[call.kind]);
  const headline = $derived(`${name} ${words.does}`);
  const usual = $derived(areUsual(call.terms));
  const detail = $derived.by(() => {
    if (call.kind === "found") {
      const left = plural(secondsLeft(call.seconds, call.receivedAt), "second");
      return call.accepted ? `Waiting for their answer: ${left}` : `${left} to answer`;
    }
    if (call.kind !== "challenge") return more ? `${more} more waiting` : words.detail;
    const left = secondsLeft(call.seconds, call.receivedAt);
    return more
      ? `${left}\u00a0s left, and ${more} more waiting`
      : `${plural(left, "second")} to answer`;
  });

  let asDialog = $state(
    untrack(() => !usual || call.kind === "invited") ||
      !lobby.onScreen ||
      !!document.querySelector("dialog[open]"),
  );
  $effect(() =>
    untrack(() => {
      nudge();
      notices.announce(`${headline} ${termsName(call.terms)}. Accept or decline.`);
    }),
  );
  $effect(() => flagTab(headline));

  const attempt = new Attempt();
  const taps = earlyTaps();
  const busy = $derived(taps.ignored || attempt.busy);

  async function carryOut(request: Request): Promise<boolean> {
    const done = await attempt.make(request);
    // The call may have gone by now, and this with it.
    if (!done) lobby.tell(attempt.failure!.message);
    return done;
  }

  async function answer(accept: boolean): Promise<void> {
    const { kind, id: guest, terms } = call;
    if (kind === "host" || kind === "invited") return accept ? acceptLink() : declineLink();
    const done = await carryOut(
      kind === "challenge"
        ? { type: accept ? "accept" : "decline", guest, terms }
        : { type: kind === "found" ? "answer_found" : "answer_invite", guest, accept },
    );
    if (done && !accept) lobby.stopLingering();
  }

  async function declineLink(): Promise<void> {
    const { kind, id: guest } = call;
    const wasSent = inbox.contents.invitations.some(({ host }) => host.id === guest);
    if (wasSent) await carryOut({ type: "decline_invite", guest });
    if (kind === "host") invitation.forget();
  }

  async function acceptLink(): Promise<void> {
    if (call.kind === "invited") {
      invitation.take(call.code, call.terms);
      return lobby.join();
    }
    // It may have lapsed, or be to another game by now.
    if (!(await carryOut(() => invitation.accept(call.terms)))) await lobby.join();
  }

  async function block(): Promise<void> {
    const [{ kind, id }, news] = [call, `${name} is blocked. Settings can undo it.`];
    if (!(await carryOut({ type: "block", guest: id, on: true }))) return;
    if (kind === "host") invitation.forget();
    lobby.tell(news);
  }

  /** Closing the dialog is no answer: the card waits in the lobby. */
  function setAside(): void {
    if (taps.ignored) return;
    asDialog = false;
    if (!lobby.onScreen) notices.warn(`${name} is still waiting. To answer, go to Play Online.`);
  }
</script>

{#snippet answers()}
  <Button
    tone="gold"
    {busy}
    disabled={call.kind === "found" && call.accepted}
    onclick={() => answer(true)}
  >
    Accept
  </Button>
  <Button {busy} onclick={() => answer(false)}>Decline</Button>
  <!-- It would end the friendship, so it is not left where a finger could slip. -->
  {#if inbox.standingWith(call.id) !== "friend"}
    <Button tone="red" icon="block" {busy} onclick={block}>Block</Button>
  {/if}
{/snippet}

{#snippet lookAgain()}
  <Button tone="gold" onclick={() => (asDialog = true)}>Read and answer</Button>
{/snippet}

{#if asDialog}
  <Dialog title={words.title} width={screen.upright || usual ? 26 : 40} onclose={setAside}>
    <p class="said">
      <b>{headline}</b>{#if detail}<br />{detail}{/if}
      {#if call.kind === "found"}<br />Rating {call.rating}{call.provisional
          ? ", provisional"
          : ""}{/if}
      {#if !lobby.onScreen && quincy.underWay}<br />Your game with Quincy will be kept.{/if}
    </p>
    <TermsInFull terms={call.terms} />
    <NameOffer />
    {#if attempt.failure}<p class="failure" role="alert">{attempt.failure.message}</p>{/if}
    {#snippet actions()}<div class="answers">{@render answers()}</div>{/snippet}
  </Dialog>
{:else if lobby.onScreen}
  <VisitorCard seed={call.id} urgent actions={usual ? answers : lookAgain}>
    <h2 {@attach fit(headline)}>{headline}</h2>
    <p>{usual ? "The usual game" : gameName(call.terms)}<br />{detail}</p>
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
